"""Stat blocks pasted as text. Each part is taken out as it is read, and the rest is reported."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from attrs import define

from sim.errors import BadInputError
from sim.files.reading import TYPOGRAPHY, blamed_on, decode, first_bytes, read_bytes, unfenced
from sim.interface.drafts import Remarks
from sim.keys.spelling import quote

FLAGS = re.IGNORECASE | re.MULTILINE
LONGEST_BLOCK, LONGEST_LINE, MOST_BLOCKS = 20_000, 4000, 500
#: Enough for a page of description ahead of the numbers.
OPENING_BYTES = 16_000
#: Markdown's marks, a table's rules, and a list's bullets.
MARKUP = re.compile(r"[*`]|__|^[ #>\u2022]+|^[-:= ]{8,}$|^- (?=[^\W\d])|^---$", re.MULTILINE)
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
#: A name or a title: short, with no label, dice or end of a sentence.
HEADING = re.compile(r"(?!.*\bd\d)(?!.*\d ?[\]/])[^:;]{0,70}[^:;,.\s]", FLAGS)
MOST_HEADINGS = 3
#: Any number of these may stand among the headings.
PARTICULARS = re.compile(r"(?:name|species|race|profession|career|level|gender) ?:.{0,90}", FLAGS)
#: A transcript, or a scenario.
OUR_OWN = re.compile(r"^scenario\b|^system ?[=:] ?\W?[a-z]+\W?$", FLAGS)


@define
class Block(Remarks):
    kind: str = ""
    #: The lines above its numbers, with the name first.
    headings: tuple[str, ...] = ()
    text: str = ""

    def take(self, pattern: str) -> re.Match[str] | None:
        """The first match, which is taken out. Letter case is ignored, and ^ begins any line."""
        if found := re.search(pattern, self.text, FLAGS):
            self.text = f"{self.text[: found.start()]}\n{self.text[found.end() :]}"
        return found

    def take_all(self, pattern: str) -> Iterator[re.Match[str]]:
        while found := self.take(pattern):
            yield found

    def value(self, pattern: str) -> str | None:
        """What its first group matched, on one line."""
        found = self.take(pattern)
        return found and " ".join(found[1].split())

    def section(self, label: str, labels: str) -> str | None:
        """From a label up to an empty line, or to one that begins with any of `labels`."""
        aside = r"(?: ?\([^()\n]*\))? ?(?::|$)"  # "Skills (group only):", or a heading
        start = rf"^(?:{label}){aside}|\b(?:{label}) ?:"
        end = rf"\n\n|\n(?:{labels}){aside}|\Z"
        if self.take(rf"(?:{start})\s*?(?=\n(?:{labels}){aside})"):
            return ""
        return self.value(rf"(?:{start})((?s:\s*.*?))(?={end})")

    def unplaced(self, text: str) -> None:
        if re.search(r"\w", text):
            self.remark(f"could not place {quote(text.strip(' ,;.'))}")

    def report_rest(self) -> None:
        for line in self.text.split("\n"):
            self.unplaced(line)


def tidied(text: str) -> str:
    text = unicodedata.normalize("NFKC", unfenced(text).translate(TYPOGRAPHY))
    text = COLOUR_CODE.sub("", text)
    text = MARKUP.sub("", re.sub(r"[ \t|]+", " ", text.replace("\u2014", "-")))
    return "\n".join(" ".join(line.split()) for line in text.replace("\u00ad", "").split("\n"))


def opening_of(path: Path) -> str:
    """The start of a file in any encoding, with nothing for each letter that is not ASCII."""
    content = first_bytes(path, OPENING_BYTES).replace(b"\0", b"")
    return tidied(re.sub(rb"[\x80-\xff]+", b" ", content).decode().replace("\r", "\n")).lstrip()


def has_labels(path: Path, *patterns: str) -> bool:
    """Whether a file is a stat block as text, and not a transcript or data that mentions one."""
    text = opening_of(path)
    is_text = not (OUR_OWN.search(text) or re.match(r'[<{]|\[\s*[{"]', text))
    return is_text and all(re.search(pattern, text, FLAGS) for pattern in patterns)


def blocks_in(paths: Sequence[Path], labels: Mapping[str, Sequence[str]]) -> list[Block]:
    """`labels` has, by kind of block, patterns that such a block has once at most.

    A block ends at a label that it has had, or at one of another kind.
    """
    blocks = []
    for path in paths:
        with blamed_on(path):
            found = split_blocks(tidied(decode(read_bytes(path))).split("\n"), labels)
        if not found:
            raise BadInputError(str(path), "it has no stat block like the first file's")
        blocks += found
    return blocks


def split_blocks(lines: list[str], labels: Mapping[str, Sequence[str]]) -> list[Block]:
    starts: list[tuple[int, str]] = []
    seen: set[str] = set()
    for number, line in enumerate(lines):
        if len(line) > LONGEST_LINE:
            raise ValueError(f"line {number + 1} is too long; the limit is {LONGEST_LINE:,}")
        for kind, patterns in labels.items():
            if here := {each for each in patterns if re.search(each, line, FLAGS)}:
                if not starts or starts[-1][1] != kind or here & seen:
                    starts.append((number, kind))
                    seen = set()
                seen |= here
                break
    if len(starts) > MOST_BLOCKS:
        raise ValueError(f"it has {len(starts)} stat blocks; the limit is {MOST_BLOCKS}")
    floors = [0, *(start + 1 for start, _ in starts)]
    tops = [top_of(lines, start, floor) for (start, _), floor in zip(starts, floors, strict=False)]
    blocks: list[Block] = []
    for (start, kind), top, end in zip(starts, tops, [*tops[1:], len(lines)], strict=False):
        headings = [line for line in lines[top:start] if is_heading(line)]
        prose = [line for line in lines[top if blocks else 0 : start] if line not in headings]
        text = "\n".join([*lines[start:end], "", *prose])
        if len(text) > LONGEST_BLOCK:
            raise ValueError(f"the block at line {start + 1} has over {LONGEST_BLOCK:,} characters")
        named = tuple(re.sub(r"(?i)^name ?: ?", "", line) for line in headings)
        blocks.append(Block(kind=kind, headings=named, text=text))
    return blocks


def is_heading(line: str) -> bool:
    return bool(HEADING.fullmatch(line) or PARTICULARS.fullmatch(line))


def top_of(lines: list[str], start: int, floor: int) -> int:
    """The first line of the headings above `start`. Only a file's first may have prose under it."""
    top, count = start, 0
    for number in range(start - 1, floor - 1, -1):
        line = lines[number]
        is_prose = not line or (line.endswith(".") and ":" not in line)
        if PARTICULARS.fullmatch(line):
            top = number
        elif HEADING.fullmatch(line) and count < MOST_HEADINGS:
            top, count = number, count + 1
        elif top < start or (floor and not is_prose):
            break
    return top
