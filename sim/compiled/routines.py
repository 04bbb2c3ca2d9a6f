"""A translated function: its definition, and how to call it.

Only the words that a function reads are passed to it, and only those that it works out are
returned. So a reducer that changes one field of a large record takes and returns one word.
"""

import re
from collections.abc import Sequence
from typing import Protocol

from sim.compiled.constants import Constants
from sim.compiled.flow import DeadEndError
from sim.compiled.program import Program
from sim.compiled.source import Function
from sim.compiled.values import Value
from sim.compiled.writer import Word, Writer

CALLEE = re.compile(r'@"[^"]+"')
COSTLY = re.compile(r"^  (?:%v\d+ = (?!getelementptr|extractvalue|zext)|br i1|store|call)", re.M)


class Unit(Protocol):
    """What a function's translation asks of the whole program's, which calls it in turn."""

    program: Program
    constants: Constants
    plays_steps: bool  # true once a rule has called `table.play_step`

    def call(
        self, writer: Writer, callee: Function, *arguments: Value, inline: bool = False
    ) -> Value: ...


class Routine:
    def __init__(
        self, name: str, writer: Writer, parameters: Sequence[Word], result: Value | None
    ) -> None:
        """Ends the function that `writer` holds. With no result, it always gives up."""
        self.name, self._parameters, self._result = f'@"{name}"', parameters, result
        words = dict.fromkeys(result.words if result else ())
        self._returned = [word for word in words if word.template]
        types = ", ".join(word.type for word in self._returned)
        # As a template has it, with its braces doubled.
        self._type = "{{" + types + "}}" if len(self._returned) > 1 else types or "void"
        if result:
            self._write_return(writer)
        self._body = writer.finish()
        self.hints: tuple[str, ...] = ()
        self.callees: list[str] = CALLEE.findall(self._body)
        #: About how many machine instructions it takes.
        self.size = len(COSTLY.findall(self._body))

    def _write_return(self, writer: Writer) -> None:
        if len(self._returned) <= 1:
            writer.do(f"ret {self._type}" + " {}" * len(self._returned), *self._returned)
            return
        bundle = Word(self._type, "poison")
        for at, word in enumerate(self._returned):
            template = f"insertvalue {self._type} {{}}, {word.type} {{}}, {at}"
            bundle = writer.compute(self._type, template, bundle, word)
        writer.do(f"ret {self._type} {{}}", bundle)

    def definition(self, attributes: Sequence[str]) -> str:
        parameters = ", ".join(word.typed for word in self._parameters if word.is_used)
        head = f"{self._type.format()} {self.name}({parameters}) {' '.join(attributes)}"
        return f"define internal {head} nounwind {{\n{self._body}\n}}"

    def call(self, writer: Writer, arguments: Sequence[Word]) -> Value:
        ours = dict(zip(self._parameters, arguments, strict=True))
        passed = [argument for parameter, argument in ours.items() if parameter.is_used]
        places = ", ".join(f"{word.type} {{}}" for word in passed)
        returned = writer.do(f"call {self._type} {self.name}({places})", *passed, type=self._type)
        if self._result is None:
            writer.do("unreachable")
            raise DeadEndError
        if len(self._returned) == 1:
            returned.low, returned.high = self._returned[0].low, self._returned[0].high
            ours[self._returned[0]] = returned
        else:
            for at, word in enumerate(self._returned):
                template, bounds = f"extractvalue {self._type} {{}}, {at}", (word.low, word.high)
                ours[word] = writer.compute(word.type, template, returned, bounds=bounds)
        return Value(self._result.kind, tuple(ours.get(word, word) for word in self._result.words))
