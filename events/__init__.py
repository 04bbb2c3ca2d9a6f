"""What can happen in a battle, and what it does to the state. Imports nothing from `sim`."""

from events.folding import State, fold, fold_all

__all__ = ["State", "fold", "fold_all"]
