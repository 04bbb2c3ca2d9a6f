"""Scenarios of the tutorial's d20 system, which is the quickest to play and to compile."""

from pathlib import Path

DUEL_FILE = Path(__file__).parents[2] / "docs" / "d20-duel" / "duel.toml"
#: By icepool; `tests/test_plugin.py` works it out again.
FIRST_WINS = 0.576275197763


def duel(red=None, blue=None, **top):
    """Red acts first."""
    return {
        "system": "d20",
        "combatants": {
            "red": {"side": "red", "initiative": 1, **(red or {})},
            "blue": {"side": "blue", **(blue or {})},
        },
        **top,
    }
