"""Replay files and the SQLite database. May import batches and all that they import."""
