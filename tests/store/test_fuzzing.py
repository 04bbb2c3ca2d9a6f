import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="the caps need Linux's resource limits")
@pytest.mark.parametrize(("kind", "cases"), [("logs", 120), ("exports", 60), ("transcripts", 24)])
def test_a_mangled_file_is_read_or_refused_within_the_caps(kind, cases):
    command = [sys.executable, "-m", "tests.store.fuzzing", kind, "1", str(cases)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    assert all(json.loads(done.stdout).values())
