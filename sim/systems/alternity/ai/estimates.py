"""What automated players expect of a weapon, worked out from the sheets."""

from functools import cache, lru_cache
from itertools import pairwise
from math import fsum
from operator import mul
from typing import NamedTuple

from events.alternity.injuries import Injuries
from events.alternity.notes import Move
from events.alternity.sheets import Armor, Camp, Character, Dice, HouseRules, Weapon
from events.alternity.terms import Degree, Form, Medium, Severity
from sim.plugin import Combatant, State, Table, evolve, sheet, talents
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.chances import damage_chances, degree_chances, with_soak
from sim.systems.alternity.rules.checks import EASIEST_STEP, HARDEST_STEP, clamp_step
from sim.systems.alternity.rules.damage import regraded
from sim.systems.alternity.rules.rolling import attack_on

#: More soak than this is reckoned as this much.
MOST_SOAK = 20


@sheet
class WeaponEstimate:
    """By `Weapon` row."""

    odds: tuple[tuple[int, ...], ...]  # per mille, by step from the easiest, then by Degree
    harm: tuple[tuple[int, ...], ...]  # of a hit, by kind of armor, then by Degree
    expected: tuple[tuple[int, ...], ...] = ()  # of an attack, by kind of armor, then by step
    best_style: int = 100  # in percent of one plain attack
    usual_harm: int = 0  # of that style at the best range, against the foes' guards


@sheet
class CharacterEstimate:
    armor_kinds: tuple[int, ...]  # by talents' soak; the same for all who are protected alike
    usual_harm: int  # of its best weapon that is not thrown away
    durability: int  # the harm that drops it
    first_aid: tuple[tuple[int, ...], ...]  # the odds, as a weapon's
    menace: int = 100  # its harm in a round over its durability, in percent of its side's mean


class Guard(NamedTuple):
    armor_kind: int
    str_resistance: int
    dex_resistance: int


def armor_kind(table: Table, who: int, target: int, row: int) -> int:
    """The target's, with whatever its talents would soak of a hit by this weapon."""
    kinds = table.row(CharacterEstimate, target).armor_kinds
    if len(kinds) == 1:
        return kinds[0]
    soak = talents.soak(table, attack_on(who, target, table.row(Weapon, row)))
    return kinds[min(soak, len(kinds) - 1)]


def usual_harm(table: Table, who: int) -> int:
    return table.row(CharacterEstimate, who).usual_harm


def menace_of(table: Table, who: int) -> int:
    return table.row(CharacterEstimate, who).menace


def expected_harm(weapon: WeaponEstimate, kind: int, step: int) -> int:
    return weapon.expected[kind][clamp_step(step) - EASIEST_STEP]


def called_harm(weapon: WeaponEstimate, kind: int, step: int) -> int:
    """A called shot hits a degree better."""
    odds, harm = weapon.odds[clamp_step(step) - EASIEST_STEP], weapon.harm[kind]
    total = odds[Degree.ORDINARY] * harm[Degree.GOOD]
    return (total + (odds[Degree.GOOD] + odds[Degree.AMAZING]) * harm[Degree.AMAZING]) // 1000


def success_chance(odds: tuple[tuple[int, ...], ...], step: int) -> int:
    """Per mille."""
    by_degree = odds[clamp_step(step) - EASIEST_STEP]
    return by_degree[Degree.ORDINARY] + by_degree[Degree.GOOD] + by_degree[Degree.AMAZING]


def first_aid_chance(table: Table, who: int, steps: int) -> int:
    check = table.row(Character, who).checks[table.row(HouseRules).first_aid_skill]
    step = check.step + table.row(Injuries, who).penalty + steps
    return success_chance(table.row(CharacterEstimate, who).first_aid, step)


