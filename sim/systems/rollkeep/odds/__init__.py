"""Exact odds of a test, an attack, or a choice on offer."""
