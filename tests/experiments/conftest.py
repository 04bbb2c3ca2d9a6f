import pytest

from sim.batch.workers import remembering

PROGRAMS = {}


@pytest.fixture(autouse=True)
def rules_fingerprinted_once():
    with remembering(PROGRAMS):
        yield
