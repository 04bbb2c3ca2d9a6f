"""A duel of each system that stays as it is when the bundled scenarios are rebalanced."""

from pathlib import Path

DUELS = sorted(Path(__file__).parent.glob("*.toml"))
ALTERNITY, FATE, ROLLKEEP, VEHICLES = DUELS
