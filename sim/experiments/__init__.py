"""Balance work: runs of many variants of a scenario, and what can be said of them.

Imports the rest of `sim.batch`, and what that may.
"""
