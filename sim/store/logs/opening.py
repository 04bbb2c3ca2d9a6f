"""Read a log from a file, binary or exported."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from events.core.clock import Clock, Encounter
from events.core.marks import last_rebuilt
from events.core.roster import NOBODY, Combatant, Force, Presence, Side
from events.log import codec, jsonl
from events.log.contents import Contents, reading, standing
from events.log.frames import SIGNATURE, LogError
from sim.errors import BadInputError, UserError
from sim.files.in_use import note_input
from sim.files.reading import blamed_on, decode, first_bytes, first_letters
from sim.house_rules.files import refuse_other_files
from sim.interface.system import System
from sim.keys.spelling import quote
from sim.limits import MOST_COMBATANTS, MOST_ROUNDS, MOST_SIDES
from sim.scenario.files.documents import MAP_SUFFIXES
from sim.store.logs.log import Log
from sim.systems.registry import BUNDLED, system_named, system_names

LARGEST_LOG = 64_000_000  # bytes
MOST_CAUSES = 10_000
CUT = "the tail of this log was cut, as by a crash or a full disk; all that was whole is kept"


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    note_input(path)
    try:
        with open(path, "rb") as file:
            content = file.read(LARGEST_LOG + 1) if os.path.getsize(path) <= LARGEST_LOG else None
    except OSError as error:
        raise BadInputError(os.fspath(path), f"it cannot be read: {error.strerror}") from None
    if content is None or len(content) > LARGEST_LOG:
        raise BadInputError(os.fspath(path), f"it is too large; the limit is {LARGEST_LOG:,} bytes")
    return content


def is_binary(content: bytes) -> bool:
    """Half of the signature is enough, so that a damaged log is refused as one."""
    return SIGNATURE[:1] == content[:1] or content[1:6] == SIGNATURE[1:6]


def is_export(content: bytes) -> bool:
    first = first_letters(content[:4096]).lstrip()
    return first.startswith("{") and ('"format"' in first or '"state_hash"' in first)


def is_log(path: str | os.PathLike[str]) -> bool:
    """By its first bytes, whatever its name. A transcript is not one."""
    first = first_bytes(path)
    is_map = os.fspath(path).lower().endswith(MAP_SUFFIXES)  # which begins as an export does
    return is_binary(first) or (is_export(first) and not is_map)


def lines_in(content: bytes, source: str) -> list[str]:
    with blamed_on(source):
        return decode(content).split("\n")


def open_log(path: str | os.PathLike[str]) -> Log:
    return from_bytes(read_bytes(path), os.fspath(path))


def from_bytes(content: bytes, source: str) -> Log:
    try:
        if is_export(content):
            return log_of(jsonl.from_lines(lines_in(content, source), prepare), source)
        return log_of(codec.decode(content, prepare).contents, source)
    except LogError as error:
        raise BadInputError(source, str(error)) from None


def prepare(facts: dict[str, Any]) -> System:
    name = facts["system"]
    if name not in BUNDLED and name not in system_names():
        raise LogError(f"it is of the system {quote(name)}; install the package that adds it")
    return system_named(name)


def log_of(contents: Contents, source: str) -> Log:
    header = contents.header
    check_roster(contents)
    refuse_other_files(header.house_rules, source)
    return Log(
        name=header.name,
        source=source,
        system=system_named(header.system),
        start=header.start,
        names=header.names,
        seed=header.seed,
        number=header.battle,
        house_rules=header.house_rules,
        document=header.document,
        seats=header.seats,
        manual_dice=header.manual_dice,
        events=standing(contents.entries),
        state=contents.state,
        written=contents.entries,
        warnings=(f"{source}: {CUT}",) * contents.cut,
    )


def check_roster(contents: Contents) -> None:
    """The rows that every battle has, within the limits by which buffers are sized."""
    last = last_rebuilt(standing(contents.entries))
    with reading("a ruling's names"):
        state, names = contents.state, last.new_names() if last else contents.header.names
    sides, combatants = len(names.get("sides", ())), len(names.get("combatants", ()))
    sizes = {Clock: 1, Encounter: 1, Side: sides, Force: sides}
    sizes |= {Combatant: combatants, Presence: combatants}
    if not (
        0 < sides <= MOST_SIDES
        and 0 < combatants <= MOST_COMBATANTS
        and all(len(state.get(record, ())) == size for record, size in sizes.items())
        and all(0 <= each.side < sides for each in state[Combatant])
        and NOBODY <= state[Clock][0].winner < sides
        and 0 <= state[Encounter][0].max_rounds <= MOST_ROUNDS
        and 0 <= state[Encounter][0].causes <= MOST_CAUSES
    ):
        raise LogError("it is damaged: its sides, combatants and names do not fit together")


@contextmanager
def reporting_damage(source: str) -> Iterator[None]:
    """Report a crash in narration or rules as a damaged log: another program may have made it."""
    try:
        yield
    except UserError:
        raise
    except (
        LookupError,
        ValueError,
        TypeError,
        AttributeError,
        ArithmeticError,
        AssertionError,
    ) as error:
        raise BadInputError(source, f"its events do not fit its state ({error!r})") from error
