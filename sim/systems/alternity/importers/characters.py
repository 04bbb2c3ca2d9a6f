"""Each stat block, as a template with its own weapons and armor."""

import os
import re
from pathlib import Path
from typing import Any

from sim.plugin.importing import Block, Draft, Imported, blocks_in, items_in
from sim.plugin.keys import Notation, plain
from sim.systems.alternity.importers.gear import BUNDLED, take_armor, take_attacks
from sim.systems.alternity.importers.skills import Listed, read_skills
from sim.systems.alternity.loading.derived import resistance_modifier
from sim.systems.alternity.loading.notation import Durability, MoveLine, Score
from sim.systems.alternity.loading.skill_list import TREE

HEADING = (
    "Imported from stat blocks as text. The comments say what was dropped or guessed;"
    " `battlefold check` shows each sheet as it will be played.",
    'To use these in another scenario: rosters = [{ file = "THIS FILE", side = "crew",'
    ' take = ["NAME"] }]',
)
ONCE = {"character": (r"\bstr(?:ength)?:? ?(?:\d\d?\b(?![/+])|dex)", r"^durability\b")}
SPECIES = r"\b(human|fraal|mechalus|sesheyan|t'?sa|weren)\b"
PROFESSION = r"\b(combat spec|free agent|diplomat|tech op|mindwalker|nonprofessional)\b(?:ialist)?"
LEVEL = r"\blevel:? \d+|\b\d+(?:st|nd|rd|th)[ -]level|\b(?:fe)?male\b"
LABELS = (
    r"attacks?|weapons?|defen[sc]es?|armou?r|(?:psionic )?skills|psionics|perks?|flaws?"
    r"|move(?:ment)?|(?:signature )?(?:equipment|gear)|durability|action check|last resorts?"
    r"|mutations|cyber\w*|description|background|notes?|motivation|special abilities"
)
PACES = r"(?:sprint|run|walk|easy swim|swim|glide|fly)"
RATE = rf"[ ,;/]*(?:{PACES}:? ?\(?\d+\)?(?: ?m\b)?|\d+(?: ?m)? {PACES})"
MOVE = rf"\bmove(?:ment)?:?((?:{RATE})+| ?\d+(?: ?/ ?\d+){{2,6}})"
RESISTED = {"melee": "str", "ranged": "dex"}
RESISTANCE = (
    r"([-+]?\d|no) (?:steps? )?(?:resistance modifier |rm |res\.? mod\.? )?vs\.? "
    r"(melee|ranged)(?: attacks)?"
)


def import_characters(*paths: str | os.PathLike[str]) -> Imported:
    draft = Draft("alternity")
    for section, entries in BUNDLED.items():
        draft.reserve(section, entries)
    draft.sections["templates"] = {}
    for block in blocks_in([Path(path) for path in paths], ONCE):
        name, keys = read_character(block, draft)
        block.report_rest()
        draft.add("templates", name, keys, block)
    names = draft.names("templates")
    return draft.finish(HEADING, [{"like": name} for name in (names * 2)[:2]], names)


def read_character(block: Block, draft: Draft) -> tuple[str, dict[str, Any]]:
    name, keys = read_title(block)
    lists = {
        key: block.section(label, LABELS)
        for key, label in (("perks", "perks?"), ("flaws", "flaws?"))
    }
    powers, skills = (block.section(each, LABELS) for each in ("psionic skills|psionics", "skills"))
    abilities, resistance = read_abilities(block)
    keys |= {ability[:3]: score for ability, score in abilities.items()} | read_derived(block)
    listed = Listed(abilities, block)
    read_skills(f"{skills or ''}; {powers or ''}", listed)
    for found in block.take_all(RESISTANCE):
        resistance[RESISTED[found[2].lower()]] = 0 if found[1].isalpha() else int(found[1])
    keys |= {"resistance": resistance, "weapons": take_attacks(block, listed, draft)}
    keys |= {"armor": take_armor(block, draft)}
    keys |= {key: names_in(text or "") for key, text in lists.items()}
    keys |= {"skills": listed.ranks, "scores": listed.scores}
    list(
        block.take_all(
            r"^(?:attacks?|weapons?|defen[sc]es?)(?: (?:score|range|damage|type|notes))*:?$"
        )
    )
    if not skills:
        block.remark("guessed that it has no skills but those of its attacks: it lists none")
    return name, {key: value for key, value in keys.items() if value not in ([], {})}