def estimates(sheets: State) -> State:
    characters, rules = sheets[Character], sheets[HouseRules][0]
    upgrade = rules.firepower_upgrade
    worn = [evolve(each.armor, modes=(), penalties=(), dex_resistance=()) for each in characters]
    worn = [evolve(armor, needs_exertion=False) for armor in worn]
    soaks = [talents.soak_bounds(sheets, who) for who in range(len(characters))]
    soaking = [
        [with_soak(armor, soak) for soak in range(min(most, MOST_SOAK) + 1)]
        for armor, (_, most) in zip(worn, soaks, strict=True)
    ]
    kinds = tuple(dict.fromkeys(armor for each in soaking for armor in each))
    numbers = [tuple(map(kinds.index, each)) for each in soaking]
    guards = [
        Guard(
            number[min(sure, MOST_SOAK)],
            sheets[Weapon][(*each.weapons, each.bare_hands)[0]].str_resistance,
            each.armor.dex_resistance[Medium.GROUND],
        )
        for number, (sure, _), each in zip(numbers, soaks, characters, strict=True)
    ]
    faced = [frozenset(guards[foe] for foe in camp.foes) for camp in sheets[Camp]]
    # Each combatant's weapons lie together, in the order of the combatants.
    firsts = [min((each.bare_hands, *each.weapons)) for each in characters]
    weapons: list[WeaponEstimate] = []
    fighters = []
    for who, (first, end) in enumerate(pairwise([*firsts, len(sheets[Weapon])])):
        foes = faced[sheets[Combatant][who].side]
        weapons += [estimate_of(each, kinds, foes, upgrade) for each in sheets[Weapon][first:end]]
        lasting = [row for row in characters[who].weapons if not sheets[Weapon][row].thrown]
        harm = max([WEIGHTS.least_usual_harm, *(weapons[row].usual_harm for row in lasting)])
        durability = WEIGHTS.each_box * (characters[who].stun + characters[who].wound)
        first_aid = odds_table(characters[who].checks[rules.first_aid_skill].score)
        fighters.append(CharacterEstimate(numbers[who], harm, durability, first_aid))
    for camp in sheets[Camp]:
        dangers = {
            who: fighters[who].usual_harm * characters[who].actions / fighters[who].durability
            for who in camp.friends
        }
        mean = fsum(dangers.values()) / max(1, len(dangers))
        for who, danger in dangers.items():
            menace = round(100 * danger / mean) if mean else 100
            menace = max(WEIGHTS.least_menace, min(WEIGHTS.most_menace, menace))
            fighters[who] = evolve(fighters[who], menace=menace)
    return {WeaponEstimate: tuple(weapons), CharacterEstimate: tuple(fighters)}


@lru_cache(maxsize=1024)
def estimate_of(
    weapon: Weapon, kinds: tuple[Armor, ...], faced: frozenset[Guard], upgrade: bool
) -> WeaponEstimate:
    """`faced` are the ways in which its owner's foes are protected."""
    if not weapon.damage:
        return WeaponEstimate(odds_table(weapon.attack.score), ())
    harms = tuple(harm_by_degree(weapon, armor, upgrade) for armor in kinds)
    odds = odds_table(weapon.attack.score)
    expected = tuple(tuple(sum(map(mul, each, harm)) // 1000 for each in odds) for harm in harms)
    estimate = WeaponEstimate(odds, harms, expected)
    step = weapon.attack.step + min(weapon.range_steps, default=0)

    def mean(move: Move, steps: tuple[int, ...]) -> int:
        share = WEIGHTS.usual_autofire if move == Move.AUTOFIRE else 100
        harm = sum(
            expected_harm(estimate, kind, step + more + (close if weapon.close else ranged))
            for kind, close, ranged in faced
            for more in steps
        )
        return harm * share // 100 // max(1, len(faced))

    best = max(mean(style.move, style.steps) for style in weapon.styles)
    plain = mean(Move.ATTACK, (0,))
    return evolve(estimate, best_style=100 * best // plain if plain else 100, usual_harm=best)


def harm_by_degree(weapon: Weapon, armor: Armor, upgrade: bool) -> tuple[int, ...]:
    bonus, harms = weapon.strength_bonus + weapon.rank_bonus, [0, 0]
    for degree, code in enumerate(weapon.damage, Degree.ORDINARY):
        severity = regraded(code.severity, weapon.firepower, armor.toughness, upgrade)
        harm = mean_harm(code.dice, bonus, severity, weapon.form, armor)
        harm += WEIGHTS.knockout * (degree == Degree.AMAZING and harm > 0)
        effects = [each for each in weapon.effects if each.needs <= degree - Degree.FAILURE]
        harms.append(harm + sum(WEIGHTS.condition * each.chance // 100 for each in effects))
    return tuple(harms)


@lru_cache(maxsize=4096)
def mean_harm(dice: Dice, bonus: int, severity: Severity, form: Form, armor: Armor) -> int:
    harm = 0.0
    for (stun, wound, mortal), chance in damage_chances(dice, bonus, severity, form, armor, False):
        harm += chance * (WEIGHTS.stun * stun + WEIGHTS.wound * wound + WEIGHTS.mortal * mortal)
    return round(harm)


@cache
def odds_table(score: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(round(1000 * chance) for chance in degree_chances(score, step))
        for step in range(EASIEST_STEP, HARDEST_STEP + 1)
    )
