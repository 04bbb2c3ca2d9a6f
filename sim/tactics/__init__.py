"""Who picks among the legal choices. Knows the engine, and no rule system by name.

May import the engine, keys, conditions and what all systems share.
"""
