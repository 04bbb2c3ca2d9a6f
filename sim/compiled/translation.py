"""Translate a program's call graph into one LLVM module, each function once for its arguments."""

import sys
from collections.abc import Callable
from contextlib import suppress

from sim.compiled import inlining
from sim.compiled.constants import Constants
from sim.compiled.facts import Facts
from sim.compiled.flow import RESULT, Clash, DeadEndError, Path
from sim.compiled.kinds import NOTHING, TABLE, Type, shape
from sim.compiled.profiling import Profile
from sim.compiled.program import Program
from sim.compiled.routines import Routine
from sim.compiled.runtime import RUNTIME
from sim.compiled.source import (
    AlreadyRefusedError,
    Function,
    SubsetError,
    UnsupportedError,
    definition_of,
    signature_of,
)
from sim.compiled.statements import Carried, RetypedError, Statements
from sim.compiled.subset import Checker, problems_of
from sim.compiled.tailoring import Tailoring
from sim.compiled.values import NONE, Value, split
from sim.compiled.writer import Writer
from sim.engine.hints import ATTRIBUTES

#: Translating recurses a few dozen frames for each level of the rules' call graph.
RECURSION_LIMIT = 10_000


def translate(program: Program, on_function: Callable[[], None] = lambda: None) -> str:
    """The program as LLVM assembly. Raises the first of its problems."""
    tailoring = Tailoring(program, program.tailored_to) if program.tailored_to else None
    while True:
        translator = Translator(program, on_function, tailoring)
        for problem in translator.problems:
            raise problem
        if translator.facts.held:
            break
    assembly = translator.assembly()
    if (
        program.tailored_to
        and (profile := Profile(assembly, program, program.tailored_to)).is_telling
    ):
        return profile.weighted(translator.assembly(profile.shares))
    return assembly


def all_problems(program: Program) -> list[SubsetError]:
    """Of syntax and of type, by file and line."""
    translator = Translator(program, lambda: None, None)
    found = {str(error): error for error in (*problems_of(program), *translator.problems)}
    return sorted(found.values(), key=lambda error: error.place)


class Translator:
    def __init__(
        self, program: Program, on_function: Callable[[], None], tailoring: Tailoring | None
    ) -> None:
        self.program, self.on_function, self.tailoring = program, on_function, tailoring
        self.facts = tailoring.facts if tailoring else Facts()
        self.constants = tailoring.constants if tailoring else Constants(self.facts)
        self.problems: list[SubsetError] = []
        self.plays_steps = False
        #: None for one that was refused.
        self._routines: dict[tuple[Function, tuple[Type, ...]], Routine | None] = {}
        self._under_way: set[Function] = set()
        self._entries = self._translate()

    def _translate(self) -> list[str]:
        self.facts.begin_translation()
        usual_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(max(usual_limit, RECURSION_LIMIT))
        try:
            entries = [self._entry("main", self.program.main)]
            if self.plays_steps:
                entries.append(self._entry("play_step", self.program.players.advance))
        finally:
            sys.setrecursionlimit(usual_limit)
        return entries

    def assembly(self, shares: inlining.Shares | None = None) -> str:
        definitions = inlining.definitions([*filter(None, self._routines.values())], shares)
        return "\n".join([RUNTIME, *self.constants.definitions(), *definitions, *self._entries])

    def _entry(self, name: str, function: Function) -> str:
        """As `void name(table)`, whatever the function reads and returns."""
        writer = Writer(self.facts)
        table = writer.new_word("ptr")
        with suppress(AlreadyRefusedError, DeadEndError):
            self.call(writer, function, Value(TABLE, (table,)))
            writer.do("ret void")
        head = f"define internal void @{name}({table.typed}) noinline nounwind"
        return f"{head} {{\n{writer.finish()}\n}}"

    def call(
        self, writer: Writer, callee: Function, *arguments: Value, inline: bool = False
    ) -> Value:
        key = callee, tuple(argument.kind for argument in arguments)
        if key not in self._routines:
            if callee in self._under_way:
                raise UnsupportedError(f"`{callee.__name__}` calls itself; write it as a loop")
            self._under_way.add(callee)
            self._routines[key] = self._routine(*key, inline)
            self._under_way.remove(callee)
            self.on_function()
        if not (routine := self._routines[key]):
            raise AlreadyRefusedError
        return routine.call(writer, [word for argument in arguments for word in argument.words])

    def _routine(self, function: Function, kinds: tuple[Type, ...], inline: bool) -> Routine | None:
        checker = Checker(function, self.program)
        if not self.tailoring and (problems := list(checker.problems())):
            self.problems += problems
            return None
        carried: Carried = {}
        while True:
            with suppress(RetypedError):
                routine = self._attempt(Statements(self, checker, carried), function, kinds)
                break
        if routine:
            # Greedy weighs every choice, and other players' calls must not cost it the inlining.
            inline = inline or function is self.program.rules.worth
            routine.hints = (inlining.INLINE,) if inline else ATTRIBUTES.get(function, ())
        return routine

    def _attempt(
        self, body: Statements, function: Function, kinds: tuple[Type, ...]
    ) -> Routine | None:
        parameters = [body.new_word(type) for kind in kinds for type in shape(kind)]
        names = signature_of(function).parameters
        body.locals.update(zip(names, split(kinds, parameters), strict=True))
        ends = body.run([body.here()], definition_of(function).body)
        returns = [*body.returns, *(Path(end.block, {RESULT: NONE}) for end in ends)]
        self.problems += body.problems
        result = None
        if returns:
            body.join(returns)
            if isinstance(held := body.locals[RESULT], Clash):
                self.problems.append(SubsetError(function, None, mixed_returns(held)))
            if not isinstance(held, Value):
                return None
            result = held
        return Routine(function, len(self._routines), body, parameters, result)


def mixed_returns(clash: Clash) -> str:
    if NOTHING in clash:
        return "it returns a value on some paths and not on others"
    return f"it returns both {clash.one} and {clash.other}"
