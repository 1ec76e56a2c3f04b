"""The console of a person in the assistant's seat, and an operator's page and socket for it."""
