"""Fate, a FATE 3 house variant: its rules, scenario keys, automated player and odds."""
