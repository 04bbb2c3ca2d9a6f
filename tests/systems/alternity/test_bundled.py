"""What an ordinary battle shows."""

import pytest

from events.alternity.attacks import Attack, Parry
from events.records import BY_TAG
from sim import load
from sim.batch.single import play_battle

BleedTick = BY_TAG["conditions", "BleedTick"]


@pytest.mark.parametrize(("fight", "kinds"), [("duel", {Attack, Parry}), ("boarding", {BleedTick})])
def test_most_battles_have_these_events(fight, kinds):
    loaded = load(f"alternity/{fight}")
    battles = [set(map(type, play_battle(loaded, 0, number).log)) for number in range(5)]
    assert sum(kinds <= each for each in battles) >= 3
