"""Battles that are kept: logs, and those of a database. May import batches and all below them."""
