"""A log tells classes apart by their tags, so two logged classes may not share one."""

import d20_duel
import pytest

from events import records
from events.records import TagError, event, record, sheet
from sim import BadInputError, load
from tests.support.duel import duel


@pytest.fixture(autouse=True)
def forget_the_tests_classes():
    before = dict(records.BY_TAG), dict(records.CLASHES)
    yield
    for table, entries in zip((records.BY_TAG, records.CLASHES), before, strict=True):
        table.clear()
        table.update(entries)


def declare(kind, module, name):
    return kind(type(name, (), {"__module__": module}))


def test_two_events_with_one_tag_are_an_error():
    declare(event, "games.one", "Hit")
    with pytest.raises(TagError, match=r"games.one and games.two both claim the log tag games.Hit"):
        declare(event, "games.two", "Hit")


def test_a_package_cannot_claim_a_bundled_records_tag():
    with pytest.raises(TagError, match=r"core\.Clock"):
        declare(record, "core.rules", "Clock")


def test_records_may_share_a_tag_until_one_is_in_a_start_state():
    declare(record, "d20_duel.one", "Turn")
    declare(record, "d20_duel.two", "Turn")
    assert d20_duel.Stats in load(duel()).state
    declare(sheet, "d20_duel.two", "Stats")
    with pytest.raises(BadInputError, match=r"both claim the log tag d20_duel\.Stats"):
        load(duel())


def test_running_a_module_again_replaces_its_classes():
    declare(event, "notebook", "Hit")
    again = declare(event, "notebook", "Hit")
    assert records.BY_TAG["notebook", "Hit"] is again
