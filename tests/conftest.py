import gc
import os
from contextlib import nullcontext
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from sim.batch.workers import sharing_programs

# Kept between runs: it is keyed by the rules' own source, and compiling is the slow part.
os.environ["BATTLEFOLD_CACHE"] = str(Path(__file__).parents[1] / ".compiled_cache")

# Thousands of collected tests make each sweep of the heap slow.
gc.set_threshold(50_000, 20, 100)

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=15,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole scenario takes minutes
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=500, phases=list(Phase)
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

PROGRAMS = {}
#: The folders and files whose tests patch a rule, and so need a new fingerprint for each run.
CHANGING_RULES = {"compiled", "test_database", "test_logs", "test_processes", "test_search"}


@pytest.fixture(autouse=True)
def fingerprint_rules_once(request):
    """A fingerprint takes longer than most tests' battles."""
    changes_rules = CHANGING_RULES & {request.path.parent.name, request.path.stem}
    with nullcontext() if changes_rules else sharing_programs(PROGRAMS):
        yield


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """A worker takes whole files, and one takes all the pages, so that each browser starts once."""
    from xdist.scheduler import LoadFileScheduling

    class Scheduling(LoadFileScheduling):
        def _split_scope(self, nodeid):
            return "pages" if "report/html/" in nodeid else super()._split_scope(nodeid)

    return Scheduling(config, log)
