"""Compiled programs, kept in this process and in the user's cache folder."""

import hashlib
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from sim.compiled import machine_code
from sim.compiled.program import Program
from sim.compiled.runtime import Entry
from sim.compiled.source import is_as_imported

CHECKSUM_BYTES = hashlib.sha256().digest_size
MOST_PROGRAMS_KEPT = 64
#: LLVM recurses deeply, and some platforms give a thread little stack.
STACK_BYTES = 64 << 20

_loaded: dict[str, Entry] = {}
_compiling = threading.Lock()


def cache_folder() -> Path:
    return Path(os.environ.get("BATTLEFOLD_CACHE") or user_cache_path("battlefold"))


def path_of(program: Program) -> Path:
    platform = hashlib.sha256(machine_code.platform().encode()).hexdigest()[:8]
    return cache_folder() / f"{program.fingerprint}-{platform}.code"


def ready(program: Program) -> Entry | None:
    """The program's machine code, if it has been compiled and its file is whole."""
    if program.fingerprint not in _loaded:
        try:
            stored = path_of(program).read_bytes()
        except OSError:
            return None
        checksum, code = stored[:CHECKSUM_BYTES], stored[CHECKSUM_BYTES:]
        if checksum != hashlib.sha256(code).digest():
            return None
        with suppress(OSError):
            os.utime(path_of(program))
        _loaded[program.fingerprint] = machine_code.load(code)
    return _loaded[program.fingerprint]


def compiled(
    program: Program, on_progress: Callable[[int], None] = lambda functions: None
) -> Entry:
    """The program's machine code. `on_progress` hears how many functions are translated so far."""
    if entry := ready(program):
        return entry
    done: Future[Entry] = Future()
    translated: list[None] = []

    def work() -> None:
        try:
            with _compiling:
                done.set_result(ready(program) or build(program, lambda: translated.append(None)))
        except BaseException as error:
            done.set_exception(error)

    # In a thread of its own, so that this one hears Ctrl-C while LLVM is busy.
    usual_stack = threading.stack_size(STACK_BYTES)
    threading.Thread(target=work, daemon=True).start()
    threading.stack_size(usual_stack)
    while True:
        on_progress(len(translated))
        with suppress(TimeoutError):
            return done.result(timeout=0.1)


def build(program: Program, on_function: Callable[[], None]) -> Entry:
    from sim.compiled.translation import translate

    code = machine_code.assemble(translate(program, on_function), bool(program.tailored_to))
    # Code made from a file that was edited after its import would not match the fingerprint.
    if all(map(is_as_imported, program.reached)):
        with suppress(OSError):  # a read-only cache only costs the next run its compile
            store(path_of(program), code)
    _loaded[program.fingerprint] = machine_code.load(code)
    return _loaded[program.fingerprint]


def store(path: Path, code: bytes) -> None:
    """Renamed into place, so that a process compiling the same program never sees half a file."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}.part")
    unfinished.write_bytes(hashlib.sha256(code).digest() + code)
    unfinished.replace(path)
    by_age = sorted(path.parent.glob("*.code"), key=lambda each: each.stat().st_mtime)
    for stale in by_age[:-MOST_PROGRAMS_KEPT]:
        stale.unlink()
