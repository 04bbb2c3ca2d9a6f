"""A stat block's lines of attacks and of armor, as entries of `[weapons]` and `[armor]`."""

import re
import tomllib
from typing import Any

from sim.plugin.importing import Block, Draft, Remarks, items_in
from sim.plugin.keys import match, quote
from sim.plugin.skills import skill_key
from sim.systems.alternity.importers.skills import Listed, broad_of
from sim.systems.alternity.loading.keys import GEAR_FILE, MOST_WEAPONS
from sim.systems.alternity.loading.notation import ArmorDie, Damage, Ranges

BUNDLED = tomllib.loads(GEAR_FILE.read_text(encoding="utf-8"))
CODE = r"\d{0,2}d\d{1,2}(?: ?[-+] ?\d{1,2})? ?[swm]\b"
DAMAGE = rf"(?<![\w+])({CODE}(?: ?/ ?{CODE}){{2}})"
TRIPLE = r"(?<![\d/])(\d{1,4}) ?/ ?(\d{1,4}) ?/ ?(\d{1,4})(?![\d/])(?: ?m\b)?"
#: What a weapon's name tells of its skill. The first that fits counts.
SKILL_WORDS = {
    "power_martial_arts": r"power (?:martial|ma\b)",
    "defensive_martial_arts": "defensive",
    "indirect_fire": "indirect|launcher|mortar",
    "direct_fire": r"\bdirect|(?<!sub)machine ?gun|cannon",
    "throw": "throw|grenade|javelin|shuriken",
    "crossbow": "crossbow",
    "flintlock": "flintlock|musket",
    "smg": r"\bsmg|submachine",
    "shotgun": "shotgun",
    "rifle": "rifle|carbine",
    "pistol": "pistol|revolver",
    "bow": r"bow\b",
    "sling": "sling",
    "powered": "powered|chainsword|stun baton|gravmace|star sword",
    "blade": r"blade|knife|sword|dagger|axe\b|cutlass|sab(?:er|re)|spear|katana|rapier",
    "bludgeon": r"bludgeon|club|baton|mace|staff|hammer|\bbat\b",
    "natural": "natural|claw|bite|talon|tail|horn|tentacle",
    "melee_combat": "unarmed|brawl|fist|punch",
}
UNARMED = ("melee_combat", "natural", "power_martial_arts", "defensive_martial_arts")
CLOSE = (*UNARMED, "blade", "bludgeon", "powered")
#: For a ranged weapon whose line gives no range.
USUAL_RANGES = {
    "pistol": "8/16/60",
    "smg": "10/20/80",
    "shotgun": "6/12/30",
    "rifle": "80/160/400",
    **dict.fromkeys(("bow", "crossbow", "flintlock", "sling"), "50/100/250"),
    "direct_fire": "100/400/1000",
    "indirect_fire": "50/200/350",
}
DIE = r"(?:\d{0,2}d\d{1,2}(?: ?[-+] ?\d{1,2})?|[-+]?\d{1,2})"
ARMOR_FORMS = (
    rf"({DIE}) ?\(?li\)?[ ,;/]*({DIE}) ?\(?hi\)?[ ,;/]*({DIE}) ?\(?en\b\)?",
    rf"\bli:? ?({DIE})[ ,;/]*hi:? ?({DIE})[ ,;/]*en:? ?({DIE})",
    rf"(?<![\d/])({DIE}) ?/ ?({DIE}) ?/ ?({DIE})(?![\w/])",
)
ARMOR_LINE = r"^.*(?:\barmou?r\b|\bshield\b|\d ?\(?li\b.*\d ?\(?hi\b|\bli:? ?\d?d\d).*$"
MOST_LAYERS = 4


def bundled_like(name: str, section: str) -> str | None:
    """The entry with the same words in any order: "Pistol, 9mm charge"."""
    words = set(skill_key(name).split("_"))
    fitting = (each for each in BUNDLED[section] if set(skill_key(each).split("_")) <= words)
    return max(fitting, key=len, default=None)


