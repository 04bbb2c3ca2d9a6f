"""Questions about a logged battle: how its odds moved, and what would have happened otherwise.

May import logs, batches and all below them. The words for its answers are in `sim.report`.
"""
