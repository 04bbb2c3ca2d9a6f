"""The alternity rules."""