def take_attacks(block: Block, listed: Listed, draft: Draft) -> list[str]:
    """Those with a weapon come first, since the first is in hand."""
    armed: list[str] = []
    unarmed: list[str] = []
    for line in list(block.take_all(rf"^.*?{DAMAGE}.*$")):
        attack = Block(text=re.sub(r"(?i)^(?:attacks?|weapons?): ?", "", line[0]))
        name = re.split(rf"(?i){TRIPLE}|{DAMAGE}|\bpersonal\b", attack.text)[0]
        attack.text, name = attack.text.removeprefix(name), name.strip(" :,(") or "weapon"
        try:
            keys = weapon_in(attack, name, listed)
        except ValueError as error:
            block.remark(f"dropped the attack {quote(line[0])}: {error}")
            continue
        if len(armed) + len(unarmed) == MOST_WEAPONS - 2:  # room for martial arts
            block.remark(f"dropped the attack {quote(name)}: a sheet has no room for more")
            continue
        attack.report_rest()
        block.add(name, attack)
        (unarmed if keys["skill"] in UNARMED else armed).append(entry(draft, "weapons", name, keys))
    named, room = take_named(block), MOST_WEAPONS - 2 - len(armed) - len(unarmed)
    for name in named[room:]:
        block.remark(f"dropped the attack {quote(name)}: a sheet has no room for more")
    return armed + named[:room] + unarmed


def take_named(block: Block) -> list[str]:
    """Bundled weapons that are listed by name alone."""
    found: dict[str, None] = {}
    for name in items_in(block.value(r"^(?:attacks?|weapons?): ?(\S.*)$") or ""):
        like = match(name.strip("."), BUNDLED["weapons"])
        if like and skill_key(BUNDLED["weapons"][like]["skill"]) not in UNARMED:
            found[like] = None
        elif name.lower() != "none":
            block.remark(f"dropped the weapon {quote(name)}: it has no damage, and is not bundled")
    return list(found)


def entry(draft: Draft, section: str, name: str, keys: dict[str, Any]) -> str:
    """Blocks that print the same line share one."""
    for known, (same, _) in draft.sections.get(section, {}).items():
        if same == keys and known.startswith(name):
            return known
    is_taken = draft.is_taken(section, name)
    return draft.add(section, f"{name}, as printed" if is_taken else name, keys, Remarks())


def weapon_in(attack: Block, name: str, listed: Listed) -> dict[str, Any]:
    damage = str(attack.value(DAMAGE)).replace(" ", "")
    Damage.parse(damage)
    blast = attack.take(rf"\b(?:blast|radius):? ?{TRIPLE}")
    triples = [tuple(map(int, found.groups())) for found in attack.take_all(TRIPLE)]
    scores = [each[0] for each in triples if each[0] > each[2]]
    ranges = ["/".join(map(str, each)) for each in triples if each[0] <= each[2]]
    like = bundled_like(name, "weapons")
    skill = skill_of(f"{name} {attack.text}", bool(ranges), attack)
    keys: dict[str, Any] = {"skill": skill, "damage": damage}
    if form := attack.value(r"\b((?:li|hi|en)(?: ?/ ?[oga])?)\b"):
        keys["type"] = form
    elif not like:
        attack.remark("guessed low impact: it has no type")
    if skill in CLOSE:
        attack.take(r"\bpersonal\b")
        attack.unplaced(" ".join(ranges))
    else:
        keys |= ranged_keys(attack, skill, like, ranges, blast)
        is_same_kind = like and skill_key(BUNDLED["weapons"][like]["skill"]) == skill
        if like and is_same_kind:
            lent = BUNDLED["weapons"][like].items()
            own = {"form", "firepower"} if "type" in keys else set()
            own |= {"modes"} if blast else set()
            taken = {key: value for key, value in lent if key not in {*keys, *own}}
            keys |= taken
            if taken:
                attack.remark(f"took {', '.join(taken)} from the bundled {like}")
        remark_on_gaps(name, keys, attack)
    if skill in CLOSE or (skill == "throw" and "blast" not in keys):
        keys["includes_strength"] = True
    match_score(skill, scores[0] if scores else None, listed, attack)
    return keys


