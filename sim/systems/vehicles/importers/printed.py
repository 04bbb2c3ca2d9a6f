"""Ships and people from stat blocks pasted as text, by way of the sw-adversaries site's form."""

import os
import re
from pathlib import Path
from typing import Any

from sim.plugin.importing import Block, Imported, blocks_in, items_in
from sim.systems.vehicles.importers.adversaries.importing import add_entry
from sim.systems.vehicles.importers.fleets import finished, new_draft

NUMBER = r"(?:[-+] ?)?\d{1,4}\b"
#: The labels of single numbers, by the site's name for each.
SHIP_SCORES = {
    "silhouette": "sil(?:houette)?",
    "speed": r"(?:max\.? )?speed",
    "handling": "handling",
}
SHIP_DERIVED = {
    "armor": "armou?r",
    "hull": r"(?:hull trauma|hull|ht)(?: threshold)?|htt",
    "system": r"(?:system strain|strain|ss)(?: threshold)?|sst",
    "massive": "massive",
}
PERSON_SCORES = {
    "brawn": "br(?:awn)?",
    "agility": "ag(?:i|ility)?",
    "intellect": "int(?:ellect)?",
    "cunning": "cun(?:ning)?",
    "willpower": "wil(?:l|lpower)?",
    "presence": "pr(?:es?|esence)?",
}
PERSON_DERIVED = {
    "soak": "soak(?: value)?",
    "wounds": r"(?:wounds?|w\.?)(?: threshold)|wounds?|wt",
    "strain": r"(?:strain|s\.?)(?: threshold)|strain|st",
}
ZONES = r"\(?f(?:ore)?[ /]+(?:p(?:ort)?[ /]+s(?:tarboard)?[ /]+)?a(?:ft)?\)?"
DEFENSE = rf"(?:m/r |melee/ranged )?def(?:en[sc]e)?\.?(?::? ?{ZONES})?"
#: The labels of text.
INFO = {
    "type": r"(?:hull|vehicle) type(?: ?/ ?class| ?/ ?model)?",
    "hyperdrive": "hyperdrive",
    "altitude": "(?:maximum )?altitude",
    "sensors": "sensors?(?: range)?",
    "complement": "(?:ship'?s )?compl[ei]ment|crew",
}
NO_PART = (
    r"manufacturer|navicomputer|(?:encumbrance|passenger)s?(?: capacity)?|consumables|backup"
    r"|(?:price|cost)(?: ?/ ?rarity)?|rarity|(?:customi[sz]ation )?hard ?points|equipment|gear"
)
LABELS = "|".join([*INFO.values(), NO_PART, "weapons?|skills|talents|abilities"])
ANY_SCORE = "|".join(
    [*(SHIP_SCORES | SHIP_DERIVED | PERSON_SCORES | PERSON_DERIVED).values(), DEFENSE]
)
ONCE = {
    "ship": (
        r"^sil(?:houette)?\b(?!(?: [a-z]+){5} \D*\.)|\bsilhouette:? \d\W+speed",
        *(rf"^(?:{each}) ?:" for each in (INFO["type"], "manufacturer", "hyperdrive")),
    ),
    "person": (r"^br(?:awn)?\b(?! [a-z]+ [a-z]+\.)|\bbrawn:? \d\W+agility",),
}
PROFILE = {
    "arc": r"(?:fire |firing )?arcs?:? (.*?)(?=;|, dam|$)",
    "damage": r"\bdam(?:age)?:? ?(\d+|-)",
    "critical": r"\bcrit(?:ical)?:? ?(\d+|-)",
    "range": r"\brange:? ?[\[(]?(\w+)[\])]?",
}
#: A weapon on a line of its own, with its profile after a colon or a dash.
WITHOUT_BRACKETS = (
    r"(?im)^([^()\n]{1,120}?)(?::| -) ((?:(?:fire |firing )?arcs?|damage)\b[^()\n]*?)\.?$"
)


def import_printed(*paths: str | os.PathLike[str]) -> Imported:
    draft = new_draft([])
    for block in blocks_in([Path(path) for path in paths], ONCE):
        name, *others = block.headings or [""]
        block.text = side_by_side("\n".join([*others, block.text]))
        entry = ship_in(block) if block.kind == "ship" else person_in(block, name)
        name = re.sub(r"(?i) ?[\[(](minion|rival|nemesis)[\])]", "", name)
        block.report_rest()
        add_entry(draft, entry | {"name": name}, Path(paths[0]), block)
    return finished(draft, "stat blocks as text")


