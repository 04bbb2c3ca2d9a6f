"""Imported stat blocks, as a commented scenario."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

from attrs import Factory, define

from sim.interface.importing import Imported
from sim.keys.spelling import UNPRINTABLE, as_text, plain, quote

LONGEST_NAME = 60


@define
class Remarks:
    """All that has been dropped or guessed about one stat block."""

    remarks: list[str] = Factory(list)

    def remark(self, words: str) -> None:
        if words not in self.remarks:
            self.remarks.append(words)

    def add(self, name: str, part: "Remarks") -> None:
        for remark in part.remarks:
            self.remark(f"{name}: {remark}")

    def whole(self, label: str, value: object, low: int, high: int, guess: int) -> int:
        text = "" if value is None else re.sub(r"(?<=^[-+]) ", "", as_text(value))
        if not re.fullmatch(r"[-+]?\d{1,9}(\.0*)?", text):
            self.remark(f"guessed {label} {guess}: it is {quote(text) if text else 'missing'}")
            return guess
        number = min(high, max(low, int(float(text))))
        if number != float(text):
            self.remark(f"guessed {label} {number}: {text} is beyond what the rules allow")
        return number


@define
class Draft:
    """A scenario on its way to being written."""

    system: str
    #: What was dropped or guessed, and belongs to no one entry.
    remarks: list[str] = Factory(list)
    #: By section and name, each entry's keys and remarks.
    sections: dict[str, dict[str, tuple[dict[str, Any], list[str]]]] = Factory(dict)
    taken: set[tuple[str, str]] = Factory(set)

    def reserve(self, section: str, names: Iterable[str]) -> None:
        """An entry with a bundled name would change the bundled one."""
        self.taken |= {(section, plain(name)) for name in names}

    def is_taken(self, section: str, name: str) -> bool:
        return (section, plain(name)) in self.taken

    def add(self, section: str, wanted: str, keys: dict[str, Any], remarks: Remarks) -> str:
        """Returns the name that it is given."""
        wanted = " ".join(UNPRINTABLE.sub(" ", wanted).split())[:LONGEST_NAME].strip() or "unnamed"
        name, number = wanted, 1
        while self.is_taken(section, name):
            number += 1
            name = f"{wanted} ({number})"
        self.reserve(section, [name])
        renamed = [f'renamed from "{wanted}", which is taken'] * (name != wanted)
        self.sections.setdefault(section, {})[name] = keys, [*renamed, *remarks.remarks]
        return name

    def names(self, section: str) -> list[str]:
        return list(self.sections.get(section, ()))

    def finish(
        self, heading: Iterable[str], fighters: Iterable[Mapping[str, str]], names: Iterable[str]
    ) -> Imported:
        """`fighters` are the keys of the two who are set to fight; `names`, the stat blocks."""
        import tomlkit

        pair = zip(("red", "blue"), fighters, strict=True)
        top = {"name": f"Imported for {self.system}", "system": self.system}
        fight = {"combatants": {side: {"side": side, **keys} for side, keys in pair}}
        parts = [comments([*heading, *self.remarks]) + tomlkit.dumps(top)]
        parts.append(comments(["A first fight, to edit."]) + tomlkit.dumps(fight))
        remarks = list(self.remarks)
        for section, entries in self.sections.items():
            for name, (keys, own) in entries.items():
                parts.append(entry_text(section, name, keys, own))
                remarks += [f"{name}: {remark}" for remark in own]
        return Imported("\n".join(parts), tuple(names), tuple(remarks))


def entry_text(section: str, name: str, keys: Mapping[str, Any], remarks: list[str]) -> str:
    """Short tables stay on one line, and a list of tables has a line for each."""
    import tomlkit

    def inline(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        table = tomlkit.inline_table()  # left to itself, it has no space after its commas
        table.update(value)
        return table

    table = tomlkit.table()
    for key, value in keys.items():
        if isinstance(value, list):
            array = tomlkit.array()
            array.extend(map(inline, value))
            table[key] = array.multiline(len(array.as_string()) > 60)
        else:
            table[key] = value if len(str(value)) > 80 else inline(value)
    return comments(remarks) + tomlkit.dumps({section: {name: table}})


def comments(remarks: Iterable[str]) -> str:
    texts = ("".join(filter(str.isprintable, remark)) for remark in remarks)
    lines = (line for text in texts for line in textwrap.wrap(text, 98, subsequent_indent="  "))
    return "".join(f"# {line}\n" for line in lines)
