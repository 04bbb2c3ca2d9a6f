"""What every system's tests of talents share."""

from events.core.talents import SecondTry, Soaked, TalentUsed
from sim import load
from sim.batch.single import play_battle
from sim.batch.workers import Chunk
from sim.report.sheets import sheets_of
from tests.conformance.test_conformance import assert_engines_agree

#: One of each effect.
ALL_FOUR = {
    "keen": {"bonus": 1, "when": "unhurt"},
    "lucky": {"reroll": True, "uses": 2},
    "slippery": {"against": 1, "uses": 3},
    "hardy": {"soak": 1},
}


def sheet(document, name):
    """As `check` shows it."""
    return sheets_of(load(document))[name]


def assert_all_four_are_played(name, *groups):
    """In a bundled fight, by greedy, and alike on both engines."""
    settings = {f"talents.{talent}": keys for talent, keys in ALL_FOUR.items()}
    fight = load(name, settings | {f"combatants.{each}.talents": list(ALL_FOUR) for each in groups})
    seen = {type(entry) for number in range(4) for entry in play_battle(fight, 0, number).log}
    assert {SecondTry, Soaked, TalentUsed} <= seen
    assert_engines_agree(fight, Chunk(0, 0, 6))
