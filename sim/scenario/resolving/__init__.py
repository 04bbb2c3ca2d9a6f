"""Merge rosters, settings and `like` into one document."""
