"""From a scenario's keys to roll-and-keep's rows of the start state."""

from collections import defaultdict
from typing import Any

from events.rollkeep import sheets
from events.rollkeep.nerves import Nerve
from events.rollkeep.sheets import (
    NO_WEAPON,
    UNLIMITED,
    Ability,
    Fighter,
    Knack,
    Options,
    Traits,
    Weapon,
)
from events.rollkeep.stances import Stance
from events.rollkeep.weapons import Hand, Magazine
from events.rollkeep.wounds import Band, Body
from sim.plugin import State, conditions, evolve, turn_rows
from sim.plugin.conditions import Translation
from sim.plugin.keys import match
from sim.systems.rollkeep.loading.characters import Character, RollkeepSetup, read_character
from sim.systems.rollkeep.loading.creation import check_price, remark_on_custom_skills
from sim.systems.rollkeep.loading.ground import ground_of, position_of
from sim.systems.rollkeep.loading.knacks import check_knacks, circumstances
from sim.systems.rollkeep.loading.options import RuleOptions
from sim.systems.rollkeep.loading.skills import BATTLESUIT_OPERATION
from sim.systems.rollkeep.loading.talents import talent_rows
from sim.systems.rollkeep.loading.tasks import challenges_of, task_knacks
from sim.systems.rollkeep.loading.weapons import arm

TRANSLATION = Translation(
    penalty=-1, difficulty=lambda dc: 2 * dc + 3, damage=2, wound=2, emp_damage=2
)
USUAL_THRESHOLD = 15
DEFENSE_FOR_AGILITY, DEFENSE_BASE = 5, 5


def build(setup: RollkeepSetup) -> State:
    check_scene(setup)
    ambusher = ambushing_side(setup)
    rows: dict[type, list[Any]] = defaultdict(list)
    for each in setup.entrants:
        # Its copies follow, and share all this unless they vary.
        if not each.copy or each.keys is not setup.entrants[each.who - 1].keys:
            character = read_character(setup, each)
            check_price(setup, character)
            remark_on_custom_skills(setup, character)
            first_knack = len(rows[Knack])
            rows[Knack] += [*check_knacks(setup, character), *task_knacks(setup, character)]
            armory = arm(setup, character, rows[Knack])
            traits = traits_of(setup, character)
            fighter = fighter_of(setup.options, character, first_knack)
        unarmed = len(rows[Weapon])
        rows[Weapon] += armory.weapons
        rows[Magazine] += armory.magazines
        own = (
            evolve(
                fighter,
                unarmed=unarmed,
                last_weapon=len(rows[Weapon]) - 1,
                off_hand=NO_WEAPON if armory.off_hand == NO_WEAPON else unarmed + armory.off_hand,
                rear=1 if each.side else -1,
                ambusher=each.side == ambusher,
            ),
            traits,
            Hand(unarmed + armory.held),
            Body(wounds=each.keys.wounds, fatigue=each.keys.fatigue),
            position_of(setup, each),
            Stance(),
            Nerve(
                frozen="combat paralysis" in character.effects,
                peaceful="pacifism" in character.effects,
                fear_to_face=bool(traits.feared) or traits.fears_the_place,
            ),
        )
        for row in own:
            rows[type(row)].append(row)
    return {
        Options: (options_of(setup),),
        **{record: tuple(each) for record, each in rows.items()},
        **turn_rows(len(setup.entrants)),
        **conditions.condition_rows(setup, TRANSLATION),
        **talent_rows(setup),
    }


def check_scene(setup: RollkeepSetup) -> None:
    if setup.options.defense_mode == "agility" and setup.options.attack_threshold is not None:
        place = setup.place.at("rules", "attack_threshold")
        place.complain('defense_mode = "agility" sets the threshold; remove one of them')
    if setup.scene.distance is not None and all(each.keys.position for each in setup.entrants):
        setup.place.at("distance").complain("everyone has a position of their own; remove it")


def ambushing_side(setup: RollkeepSetup) -> int | None:
    if setup.scene.ambush is None:
        return None
    place = setup.place.at("ambush")
    name = place.find(setup.scene.ambush, setup.sides, "side")
    side = list(setup.sides).index(name) if name else None
    if name and all(each.arrives > 1 for each in setup.entrants if each.side == side):
        place.complain("nobody of that side is there at the start")
    return side


