"""Exact odds, by icepool: of a check, of an attack, and of each choice on offer."""
