"""One adversary, as the keys of a template that any ship can be `like`."""

import re
from collections.abc import Iterator
from typing import Any

from sim.plugin.importing import Remarks
from sim.plugin.keys import match, plain, quote, typo_of
from sim.plugin.skills import skill_key
from sim.systems.vehicles.importers.adversaries.fields import Fields
from sim.systems.vehicles.importers.fleets import BUNDLED
from sim.systems.vehicles.loading.skill_list import CHARACTERISTICS, PILOTING, PRINTED, SKILLS

USUAL_GROUP, HIGHEST_RANK = 3, 10
RANKED = r"(.+?)(?::? (\d{1,2}))?"


def read_person(person: Fields) -> dict[str, Any]:
    scores, derived, remarks = (
        person.part("characteristics"),
        person.part("derived"),
        person.remarks,
    )
    keys: dict[str, Any] = {name: scores.whole(name, 1, 6, 2) for name in CHARACTERISTICS}
    # Only a nemesis has a strain threshold. The others take strain as wounds.
    threshold = "strain" if derived.left.get("strain") else "wounds"
    keys["strain_threshold"] = derived.whole(threshold, 1, 1000, 12)
    for holder, name in ((derived, "wounds"), (derived, "defense"), (person, "weapons")):
        holder.take(name)
    kind, skills = plain(person.text("type")), dict(skills_of(person))
    if kind == "minion" or (not kind and skills and set(skills.values()) == {None}):
        remarks.remark(f"guessed a group of {USUAL_GROUP} minions")
        if len(piloting := skills.keys() & PILOTING) == 1:
            remarks.remark(f"guessed that the group's {piloting.pop()} serves for any vehicle")
        keys |= {"minions": USUAL_GROUP, "group_skills": list(skills)}
    else:
        ranks = {name: remarks.whole(name, rank, 0, 5, 1) for name, rank in skills.items()}
        # One Piloting skill alone would stand for both.
        unlisted = dict.fromkeys(PILOTING, 0) if ranks.keys() & PILOTING else {}
        keys |= {"ranks": 0, "skills": unlisted | ranks}
    if kind == "nemesis":
        keys["important"] = True
    talents = talents_in([*person.listed("talents"), *person.listed("abilities")], remarks)
    return keys | ({"talents": talents} if talents else {})


def skills_of(person: Fields) -> Iterator[tuple[str, Any]]:
    """Each as it is printed, with its rank or None."""
    if isinstance(person.left.get("skills"), dict):
        pairs = list(person.take("skills").items())
    else:
        pairs = [split_rank(str(each)) for each in person.listed("skills")]
    seen = set()
    for written, rank in pairs:
        name = skill_named(written, person.remarks)
        if name in seen:
            person.remarks.remark(f"dropped the skill {quote(written)}: it is given twice")
        elif name:
            seen.add(name)
            yield name, rank


def split_rank(text: str) -> tuple[str, str | None]:
    found = re.fullmatch(RANKED, " ".join(text.split()))
    return (found[1], found[2]) if found else (text, None)


def skill_named(written: str, remarks: Remarks) -> str | None:
    bare = re.sub(rf"(?i) ?[(\[]({'|'.join(CHARACTERISTICS)})[)\]]", "", written)
    meant = SKILLS.meant_by(bare) or SKILLS.meant_by(
        typo_of(skill_key(bare), SKILLS.meanings) or ""
    )
    if not meant:
        remarks.remark(f"dropped the skill {quote(written)}: the rules lack it")
        return None
    if not SKILLS.meant_by(written):
        remarks.remark(f"guessed the skill {PRINTED[meant[0]]}, from {quote(written)}")
    return PRINTED[meant[0]]


def talents_in(listed: list[Any], remarks: Remarks) -> list[str]:
    talents: dict[str, str] = {}
    idle = []
    for each in listed:
        written, rank = split_rank(
            str(each.get("name", "")) if isinstance(each, dict) else str(each)
        )
        known = match(written, BUNDLED["talents"]) or typo_of(written, BUNDLED["talents"])
        if known and not match(written, [known]):
            remarks.remark(f"guessed the talent {known}, from {quote(written)}")
        name = known or re.sub(r"[,;|]", " ", written)[:60].strip()
        if known and rank:
            rank = str(remarks.whole(name, rank, 0, HIGHEST_RANK, 1))
        key = plain(re.sub(r"(?i)[ :(\[]+(ranks? |[x+])?\d\d?( ranks?)?[)\]]?$", "", name))
        if not name or key in talents:
            remarks.remark(f"dropped the talent {quote(str(each))}: it has no name of its own")
            continue
        talents[key] = f"{name} {rank}" if rank else name
        idle += [] if known else [name]
    if idle:
        remarks.remark(f"no effect, until [talents] gives one: {', '.join(idle)}")
    return list(talents.values())
