import pytest

from sim.batch.workers import sharing_programs

PROGRAMS = {}


@pytest.fixture(autouse=True)
def rules_fingerprinted_once():
    with sharing_programs(PROGRAMS):
        yield
