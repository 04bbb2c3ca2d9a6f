"""The rollkeep rules."""