def fighter_of(options: RuleOptions, character: Character, first_knack: int) -> Fighter:
    """Where its weapons are, and what goes by its side, is filled in for each copy."""
    keys, agility = character.keys, character.abilities[Ability.AGILITY]
    flat = USUAL_THRESHOLD if options.attack_threshold is None else options.attack_threshold
    by_agility = DEFENSE_FOR_AGILITY * agility + DEFENSE_BASE
    return Fighter(
        agility=agility,
        endurance=keys.endurance,
        cool=character.abilities[options.cool_under_fire],
        speed=options.metres_per_agility * agility if keys.speed is None else keys.speed,
        armor=character.armor.protection,
        defense=by_agility if options.defense_mode == "agility" else flat,
        dodge=options.dodge_bonus + character.ranks.get("Acrobatics", 0),
        band_limits=tuple(
            keys.endurance * (options.wound_base + options.wound_step * band)
            for band in range(Band.DYING)
        ),
        knacks=first_knack,
        unarmed=0,
        last_weapon=0,
        off_hand=NO_WEAPON,
        tires_every=keys.tires_every or 0,
        rear=1,
        ambusher=False,
        ruthless=keys.ruthless,
        monster=keys.monster,
    )


def traits_of(setup: RollkeepSetup, character: Character) -> Traits:
    effects, place = character.effects, character.place.at("fears")
    if character.keys.fears and "phobia" not in character.traits:
        place.complain('add "phobia" to its disadvantages, or remove this')
    fears = fears_of(setup, character)
    of_the_place = [name for name in fears if match(name, circumstances(setup))]
    feared = {
        who
        for name in fears
        if name not in of_the_place
        for who in setup.combatants_named(name, place, or_side=True)
    }
    if any(setup.entrants[who].keys is character.keys for who in feared):
        place.complain("it cannot fear itself; name others")
    suit_rank = character.ranks.get(BATTLESUIT_OPERATION, 0)
    return Traits(
        pain=("low pain threshold" in effects) - ("high pain threshold" in effects),
        ambidextrous="ambidexterity" in effects,
        danger_sense="danger sense" in effects,
        blind="blindness" in effects,
        deaf="deafness" in effects,
        hemophiliac="hemophilia" in effects,
        feared=tuple(sorted(feared)) if "phobia" in effects else (),
        fears_the_place=bool(of_the_place) and "phobia" in effects,
        acute_senses=effects.get("acute senses", 0),
        combat_rank_cap=suit_rank if character.armor.battlesuit else UNLIMITED,
    )


def fears_of(setup: RollkeepSetup, character: Character) -> tuple[str, ...]:
    """A Phobia's own subject need not be in this fight, as a sheet goes to many."""
    present = [*circumstances(setup), *setup.sides]
    present += [name for each in setup.entrants for name in (each.name, each.group)]
    subject = match(character.subjects.get("phobia", ""), present)
    fears = (*character.keys.fears, *filter(None, [subject]))
    if "phobia" in character.effects and not fears:
        setup.remarks.append(f"{character.name}: nothing here sets off its Phobia; see `fears`")
    return fears


def options_of(setup: RollkeepSetup) -> Options:
    """An option with the name of a field is copied, unless it is converted here."""
    options, light = setup.options, sheets.Light[setup.scene.light.upper()]
    pools = ("head_damage", "aim_bonus", "off_hand_penalty", "first_aid_heals")
    converted: dict[str, Any] = {
        **{name: getattr(options, name).pool for name in pools},
        "wounds_lower_rank": options.wound_penalty == "rank",
        "light": light,
        "light_threshold": (0, options.low_light, options.darkness)[light],
        "cover_thresholds": (0, options.half_cover, options.heavy_cover),
        "map_cover_thresholds": (0, options.light_cover, options.half_cover, options.heavy_cover),
        "bounds": ground_of(setup),
        "challenges": challenges_of(setup),
        "carrying_speed": round(100 * options.carrying_speed.fraction),
        "spot_thresholds": (0, options.limb_shot, options.head_shot),
        "limb_armor": round(100 * options.limb_armor.fraction),
        "margin_step": options.margin_step if options.margin_damage else 0,
        "escape_distance": setup.scene.escape_distance,
        "defense_by_agility": options.defense_mode == "agility",
    }
    copied = Options.__annotations__.keys() - converted
    return Options(**{name: getattr(options, name) for name in copied}, **converted)
