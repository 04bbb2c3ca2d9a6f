import pytest

from sim.systems.registry import BUNDLED
from tests.golden.renew import MAKERS, path_of


@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize("system", BUNDLED)
def test_no_battle_has_changed(system, kind):
    """If a rule or a player was meant to change: python -m tests.golden.renew"""
    assert MAKERS[kind](system) == path_of(system, kind).read_text(encoding="utf-8")
