"""Questions about a logged battle: how its odds moved, and what would have happened otherwise."""
