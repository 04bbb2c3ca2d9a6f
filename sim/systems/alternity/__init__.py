"""Alternity (1998), house-ruled: steps and degrees, and rounds of four simultaneous phases.

Rule code imports `events`, `sim.engine` and `sim.conditions`. Only keys, building, narration and
odds use `sim.keys` and `sim.systems.scene`. Nothing here imports another system.
"""
