"""The paths through a function, and what its locals hold where paths meet."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.compiled.facts import Facts
from sim.compiled.kinds import Type, common_type, shape
from sim.compiled.source import UnsupportedError
from sim.compiled.values import Value, converted
from sim.compiled.writer import Block, Word, Writer, hull

#: The local in which a path carries the value of a conditional expression, or of a `return`.
RESULT = ""


class Clash(NamedTuple):
    """A local that holds different types on different paths. Only reading it is a mistake."""

    one: Type
    other: Type


#: None is a local whose assignment has been refused already.
Local = Value | Clash | None


class Path(NamedTuple):
    """A block that is still open, and the locals that are sure to be set at its end."""

    block: Block
    locals: dict[str, Local]

    def carrying(self, result: Value) -> "Path":
        return Path(self.block, self.locals | {RESULT: result})


class DeadEndError(Exception):
    """No path leads on from here."""


def type_of_all(held: Sequence[Local]) -> Type | Clash | None:
    values = [each for each in held if isinstance(each, Value)]
    if len(values) < len(held):
        return next(each for each in held if not isinstance(each, Value))
    kind = values[0].kind
    for value in values[1:]:
        if not (common := common_type(kind, value.kind)):
            return Clash(kind, value.kind)
        kind = common
    return kind


class Flow(Writer):
    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self.locals: dict[str, Local] = {}

    def here(self, result: Value | None = None) -> Path:
        path = Path(self.block, self.locals)
        return path.carrying(result) if result else path

    def split(self, flag: Word) -> tuple[list[Path], list[Path]]:
        """The paths on which a flag is true, and those on which it is false."""
        if flag.is_known:
            return ([self.here()], []) if flag.low else ([], [self.here()])
        yes, no = self.fork(flag)
        return [Path(yes, dict(self.locals))], [Path(no, dict(self.locals))]

    def join(self, paths: Sequence[Path]) -> None:
        """Go on from where these paths meet."""
        if not paths:
            raise DeadEndError
        if len(paths) == 1:
            self.block, self.locals = paths[0]
            return
        meeting = self.new_block()
        everywhere = [name for name in paths[0].locals if all(name in p.locals for p in paths)]
        self.locals = {name: self._merged(name, paths, meeting) for name in everywhere}
        for path in paths:
            self.block = path.block
            self.jump(meeting)
        self.block = meeting

    def result_of(self, paths: Sequence[Path]) -> Value:
        """Join paths that each carry a value."""
        self.join(paths)
        result = self.locals.pop(RESULT)
        if isinstance(result, Clash):
            raise UnsupportedError(f"this may be either {result.one} or {result.other}")
        assert result
        return result

    def _merged(self, name: str, paths: Sequence[Path], meeting: Block) -> Local:
        held = [path.locals[name] for path in paths]
        if all(each is held[0] for each in held):
            return held[0]
        kind = type_of_all(held)
        if kind is None or isinstance(kind, Clash):
            return kind
        columns = zip(*(self.words_on(path, name, kind) for path in paths), strict=True)
        self.block = meeting
        words = []
        for type, column in zip(shape(kind), columns, strict=True):
            if all(word is column[0] for word in column):
                words.append(column[0])
                continue
            words.append(self.phi(type, hull(column)))
            for word, path in zip(column, paths, strict=True):
                self.arrive(words[-1], word, path.block)
        return Value(kind, tuple(words))

    def words_on(self, path: Path, name: str, kind: Type) -> tuple[Word, ...]:
        """Of a local, converted at the end of the path."""
        value, self.block = path.locals[name], path.block
        assert isinstance(value, Value)
        return converted(self, value, kind).words