def read_title(block: Block) -> tuple[str, dict[str, Any]]:
    """The name, and the species and profession that stand with it or under it."""
    inline = block.value(r"\A([^\n:]{1,60}):(?= str)")
    name, *others = (inline, *block.headings) if inline else block.headings or [""]
    title = Block(text=re.sub(r"(?i)\b(species|race|profession|gender) ?:", "", "\n".join(others)))
    for label in ("species", "profession"):
        title.text += "\n" + (block.value(rf"\b{label}: ?([^\n,;]*?)(?=$|[,;]| \w+:)") or "")
    keys = {}
    for key, pattern in (("species", SPECIES), ("profession", PROFESSION)):
        if found := title.take(pattern) or re.search(pattern, name, re.IGNORECASE):
            keys[key] = found[1].lower()
    list(title.take_all(LEVEL))
    block.unplaced(" ".join(title.text.split()))
    if "profession" not in keys:
        block.remark("guessed no profession: it names none")
    return re.split(rf"(?i),? [(-]? ?(?={LEVEL})", name)[0], keys


def read_abilities(block: Block) -> tuple[dict[str, int], dict[str, int]]:
    """The scores, and the resistance modifiers beside them that are not the usual ones."""
    names = "|".join(f"{ability}|{ability[:3]}" for ability in TREE)
    if table := block.take(rf"^((?:(?:{names}) ?){{6}})\n+((?:\d+ ?){{6}})$"):
        pairs = zip(table[1].split(), table[2].split(), strict=False)
        block.text += "".join(f"\n{name} {score}" for name, score in pairs)
    scores, resistance = {}, {}
    for ability in TREE:
        modifier = r"(?: ?[\[(]([-+]?\d)[\])]| ([-+]\d)\b(?! (?:steps?|res|rm|vs)))?"
        found = block.take(rf"\b(?:{ability}|{ability[:3]}):? ?(\d\d?)\b{modifier}")
        scores[ability] = block.whole(ability[:3].upper(), found and found[1], 1, 30, 10)
        printed = found and (found[2] or found[3])
        resists = ability in ("strength", "dexterity", "will")
        if printed and resists and int(printed) != resistance_modifier(scores[ability]):
            resistance[ability[:3]] = int(printed)
    return scores, resistance


def read_derived(block: Block) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    printed: dict[str, tuple[str, type[Notation]]] = {
        "durability": (r"\bdurability:? ?(\d+(?: ?/ ?\d+){2,3})", Durability),
        "action_check": (r"\baction check(?: score)?:? ?(\d+\+?(?: ?/ ?\d+){0,3})", Score),
        "move": (MOVE, MoveLine),
    }
    for key, (pattern, notation) in printed.items():
        if text := block.value(pattern):
            try:
                notation.parse(text)
                keys[key] = text
            except ValueError as error:
                block.remark(f"dropped {key.replace('_', ' ')}, so it is derived: {error}")
    block.take(r"\breaction score:? ?\w+ ?/ ?\d")  # it sums up the action check and the actions
    for key, label, low, high in (
        ("actions", r"(?:#|no\. of |\b)actions(?: per round| ?/ ?round)?", 1, 4),
        ("last_resorts", r"\blast resorts?(?: points)?", 0, 10),
    ):
        if text := block.value(rf"{label}:? ?(\d+)") or block.value(rf"\b(\d) {label}"):
            keys[key] = block.whole(key.replace("_", " "), text, low, high, low)
    return keys


def names_in(text: str) -> list[str]:
    """What follows a perk in brackets is its description or its cost."""
    names = (
        re.split(r"[(\[]", each)[0].strip(" .") for each in items_in(text, outside_brackets=True)
    )
    return list(
        {plain(name): name for name in names if plain(name) not in ("", "_", "none")}.values()
    )
