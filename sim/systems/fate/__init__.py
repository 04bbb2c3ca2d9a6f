"""The fate rules."""
