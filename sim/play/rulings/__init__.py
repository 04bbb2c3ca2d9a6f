"""The game master's rulings. Each is worked out on a table of its own, and comes out as events."""
