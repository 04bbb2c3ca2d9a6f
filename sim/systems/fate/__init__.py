"""Fate: a FATE 3 house variant, physical and social."""
