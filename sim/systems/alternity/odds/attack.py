"""The exact odds of one attack through armor."""

from collections import defaultdict
from collections.abc import Iterator

from events.alternity.attacks import Stance
from events.alternity.injuries import Injuries
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.sheets import Character, HouseRules, Weapon
from events.alternity.terms import Degree, Skill
from sim.plugin import BadInputError, Names, Odds, Table, conditions, evolve, talents
from sim.plugin.conditions import Condition
from sim.plugin.space import squared_distance
from sim.plugin.talents import Attempt
from sim.plugin.turns import RoundStarted
from sim.systems.alternity.rules.ammunition import is_empty
from sim.systems.alternity.rules.arms import must_draw
from sim.systems.alternity.rules.attacks import hit_degree
from sim.systems.alternity.rules.blast import HEX_EAST, blast_band, scatter_of, scattered
from sim.systems.alternity.rules.chances import damage_chances, degree_chances, with_soak
from sim.systems.alternity.rules.checks import clamp_step
from sim.systems.alternity.rules.damage import boxes_for, regraded
from sim.systems.alternity.rules.injuries import has_full_track, penalty_for, update_penalty
from sim.systems.alternity.rules.rolling import attack_on
from sim.systems.alternity.rules.situation import attacker_step, target_step
from sim.systems.alternity.rules.targets import can_reach

HITS = (Degree.ORDINARY, Degree.GOOD, Degree.AMAZING)


def rolled(table: Table, attempt: Attempt, score: int, step: int) -> tuple[float, ...]:
    """By Degree, with any second try that a talent gives."""
    once = degree_chances(score, clamp_step(step, table.row(HouseRules).step_cap))
    if not talents.may_reroll(table, attempt):
        return once
    failed = sum(once[: Degree.ORDINARY])
    return tuple(once[degree] * (failed + (degree >= Degree.ORDINARY)) for degree in Degree)


def attack_odds(table: Table, names: Names, who: int, target: int) -> Odds:
    """The plainest attack with the first weapon, unanswered by a parry or a last resort."""
    attacker, victim = names["combatants"][who], names["combatants"][target]
    if not table.row(Character, who).weapons:
        raise BadInputError("--attack", f"{attacker} cannot attack with its hands bound")
    row = table.row(Character, who).weapons[0]
    weapon = table.row(Weapon, row)
    name = names["weapons"][weapon.name]
    if not weapon.close and not can_reach(table, who, target, weapon):
        raise BadInputError(
            "--attack", f"the {name} cannot reach {victim}; change a position or a cover with --set"
        )
    table.emit(RoundStarted(1, position=0))
    update_penalty(table, who)
    draws = weapon.quick_draw and must_draw(weapon, row, table.row(Stance, who).held)
    step = attacker_step(table, who, weapon, draws, weapon.has_clip and is_empty(table, row), False)
    step += target_step(table, who, target, weapon) + weapon.styles[0].steps[0]
    hits = hit_chances(table, who, target, weapon, Move.ATTACK, step)
    chances = {"hit": sum(hits.values()), **{each.name.lower(): hits[each] for each in HITS}}
    chances |= {"hurt": 0.0, "down": 0.0, "dead": 0.0}
    means = {"mean_stun": 0.0, "mean_wound": 0.0, "mean_mortal": 0.0}
    for degree in HITS:
        for boxes, share in marks(table, who, target, weapon, degree):
            down, dead = fate_after(table, target, weapon, degree, boxes)
            for key, part in (("hurt", any(boxes)), ("down", down), ("dead", dead)):
                chances[key] += hits[degree] * share * part
            for key, marked in zip(means, boxes, strict=True):
                means[key] += hits[degree] * share * marked
    step = clamp_step(step, table.row(HouseRules).step_cap)
    title = f"{attacker} attacks {victim} with {name}: score {weapon.attack.score}, step {step:+}"
    return Odds(title, chances, means)


def hit_chances(
    table: Table, who: int, target: int, weapon: Weapon, move: Move, step: int
) -> dict[Degree, float]:
    """By the degree of damage, which for an explosive is the band that the target stands in."""
    hits: dict[Degree, float] = defaultdict(float)
    aim = table.row(Position, target).at
    degrees = rolled(table, attack_on(who, target, weapon), weapon.attack.score, step)
    for degree, share in zip(Degree, degrees, strict=True):
        if not weapon.radii:
            hits[hit_degree(table, who, target, weapon, move, degree)] += share
            continue
        for face in range(1, len(HEX_EAST) + 1):
            at = scattered(table, aim, scatter_of(table, who, target, weapon, degree), face)
            hits[blast_band(weapon, squared_distance(at, aim))] += share / len(HEX_EAST)
    return {degree: hits[degree] for degree in HITS}


def marks(
    table: Table, who: int, target: int, weapon: Weapon, degree: Degree
) -> Iterator[tuple[tuple[int, int, int], float]]:
    """The boxes that a hit can mark, with the chance of each."""
    rules, character = table.row(HouseRules), table.row(Character, target)
    armor, code = character.armor, weapon.damage[degree - Degree.ORDINARY]
    severity = regraded(code.severity, weapon.firepower, armor.toughness, rules.firepower_upgrade)
    bonus, after_armor = weapon.strength_bonus + weapon.rank_bonus, rules.secondary_after_armor
    armor = with_soak(armor, talents.soak(table, attack_on(who, target, weapon)))
    for damage, share in damage_chances(
        code.dice, bonus, severity, weapon.form, armor, after_armor
    ):
        yield boxes_for(character, table.row(Injuries, target), *damage), share


def fate_after(
    table: Table, target: int, weapon: Weapon, degree: Degree, boxes: tuple[int, int, int]
) -> tuple[float, float]:
    """The chances to be knocked out but alive, and to be dead."""
    character, before = table.row(Character, target), table.row(Injuries, target)
    stun, wound, mortal = before.stun + boxes[0], before.wound + boxes[1], before.mortal + boxes[2]
    after = evolve(before, stun=stun, wound=wound, mortal=mortal)
    if mortal >= character.mortal:
        return 0, 1
    if has_full_track(character, after):
        return 1, 0
    shaken = any(boxes) or not table.row(HouseRules).knockout_needs_damage
    immune = conditions.is_immune(table, target, Condition.UNCONSCIOUS)
    if degree != Degree.AMAZING or not shaken or immune:
        return 0, 0
    check = character.checks[Skill.ENDURANCE]
    step = check.step + penalty_for(table, target, after) + weapon.knockout_steps
    attempt = Attempt(target, check.skill)
    step += talents.modifier(table, attempt)
    return sum(rolled(table, attempt, check.score, step)[: Degree.ORDINARY]), 0