def side_by_side(text: str) -> str:
    """A row of labels over a row of numbers, or a number over its label, becomes "label number"."""
    label = rf"\b(?:{ANY_SCORE})(?!\w)"
    if re.match(rf"(?i)\s*{NUMBER}\n{label}\n", text):
        return re.sub(rf"(?im)^([-+\d /]+)\n({label})$", r"\2 \1", text)

    def paired(rows: re.Match[str]) -> str:
        labels, values = re.findall(label, rows[1], re.IGNORECASE), rows[2].split()
        spare, pairs = len(values) - len(labels), []
        if spare < 0 or (spare and not re.search(DEFENSE, rows[1], re.IGNORECASE)):
            return rows[0].replace("\n", " ? ")  # so that no label takes another's number
        for each in labels:
            width = 1 + spare * bool(re.fullmatch(DEFENSE, each, re.IGNORECASE))
            pairs.append(f"{each} {'/'.join(values[:width])}")
            del values[:width]
        return "\n".join(pairs)

    return re.sub(rf"(?im)^({label}(?: {label})+)\n+([-+\d /]+)$", paired, text)


def numbers(block: Block, labels: dict[str, str]) -> dict[str, str]:
    """The first of a row of numbers is not known to be that of the last label above it."""
    found = {
        name: block.value(rf"\b(?:{label}):?\s?({NUMBER})(?![./,]\d| [-+\d ]+$)")
        for name, label in labels.items()
    }
    return {name: value for name, value in found.items() if value}


def text_after(block: Block, label: str) -> str | None:
    """To the end of its line, or to the next label on it. A column may have wrapped its end."""
    wrapped = r"(?:(?<!\.)\n(?-i:[a-z])[^:\n]*\.$)?"
    end = rf"$|\b(?:{LABELS}) ?:|[.;] (?:{ANY_SCORE}):? ?[-+\d]"
    return block.value(rf"\b(?:{label}) ?:(.*?{wrapped})(?={end})")


def ship_in(block: Block) -> dict[str, Any]:
    block.text = re.sub(WITHOUT_BRACKETS, r"\1 (\2)", block.text)
    weapons = block.section("weapons?", f"{LABELS}|{ANY_SCORE}") or ""
    info = {name: text_after(block, label) for name, label in INFO.items()}
    while text_after(block, NO_PART) is not None:
        pass
    defense = defense_in(block)
    return {
        "characteristics": dict.fromkeys(SHIP_SCORES) | numbers(block, SHIP_SCORES),
        "derived": numbers(block, SHIP_DERIVED) | {"defense": defense},
        "info": info,
        "weapons": weapons_in(weapons, block),
    }


def defense_in(block: Block) -> dict[str, str]:
    points = r"[\d-](?: ?[/ ] ?[\d-]){3}|[\d-] ?[/ ] ?[\d-]"
    if row := block.value(rf"\b{DEFENSE}:?\s?({points})(?![\d/])"):
        values = re.findall(r"[\d-]", row)
        zones = ("fore", "port", "starboard", "aft") if len(values) == 4 else ("fore", "aft")
        return dict(zip(zones, values, strict=True))
    word = "def(?:en[sc]e)?"
    named = rf"(?:\b{word}:? \(?)?\b(fore|port|starboard|aft)\)?(?: {word})?:? ?([\d-])(?!\w)"
    return {found[1].lower(): found[2] for found in block.take_all(named)}


def weapons_in(text: str, block: Block) -> list[dict[str, Any]]:
    weapons, end = [], 0
    for found in re.finditer(r"\((?:[^()]|\([^()]*\))*\)", text):
        profile = Block(text=found[0][1:-1])
        weapon: dict[str, Any] = {name: profile.value(each) for name, each in PROFILE.items()}
        if weapon["damage"] or weapon["range"]:
            name, end = text[end : found.start()].strip(" .,;"), found.end()
            weapons.append(weapon | {"name": name, "qualities": items_in(profile.text)})
    block.unplaced(re.sub(r"(?i)^none\b", "", text[end:]))
    return weapons


def person_in(block: Block, name: str) -> dict[str, Any]:
    lists = {
        each: block.section(each, f"{LABELS}|{ANY_SCORE}") or ""
        for each in ("skills", "talents", "abilities")
    }
    for label in ("equipment|gear", "weapons?"):
        block.section(label, f"{LABELS}|{ANY_SCORE}")
    block.take(rf"\b{DEFENSE}:?\s?\d(?: ?[/ ] ?\d)?")
    kind = re.search(r"(?i)[\[(](minion|rival|nemesis)[\])]", name)
    skills, talents, abilities = (
        items_in(text.rstrip("."), outside_brackets=True) for text in lists.values()
    )
    return {
        "type": kind[1] if kind else block.value(r"^[\[(]?(minion|rival|nemesis)[\])]?$"),
        "characteristics": dict.fromkeys(PERSON_SCORES) | numbers(block, PERSON_SCORES),
        "derived": numbers(block, PERSON_DERIVED),
        "skills": [each for each in skills if each.lower() != "none"],
        # What follows a talent in brackets is its description.
        "talents": [
            each.partition("(")[0] for each in (*talents, *abilities) if each.lower() != "none"
        ],
    }