def remark_on_gaps(name: str, keys: dict[str, Any], remarks: Remarks) -> None:
    """A stat block's line leaves out what the weapon tables say."""
    if "blast" not in keys and re.search(r"(?i)grenade|bomb|mortar", name):
        remarks.remark("guessed that it hits one target: it has no blast, such as 2/4/6")
    if "modes" not in keys and keys["skill"] in ("rifle", "smg", "direct_fire"):
        remarks.remark("guessed single shots only: it has no modes, such as F/B/A")


def ranged_keys(
    attack: Block, skill: str, like: str | None, ranges: list[str], blast: re.Match[str] | None
) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    if ranges:
        Ranges.parse(ranges[0])
        keys["range"] = ranges[0]
        attack.unplaced(" ".join(ranges[1:]))
    elif skill != "throw" and not like:
        keys["range"] = USUAL_RANGES[skill]
        attack.remark(f"guessed the range {keys['range']}: it has none")
    if blast:
        keys["blast"] = "/".join(blast.groups())
    if skill not in ("throw", "indirect_fire") and not blast:
        if modes := attack.value(r"(?-i:(?<![\w/])(F/?B/?A|F/?[BA]|B/?A|F)(?![\w/]))"):
            keys["modes"] = modes
        if shots := attack.value(r"\b(?:clip(?: size)?|shots|ammo):? ?(\d+)"):
            keys["shots"] = attack.whole("shots", shots, 1, 10_000, 1)
    return keys


def skill_of(words: str, has_range: bool, remarks: Remarks) -> str:
    skill = next((each for each, said in SKILL_WORDS.items() if re.search(said, words, re.I)), None)
    if skill in CLOSE and skill not in UNARMED and has_range:
        skill = "throw"
    if skill is None:
        skill = "pistol" if has_range else "bludgeon"
        remarks.remark(f"guessed the skill {skill}: its name tells of none")
    return skill


def match_score(skill: str, score: int | None, listed: Listed, remarks: Remarks) -> None:
    """The list of skills comes first. An attack's score stands in where that lacks the skill."""
    ability, is_martial = listed.ability(skill), skill.endswith("martial_arts")
    if listed.has(skill):
        if score not in (None, listed.score(skill)):
            remarks.remark(f"dropped its score {score}: {skill} has {listed.score(skill)}")
    elif is_martial or score not in (None, ability, ability // 2):
        listed.add_score(skill, score or ability + 1)
    elif score == ability:
        listed.add_rank(broad_of(skill), 1)
    elif score and listed.has(broad := broad_of(skill)):
        remarks.remark(f"dropped its score {score}: {broad} has {listed.score(broad)}")


def take_armor(block: Block, draft: Draft) -> list[str]:
    worn: list[str] = []
    for line in list(block.take_all(ARMOR_LINE)):
        armor = Block(text=re.sub(r"(?i)^defen[sc]es?: ?", "", line[0]))
        dice = next(filter(None, map(armor.take, ARMOR_FORMS)), None)
        name, _, rest = armor.text.partition("\n")
        name = re.sub(r"(?i)^armou?r:", "", name).strip(" :,.(")
        like = bundled_like(name, "armor")
        if dice and len(worn) < MOST_LAYERS and (keys := armor_keys(dice, name, like, block)):
            worn.append(entry(draft, "armor", name or "armor", keys))
            block.unplaced(rest)
        elif like and not dice:
            worn.append(like)
        elif name.lower() != "none":
            block.unplaced(line[0])
    return worn


def armor_keys(
    dice: re.Match[str], name: str, like: str | None, remarks: Remarks
) -> dict[str, Any]:
    """Empty where the dice are no armor's."""
    keys: dict[str, Any] = dict(zip(("li", "hi", "en"), dice.groups(), strict=True))
    try:
        is_flat = not sum(ArmorDie.parse(each).dice.count for each in keys.values())
    except ValueError:
        return {}
    if like:
        return dict(BUNDLED["armor"][like] | keys)
    remarks.remark(f"guessed that {name or 'its armor'} has no penalty and ordinary toughness")
    return keys | ({"shield": True} if is_flat and "shield" in name.lower() else {})
