"""`play` at a real terminal."""

import os
import subprocess
import sys

import pytest

from tests.support.duel import DUEL_FILE

pty = pytest.importorskip("pty")

READY = b"\x1b[?2004h"  # prompt_toolkit turns on bracketed paste as it begins to read
UP = b"\x1b[A"


def read_until(terminal, awaited):
    shown = b""
    while awaited not in shown:
        shown += os.read(terminal, 4096)
    return shown


def test_tab_completes_and_an_arrow_brings_back_the_last_line(tmp_path):
    terminal, inner = pty.openpty()
    words = ["play", DUEL_FILE, "--dice", "manual", "-o", tmp_path / "a.bflog"]
    command = [sys.executable, "-c", "from sim.cli import main; main()", *words]
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen(command, stdin=inner, stdout=inner, stderr=inner, env=environment):
        os.close(inner)
        try:
            read_until(terminal, READY)
            os.write(terminal, b"hurt seco\t")
            read_until(terminal, b"nd")
            os.write(terminal, b" 3\r")
            assert b"Ruling: hurt second 3" in read_until(terminal, READY)
            os.write(terminal, UP)
            assert b"hurt second 3" in read_until(terminal, b"second 3")
        finally:
            os.close(terminal)
