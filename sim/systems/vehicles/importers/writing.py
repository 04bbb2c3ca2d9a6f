"""Imported ships, as a commented scenario."""

import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

import tomlkit

#: A stat block's keys, and all that was dropped or guessed about it.
Entry = tuple[dict[str, Any], list[str]]


def scenario_text(ships: Mapping[str, Entry], remarks: Iterable[str]) -> str:
    """The remarks head the file, and the first two ships are set to fight."""
    document = tomlkit.document()
    add_comments(document, remarks)
    document.update(name="Imported vehicles", system="vehicles")
    document.add(tomlkit.nl())
    add_comments(document, ["A first fight, to edit."])
    sides = zip(("red", "blue"), [*ships] * 2, strict=False)
    document["combatants"] = {side: {"side": side, "ship": name} for side, name in sides}
    document["ships"] = section_of(ships)
    return tomlkit.dumps(document)


def section_of(entries: Mapping[str, Entry]) -> Any:
    section = tomlkit.table(is_super_table=True)
    for name, (keys, remarks) in entries.items():
        table = tomlkit.table()
        add_comments(table, remarks)
        for key, value in keys.items():
            table[key] = one_to_a_line(value) if isinstance(value, list) else value
        section[name] = table
    return section


def one_to_a_line(values: list[Any]) -> Any:
    array = tomlkit.array()
    for value in values:
        if isinstance(value, dict):  # left to itself, it has no space after its commas
            keys, value = value, tomlkit.inline_table()
            value.update(keys)
        array.append(value)
    return array.multiline(bool(values))


def add_comments(holder: Any, remarks: Iterable[str]) -> None:
    for remark in remarks:
        for line in textwrap.wrap(
            "".join(filter(str.isprintable, remark)), 98, subsequent_indent="  "
        ):
            holder.add(tomlkit.comment(line))
