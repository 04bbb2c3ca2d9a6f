"""The vehicles rules."""
