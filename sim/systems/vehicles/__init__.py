"""Narrative-dice vehicle combat: ships on a line of range bands, whose crews take the turns."""
