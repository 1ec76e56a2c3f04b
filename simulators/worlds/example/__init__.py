"""A post room: the example world that docs/worlds.md walks through."""
