"""Pages that stand alone: one file each, with their styles and scripts inside, and no network.

Imports the rest of `sim.report`, and what that may.
"""
