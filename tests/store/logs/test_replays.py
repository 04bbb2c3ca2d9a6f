"""Every log in `replays/` was written by a release, and must open in every later one."""

import json
from functools import cache
from pathlib import Path

import pytest

from sim import replay
from sim.systems.registry import BUNDLED
from tests.systems.bundled import SIGNATURE_EVENTS

SAMPLES = sorted((Path(__file__).parents[3] / "replays").glob("*.bflog"))
opened = cache(replay)


def as_far_as(found, expected):
    """What was found, without the keys that have been added since."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_far_as(found[key], each) for key, each in expected.items() if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return [as_far_as(*pair) for pair in zip(found, expected, strict=True)]
    return found


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_opens_whole_and_folds_to_its_expected_state(path):
    battle, expected = opened(path), json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert as_far_as(battle.to_json(), expected) == expected
    assert not battle.warnings and f"in round {expected['rounds']}" in battle.story()


def test_every_system_has_a_sample():
    assert {path.name.split("-")[0] for path in SAMPLES} >= set(BUNDLED)


def test_the_samples_show_the_signature_events():
    seen = {type(event).__name__ for path in SAMPLES for event in opened(path).events}
    assert seen >= SIGNATURE_EVENTS
