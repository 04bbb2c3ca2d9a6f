"""A character or a minion group as it will be played, for `check`."""

from events.fate.aspects import FatePoints
from events.fate.sheets import NO_CAP, NOTHING, Character, Skill, Track, Weapon
from sim.plugin import Scene, spoken
from sim.plugin.keys import Place
from sim.systems.fate.loading.characters import listed_ratings
from sim.systems.fate.loading.gear import RANGES, FateEntrant, FateSetup
from sim.systems.fate.loading.skill_list import TableSkills, table_skills


def describe(setup: FateSetup, scene: Scene, who: int) -> dict[str, str]:
    each, character, skills = setup.entrants[who], scene.row(Character, who), table_skills(setup)
    names = [name.replace("_", " ") for name in skills.order]
    listed = sorted(listed_ratings(skills, each).items(), key=lambda pair: (-pair[1], pair[0]))
    tracks = (f"{spoken(track)} {character.tracks[track]}" for track in Track)
    armor = zip(map(spoken, RANGES), character.armor, strict=True)
    lines = {
        "skills": ", ".join(f"{names[skill]} {rating:+}" for skill, rating in listed),
        "read as": readings(skills, each),
        "minions": f"{character.members} of quality {character.quality}" * bool(character.quality),
        "boxes": "" if character.quality else ", ".join(tracks),
        "defense": f"{total(character, Skill.DEFENSE):+}",
        "armor": ", ".join(f"{kind} {bonus:+}" for kind, bonus in armor if bonus),
    }
    for row in character.weapons:
        weapon = scene.row(Weapon, row)
        lines[f"attack, {scene.word('weapons', weapon.name)}"] = weapon_text(
            scene, character, weapon
        )
    words = (f"{spoken(skill)} {total(character, skill):+}" for skill in character.social_attacks)
    return lines | {
        "social attacks": ", ".join(words),
        "aspects": "; ".join(each.keys.aspects),
        "fate points": str(scene.row(FatePoints, who).left),
    }


def total(character: Character, skill: Skill) -> int:
    return character.ratings[skill] + character.modifiers[skill]


def readings(skills: TableSkills, each: FateEntrant) -> str:
    """What other games' names were taken for."""
    written = each.keys.skills
    told = [
        f"{name} as {' and '.join(skills.names.meant_by(name)).replace('_', ' ')}"
        for name in written
        if skills.is_foreign(name)
    ]
    rated = skills.by_skill(dict.fromkeys(written, 0), Place())
    borrowed = Skill.DEFENSE in listed_ratings(skills, each).keys() - rated
    return ", ".join(told + ["Athletics as defense too"] * borrowed)


def weapon_text(scene: Scene, character: Character, weapon: Weapon) -> str:
    parts = [f"{spoken(weapon.skill)} {total(character, weapon.skill) + weapon.modifier:+}"]
    parts += [f"range {weapon.range}"] * bool(weapon.range)
    parts += [f"at most {weapon.most_shifts} in shifts"] * (weapon.most_shifts != NO_CAP)
    parts += [f"shots {weapon.shots}"] * bool(weapon.shots)
    if weapon.poison != NOTHING:
        parts.append(scene.word("poisons", weapon.poison))
    return ", ".join(parts)
