"""The exact odds of a pool, an attack or an offered choice."""
