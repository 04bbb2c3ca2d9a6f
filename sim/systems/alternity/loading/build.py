"""From a scenario's keys to Alternity's rows of the start state."""

from typing import Any

from events.alternity.actions import LastResorts, Poise, Tempo
from events.alternity.attacks import Grenade, Magazine, Stance
from events.alternity.injuries import Grit, Injuries
from events.alternity.positions import Position
from events.alternity.sheets import NO_WEAPON, Battlefield, Camp, Character, HouseRules, Weapon
from events.alternity.terms import Hiding
from sim.plugin import Setup, State, evolve
from sim.plugin.conditions import Translation, condition_rows
from sim.plugin.keys import INVALID
from sim.plugin.space import Point
from sim.plugin.talents import talent_rows
from sim.systems.alternity.loading.characters import Hero, hero_of
from sim.systems.alternity.loading.creation import check_costs
from sim.systems.alternity.loading.field import battlefield_of, placed
from sim.systems.alternity.loading.idle_keys import warn_of_idle_keys
from sim.systems.alternity.loading.keys import CharacterKeys
from sim.systems.alternity.loading.kit import Armory
from sim.systems.alternity.loading.options import Options, house_rules
from sim.systems.alternity.loading.table_skills import table_skills
from sim.systems.alternity.loading.tasks import check_tasks
from sim.systems.alternity.loading.weapons import check_item

BONUS_STEP = -1
CONDITIONS = Translation(
    penalty=1,
    difficulty=lambda dc: dc - 6,
    rounds_in_an_hour=300,
    round_is_the_turn=True,
    own_prone_rule=True,
    own_dying_rules=True,
)


def build(setup: Setup[CharacterKeys, Options]) -> State:
    armory: Armory = {
        name: None if keys is INVALID else check_item(setup, name, keys)
        for name, keys in setup.catalogs["weapons"].items()
    }
    check_costs(setup)
    check_tasks(setup)
    warn_of_idle_keys(setup)
    sheets = {id(each.keys): each for each in setup.entrants}  # copies share one, unless they vary
    made = {sheet: hero_of(setup, armory, each.keys, each.place) for sheet, each in sheets.items()}
    field = battlefield_of(setup)
    places = placed(setup, field)
    conditions = condition_rows(setup, CONDITIONS)
    talents = talent_rows(setup, BONUS_STEP, table_skills(setup).numbers)
    heroes = {sheet: hero for sheet, hero in made.items() if hero}
    if setup.place.problems:
        return {}
    characters, stances = [], []
    weapons: list[Weapon] = []
    magazines: list[Magazine] = []
    for each, (_, way_out) in zip(setup.entrants, places, strict=True):
        hero, first = heroes[id(each.keys)], len(weapons)
        characters.append(equipped(hero, first, way_out))
        hiding = Hiding[(each.keys.stealth or "seen").upper()]
        stances.append(Stance(first + hero.kit.held, hero.mode, hiding))
        weapons += hero.kit.weapons
        magazines += hero.kit.magazines
    everyone, delay = len(setup.entrants), setup.options.grenade_delay_phases
    return {
        HouseRules: (house_rules(setup.options),),
        Battlefield: (field,),
        Camp: tuple(camp_of(setup, side) for side in range(len(setup.sides))),
        Character: tuple(characters),
        Weapon: tuple(weapons),
        Magazine: tuple(magazines),
        Stance: tuple(stances),
        Position: tuple(position for position, _ in places),
        Injuries: tuple(heroes[id(each.keys)].injuries for each in setup.entrants),
        LastResorts: tuple(heroes[id(each.keys)].last_resorts for each in setup.entrants),
        Grit: (Grit(),) * everyone,
        Tempo: (Tempo(),) * everyone,
        Poise: (Poise(),) * everyone,
        Grenade: (Grenade(),) * (everyone * (delay + 1) if delay else 0),
        **conditions,
        **talents,
    }


def camp_of(setup: Setup[Any, Any], side: int) -> Camp:
    return Camp(
        friends=tuple(each.who for each in setup.entrants if each.side == side),
        foes=tuple(each.who for each in setup.entrants if each.side != side),
    )


def equipped(hero: Hero, first: int, way_out: Point) -> Character:
    """With the numbers of this copy's own `Weapon` rows."""
    kit = hero.kit
    hands = ("bare_hands", "off_hand", "shield", "blocks_with")
    rows = {name: getattr(kit, name) for name in hands}
    return evolve(
        hero.character,
        weapons=tuple(first + row for row in kit.usable),
        exit=way_out,
        **{name: NO_WEAPON if row == NO_WEAPON else first + row for name, row in rows.items()},
    )
