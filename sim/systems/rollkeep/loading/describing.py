"""A character as it will be played, for `check`."""

from events.rollkeep.notes import Pool
from events.rollkeep.sheets import Check, Fighter, Knack, Options, Weapon
from sim.plugin import Scene, spoken
from sim.systems.rollkeep.loading.characters import RollkeepSetup, read_character
from sim.systems.rollkeep.loading.knacks import added_up
from sim.systems.rollkeep.loading.notation import show_pool, show_shift
from sim.systems.rollkeep.rules.dice import take_up


def describe(setup: RollkeepSetup, scene: Scene, who: int) -> dict[str, str]:
    character, fighter = read_character(setup, setup.entrants[who]), scene.row(Fighter, who)
    tests = (
        f"{spoken(check)} {thrown(scene, scene.row(Knack, fighter.knacks + check).pool)}"
        for check in Check
    )
    lines = {
        "abilities": ", ".join(
            f"{spoken(ability)} {score}" for ability, score in character.abilities.items()
        ),
        "wound bands end at": ", ".join(map(str, fighter.band_limits)),
        "defense": f"{fighter.defense} to hit, dodge +{fighter.dodge}, armor {fighter.armor}",
        "speed": f"{fighter.speed} m",
    }
    for row in range(fighter.unarmed, fighter.last_weapon + 1):
        weapon = scene.row(Weapon, row)
        lines[f"attack, {scene.word('weapons', weapon.name)}"] = weapon_text(scene, weapon)
    return lines | {
        "tests": ", ".join(tests),
        "skills": ", ".join(f"{skill} {rank}" for skill, rank in character.ranks.items()),
        "traits": ", ".join(f"{name} {points:+}" for name, points in character.traits.items()),
    }


def thrown(scene: Scene, pool: Pool) -> str:
    return show_pool(take_up(pool, scene.row(Options).ten_dice_rule, True))


def weapon_text(scene: Scene, weapon: Weapon) -> str:
    knack, added = scene.row(Knack, weapon.knack), weapon.damage_adjustments
    damage = thrown(scene, added_up(weapon.damage, added)) if weapon.damage.kept else "none"
    why = " and ".join(
        f"{show_shift(each.dice.rolled, each.dice.kept)} for {spoken(each.reason)}"
        for each in added
    )
    parts = [
        f"{scene.word('skills', knack.skill)} {thrown(scene, knack.pool)}",
        f"damage {damage}" + f" (with {why})" * bool(why),
        "melee" if weapon.melee else f"range {weapon.range}",
    ]
    return ", ".join(parts + [f"shots {weapon.shots}"] * bool(weapon.shots))
