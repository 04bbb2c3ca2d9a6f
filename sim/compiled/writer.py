"""Write one function as LLVM assembly, leaving out every instruction whose result goes unused.

So a caller may read a whole row, and only the fields that are used cost anything.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count

from sim.compiled.facts import ANY, Bounds, Facts


class Word:
    """A literal, a parameter or an instruction's result.

    An int is known to lie within its bounds. The bounds of a tuple's address are of the ints in it.
    """

    __slots__ = ("base", "flag", "high", "is_used", "low", "name", "operands", "template", "type")

    def __init__(self, type: str, name: str, bounds: Bounds = ANY) -> None:
        self.type, self.name = type, name
        self.low, self.high = bounds
        self.template = ""
        self.operands: tuple[Word, ...] = ()
        self.flag: Word | None = None  # the i1 that it was widened from
        self.base: tuple[Word, int] | None = None  # of an address: one so many words before it
        self.is_used = False

    @property
    def bounds(self) -> Bounds:
        return self.low, self.high

    @property
    def is_known(self) -> bool:
        return self.low == self.high

    @property
    def typed(self) -> str:
        return f"{self.type} {self.name}"


@cache
def number(value: int) -> Word:
    return Word("i64", str(int(value)), (value, value))


FALSE, TRUE = Word("i1", "false", (0, 0)), Word("i1", "true", (1, 1))


def hull(words: Iterable[Word]) -> Bounds:
    lows, highs = zip(*(word.bounds for word in words), strict=True)
    return min(lows), max(highs)


class Block:
    """Straight code. Each check in it begins a new LLVM block, whose label is `last_label`."""

    def __init__(self, label: str) -> None:
        self.label = self.last_label = label
        self.code: list[Word] = []


class Writer:
    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self._serial = count()
        self._blocks: list[Block] = []
        self._effects: list[Word] = []
        self.block = self.new_block()

    def new_block(self) -> Block:
        self._blocks.append(Block(f"b{next(self._serial)}"))
        return self._blocks[-1]

    def new_word(self, type: str, bounds: Bounds = ANY) -> Word:
        return Word(type, f"%v{next(self._serial)}", bounds)

    def compute(self, type: str, template: str, *operands: Word, bounds: Bounds = ANY) -> Word:
        """An instruction with no effect but its result. Each `{}` stands for an operand."""
        if type == "i64" and bounds[0] == bounds[1]:
            return number(bounds[0])
        word = self.new_word(type, bounds)
        word.template, word.operands = template, operands
        self.block.code.append(word)
        return word

    def do(self, template: str, *operands: Word, type: str = "void") -> Word:
        """An instruction that is kept whether or not its result is used."""
        self._effects.append(self.compute(type, template, *operands))
        return self._effects[-1]

    def phi(self, type: str, bounds: Bounds = ANY) -> Word:
        """A word that depends on the way into this block. `arrive` adds each way."""
        return self.compute(type, f"phi {type} ", bounds=bounds)

    def arrive(self, phi: Word, word: Word, origin: Block) -> None:
        if phi.template:
            phi.template += f"{', ' if phi.operands else ''}[{{}}, %{origin.last_label}]"
            phi.operands += (word,)

    def jump(self, target: Block) -> None:
        self.do(f"br label %{target.label}")

    def fork(self, flag: Word) -> tuple[Block, Block]:
        yes, no = self.new_block(), self.new_block()
        self.do(f"br i1 {{}}, label %{yes.label}, label %{no.label}", flag)
        return yes, no

    def give_up(self) -> None:
        """Hand this battle to the interpreter."""
        self.do("br label %give_up")

    def give_up_if(self, flag: Word) -> None:
        if flag is not FALSE:
            onward = self.block.last_label = f"b{next(self._serial)}"
            self.do(f"br i1 {{}}, label %give_up, label %{onward}\n{onward}:", flag)

    def finish(self) -> str:
        """The function's body. After this, `is_used` is true of the parameters that it reads."""
        waiting = list(self._effects)
        while waiting:
            word = waiting.pop()
            if not word.is_used:
                word.is_used = True
                waiting += word.operands
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        for block in self._blocks:
            yield f"{block.label}:"
            for word in block.code:
                if word.is_used:
                    text = word.template.format(*[operand.name for operand in word.operands])
                    yield f"  {text}" if word.type == "void" else f"  {word.name} = {text}"
        yield "give_up:\n  call void @give_up()\n  unreachable"
