"""A post room: the example world that docs/new-world.md walks through."""
