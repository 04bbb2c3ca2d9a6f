"""A whole call graph to be compiled as one unit, and its fingerprint."""

import hashlib
import inspect
import sys
from collections.abc import Iterator
from copy import copy
from enum import EnumType
from functools import cached_property
from pathlib import Path
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple, get_args

import attrs

from events import State
from events.core.goals import MEASURED_ROWS, OPTIONAL_ROWS
from events.folding import REDUCERS
from events.records import KINDS, tag
from sim.compiled.layout import Layout
from sim.compiled.source import Function, meaning_of, outer_names, text_of
from sim.engine import digest
from sim.engine.hints import ATTRIBUTES
from sim.engine.protocols import Players, Rules
from sim.engine.table import BUFFERS, COUNTERS, METHODS
from sim.engine.table.memory import estimated_rows, scratch_rows


class Particulars(NamedTuple):
    """The one table that a tailored program serves."""

    state: State
    summaries: int
    supplied: tuple[str, ...]  # the counters and buffers that are filled from outside


class Program:
    """`main(table)` under one system's rules. It serves any state of the same record classes."""

    def __init__(self, main: Function, rules: Rules, players: Players, state: State) -> None:
        self.main, self.rules, self.players = main, rules, players
        self.scratch = tuple(scratch_rows(rules, state))
        # Most fights have no goals, talents or map, and their program is spared the code for them.
        is_plain = (state.keys() - MEASURED_ROWS).isdisjoint(OPTIONAL_ROWS)
        stored = sorted({*state, *(MEASURED_ROWS if is_plain else OPTIONAL_ROWS)}, key=tag)
        self.records = (*stored, *estimated_rows(rules, state), *self.scratch)
        self.tailored_to: Particulars | None = None

    def tailored(self, particulars: Particulars) -> "Program":
        program, (state, summaries, _) = copy(self), particulars
        program.tailored_to = particulars
        program._survey = survey = copy(self._survey)
        survey.hash = survey.hash.copy()
        survey.add(particulars, estimated_rows(self.rules, state))
        survey.add(Layout(self.records, self.rules, state, summaries).spans)
        return program

    @property
    def fingerprint(self) -> str:
        """A hash of all the code and constants that the program can reach."""
        return self._survey.hash.hexdigest()[:24]

    @property
    def reached(self) -> list[FunctionType]:
        return [thing for thing in self._survey.seen if isinstance(thing, FunctionType)]

    @property
    def functions(self) -> int:
        """About how many functions there are to compile."""
        return len(self.reached)

    @cached_property
    def _survey(self) -> "Survey":
        survey = Survey()
        players = self.players.pick, self.players.on_choice, self.players.advance, self.players.play
        rules = [member for name, member in vars(self.rules).items() if name != "estimates"]
        for part in (self.main, *rules, *players, *METHODS.values()):
            survey.visit(part)
        survey.visit(self.records)
        bridge = sorted(Path(__file__).parent.glob("*.py"))
        for filename in (*map(str, bridge), digest.__file__):
            survey.hash.update(text_of(filename))
        survey.add(sys.version_info[:2], COUNTERS, BUFFERS)
        return survey


class Survey:
    def __init__(self) -> None:
        self.hash = hashlib.sha256()
        self.seen: set[Any] = set()

    def add(self, *facts: object) -> None:
        self.hash.update(repr(facts).encode())

    def is_new(self, thing: object) -> bool:
        new = thing not in self.seen
        self.seen.add(thing)
        return new

    def visit(self, thing: Any) -> None:
        if isinstance(thing, FunctionType):
            self.visit_function(thing)
        elif isinstance(thing, EnumType):
            self.add(thing, list(thing) if self.is_new(thing) else None)
        elif isinstance(thing, type) and thing in KINDS:
            self.visit_class(thing)
        elif isinstance(thing, SimpleNamespace):
            self.visit(tuple(vars(thing).values()))
        elif isinstance(thing, ModuleType):
            own = getattr(thing, "__all__", None) or vars(thing)
            self.visit(tuple(getattr(thing, name) for name in own if is_rule(thing, name)))
        elif isinstance(thing, tuple) and not all(isinstance(item, int) for item in thing):
            self.add(len(thing))
            for item in thing:
                self.visit(item)
        elif type(thing) in KINDS:
            self.add(thing)
            self.visit(type(thing))
        elif isinstance(thing, int | tuple):
            self.add(thing)

    def visit_function(self, function: FunctionType) -> None:
        self.add(function.__module__, function.__qualname__)
        if not self.is_new(function):
            return
        self.add(meaning_of(function.__code__), ATTRIBUTES.get(function))
        self.visit((*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()))
        for thing in named_by(function):
            self.visit(thing)

    def visit_class(self, cls: type) -> None:
        self.add(tag(cls), KINDS[cls])
        if not self.is_new(cls):
            return
        for field in attrs.fields(cls):
            self.add(field.name, field.type, field.default)
            self.visit(annotated_classes(field.type))
        for name, member in vars(cls).items():
            if not name.startswith("__"):
                self.visit(member.fget if isinstance(member, property) else member)
        for record, at, step in REDUCERS.get(cls, ()):
            self.add(at)
            self.visit((record, step))


def is_rule(module: ModuleType, name: str) -> bool:
    return inspect.isfunction(getattr(module, name))


def annotated_classes(annotation: Any) -> tuple[Any, ...]:
    return tuple(map(annotated_classes, get_args(annotation))) or (annotation,)


def named_by(function: FunctionType) -> Iterator[Any]:
    """What a function's names refer to, including those it reaches through a module or object."""
    names = (*function.__code__.co_names, *function.__code__.co_freevars)
    scopes = [outer_names(function)]
    opened: dict[int, Any] = {}
    for _ in names:  # no dotted name has more parts
        things = [scope[name] for scope in scopes for name in names if name in scope]
        yield from (thing for thing in things if not isinstance(thing, ModuleType))
        owners = {id(each): each for each in things if id(each) not in opened and is_owner(each)}
        opened |= owners
        scopes = [{name: getattr(each, name, None) for name in names} for each in owners.values()]


def is_owner(thing: Any) -> bool:
    """Whether only the names that a function uses tell which of its attributes matter."""
    is_record = (thing if isinstance(thing, type) else type(thing)) in KINDS
    return not (is_record or isinstance(thing, FunctionType | EnumType | int | tuple | None))
