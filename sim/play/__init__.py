"""Battles that people play: at the terminal, or on paper and typed up afterwards.

May import reports, logs and all that they import, and a system's own dice and tracks.
"""
