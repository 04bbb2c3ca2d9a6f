"""A translated function: its definition, and how to call it.

Only the words that a function reads are passed to it, and only those that it works out are
returned. So a reducer that changes one field of a large record takes and returns one word.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol

from sim.compiled.constants import Constants
from sim.compiled.facts import Facts
from sim.compiled.flow import DeadEndError
from sim.compiled.program import Program
from sim.compiled.source import Function
from sim.compiled.tailoring import Tailoring
from sim.compiled.values import Value
from sim.compiled.writer import Word, Writer, number

# Wide vectors would have to be cleared before every call.
COMMON = 'nounwind "prefer-vector-width"="128"'
CALL = re.compile(r'(@"[^"]+").*')
COSTLY = re.compile(r"^  (?:%v\d+ = (?!getelementptr|extractvalue|zext)|br i1|store|call)", re.M)


class Unit(Protocol):
    """What a function's translation asks of the whole program's, which calls it in turn."""

    program: Program
    constants: Constants
    facts: Facts
    tailoring: Tailoring | None
    plays_steps: bool  # true once a rule has called `table.play_step`

    def call(
        self, writer: Writer, callee: Function, *arguments: Value, inline: bool = False
    ) -> Value: ...


class Routine:
    def __init__(
        self,
        function: Function,
        serial: int,
        writer: Writer,
        parameters: Sequence[Word],
        result: Value | None,
    ) -> None:
        """Ends the function that `writer` holds. With no result, it always gives up."""
        name = re.sub(r"[^\w.]", "_", f"{function.__module__}.{function.__qualname__}", flags=re.A)
        self.name = f'@"{name}.{serial}"'
        self._parameters, self._result = parameters, result
        words = dict.fromkeys(result.words if result else ())
        self._returned = [word for word in words if word.template]
        types = ", ".join(word.type for word in self._returned)
        # As a template has it, with its braces doubled.
        self._type = "{{" + types + "}}" if len(self._returned) > 1 else types or "void"
        if result:
            self._write_return(writer)
        self._body = writer.finish()
        self.hints: tuple[str, ...] = ()
        self.callees: list[str] = CALL.findall(self._body)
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

    def definition(self, attributes: Mapping[str, str]) -> str:
        """With an LLVM attribute for the calls of each of its callees."""
        parameters = ", ".join(word.typed for word in self._parameters if word.is_used)
        body = CALL.sub(lambda call: f"{call[0]} {attributes[call[1]]}", self._body)
        head = f"define internal {self._type.format()} {self.name}({parameters}) {COMMON}"
        return f"{head} {{\n{body}\n}}"

    def call(self, writer: Writer, arguments: Sequence[Word]) -> Value:
        ours = dict(zip(self._parameters, arguments, strict=True))
        passed = [argument for parameter, argument in ours.items() if parameter.is_used]
        places = ", ".join(f"{word.type} {{}}" for word in passed)
        returned = writer.do(f"call {self._type} {self.name}({places})", *passed, type=self._type)
        if self._result is None:
            writer.do("unreachable")
            raise DeadEndError
        if len(self._returned) == 1:
            returned.low, returned.high = self._returned[0].bounds
            is_number = returned.type == "i64" and returned.is_known
            ours[self._returned[0]] = number(returned.low) if is_number else returned
        else:
            for at, word in enumerate(self._returned):
                template, bounds = f"extractvalue {self._type} {{}}, {at}", word.bounds
                ours[word] = writer.compute(word.type, template, returned, bounds=bounds)
        return Value(self._result.kind, tuple(ours.get(word, word) for word in self._result.words))
