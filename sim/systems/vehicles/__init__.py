"""Narrative-dice vehicle combat: ships on a line of range bands, whose crews take the turns.

Rule code imports `events`, `sim.engine` and `sim.conditions`. Only keys, building, narration and
odds use `sim.keys` and `sim.systems.scene`. Nothing here imports another system.
"""
