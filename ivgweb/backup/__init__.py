"""One zip with the database and every stored file. docs/deploy.md says how to use it."""
