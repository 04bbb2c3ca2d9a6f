"""A character as it will be played, for `check`."""

from typing import Any

from events.alternity.actions import LastResorts
from events.alternity.attacks import Stance
from events.alternity.sheets import METRE, Armor, Character, Check, Dice, Weapon
from events.alternity.terms import Form, Pace
from sim.plugin import Scene, Setup, spoken
from sim.plugin.keys import Place
from sim.systems.alternity.loading.skill_list import PSIONIC, TREE
from sim.systems.alternity.loading.skills import Training, read_training
from sim.systems.alternity.loading.table_skills import FIGHTING

FORMS = ("LI", "HI", "En")


def describe(setup: Setup[Any, Any], scene: Scene, who: int) -> dict[str, str]:
    keys, character = setup.entrants[who].keys, scene.row(Character, who)
    stance = scene.row(Stance, who)
    close = scene.row(Weapon, stance.held).str_resistance
    ranged = character.armor.dex_resistance[stance.mode]
    boxes = (character.stun, character.wound, character.mortal, character.fatigue)
    paces = sorted({Pace.WALK, *character.paces[stance.mode]}, reverse=True)
    lines = {
        "abilities": ", ".join(f"{name[:3].upper()} {getattr(keys, name)}" for name in TREE),
        "durability": "/".join(map(str, boxes)),
        "action check": f"{scores(character.action_check)}, actions {character.actions}, "
        f"last resorts {scene.row(LastResorts, who).left}",
        "move": ", ".join(f"{spoken(pace)} {metres(character.rates[pace])}" for pace in paces),
        "resistance": f"melee {close:+}, ranged {ranged:+}, will {character.wil_resistance:+}",
        "armor": armor_text(character.armor, stance.mode),
    }
    for row in character.weapons:
        weapon = scene.row(Weapon, row)
        lines[f"attack, {scene.word('weapons', weapon.name)}"] = weapon_text(weapon)
    return lines | skill_lines(read_training(setup, keys, Place()))


def scores(check: Check) -> str:
    text = f"{check.score}/{check.score // 2}/{check.score // 4}"
    return f"{text} at {check.step:+}" if check.step else text


def metres(centimetres: int) -> str:
    return f"{centimetres / METRE:g}"


def dice_text(dice: Dice, bonus: int = 0) -> str:
    plus = dice.bonus + bonus
    if not dice.count:
        return str(plus)
    return f"{dice.count if dice.count > 1 else ''}d{dice.sides}{f'{plus:+}' * (plus != 0)}"


def weapon_text(weapon: Weapon) -> str:
    bonus = weapon.strength_bonus + weapon.rank_bonus
    damage = "/".join(
        dice_text(code.dice, bonus) + spoken(code.severity)[0] for code in weapon.damage
    )
    added = {"STR": weapon.strength_bonus, "rank": weapon.rank_bonus}
    if why := " and ".join(f"{points:+} for {cause}" for cause, points in added.items() if points):
        damage += f" (with {why})"
    parts = [f"{spoken(weapon.skill)} {scores(weapon.attack)}", damage]
    parts.append(f"{FORMS[weapon.form]}/{spoken(weapon.firepower)[0].upper()}")
    for label, lengths in (("range", weapon.ranges), ("blast", weapon.radii)):
        parts += [f"{label} {'/'.join(map(metres, lengths))}"] * bool(lengths)
    modes = [spoken(style.move) for style in weapon.styles if style.shots > 1]
    return ", ".join([*parts, *modes])


def armor_text(armor: Armor, mode: int) -> str:
    parts = [
        ", ".join(f"{dice_text(layer[form])} {FORMS[form]}" for form in Form)
        for layer in armor.layers
    ]
    parts += [f"shield {'/'.join(map(str, armor.shield))}"] * any(armor.shield)
    parts += [f"{spoken(armor.toughness)} toughness"] * bool(armor.toughness)
    parts += [f"penalty {armor.penalties[mode]:+}"] * bool(armor.penalties[mode])
    return "; ".join(parts)


def skill_lines(training: Training) -> dict[str, str]:
    groups: dict[str, list[str]] = {"skills": [], "for tasks": [], "psionic, no effect": []}
    broad_of = training.skills.broad_of
    held = {*training.broad, *training.ranks}
    for skill in sorted(held, key=lambda name: (broad_of(name), name != broad_of(name), name)):
        label = "skills" if skill in FIGHTING else "for tasks"
        groups["psionic, no effect" if broad_of(skill) in PSIONIC else label].append(
            f"{skill.replace('_', ' ')} {training.named_check(skill).score}"
        )
    return {label: ", ".join(skills) for label, skills in groups.items()}
