"""Compiled programs, kept in this process and in the user's cache folder."""

import hashlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from sim.compiled import machine_code
from sim.compiled.program import Program
from sim.compiled.runtime import Entry
from sim.compiled.source import is_as_imported
from sim.files.caches import cache_folder, fetch, store

MOST_PROGRAMS_KEPT = 64
#: LLVM recurses deeply, and some platforms give a thread little stack.
STACK_BYTES = 64 << 20

_loaded: dict[str, Entry] = {}
_compiling = threading.Lock()


def path_of(program: Program) -> Path:
    platform = hashlib.sha256(machine_code.platform().encode()).hexdigest()[:8]
    return cache_folder() / f"{program.fingerprint}-{platform}.code"


def ready(program: Program) -> Entry | None:
    """The program's machine code, if it has been compiled and its file is whole."""
    if program.fingerprint not in _loaded:
        if (code := fetch(path_of(program))) is None:
            return None
        _loaded[program.fingerprint] = machine_code.load(code)
    return _loaded[program.fingerprint]


def compiled(
    program: Program, on_progress: Callable[[int], None] = lambda functions: None
) -> Entry:
    """The program's machine code. `on_progress` hears how many functions are translated so far."""
    if entry := ready(program):
        return entry
    translated: list[None] = []
    done = begin_compiling(program, lambda: translated.append(None))
    while True:
        on_progress(len(translated))
        with suppress(TimeoutError):
            return done.result(timeout=0.1)


def begin_compiling(
    program: Program, on_function: Callable[[], None] = lambda: None
) -> Future[Entry]:
    """In a thread of its own, so that the caller hears Ctrl-C while LLVM is busy."""
    done: Future[Entry] = Future()

    def work() -> None:
        try:
            with _compiling:
                done.set_result(ready(program) or build(program, on_function))
        except BaseException as error:
            done.set_exception(error)

    usual_stack = threading.stack_size(STACK_BYTES)
    threading.Thread(target=work, daemon=True).start()
    threading.stack_size(usual_stack)
    return done


def build(program: Program, on_function: Callable[[], None]) -> Entry:
    from sim.compiled.translation import translate

    code = machine_code.assemble(translate(program, on_function), bool(program.tailored_to))
    # Code made from a file that was edited after its import would not match the fingerprint.
    if all(map(is_as_imported, program.reached)):
        store(path_of(program), code, MOST_PROGRAMS_KEPT)
    _loaded[program.fingerprint] = machine_code.load(code)
    return _loaded[program.fingerprint]
