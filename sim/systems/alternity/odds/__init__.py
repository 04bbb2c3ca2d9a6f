"""Exact odds: of a check, of an attack, and of the roll behind a choice."""
