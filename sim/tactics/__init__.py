"""Who picks among the legal choices. Knows the engine, and no rule system by name."""
