"""Fate, a FATE 3 house variant: its rules, its scenario keys, its automated player and its odds.

It imports `events.fate`, the engine, the keys and the conditions layer, and no other system.
"""
