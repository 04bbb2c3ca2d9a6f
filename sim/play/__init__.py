"""Battles that people play: at the terminal, or on paper and typed up afterwards."""
