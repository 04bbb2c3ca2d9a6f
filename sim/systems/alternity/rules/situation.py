"""The steps of an attack: those that the attacker brings, and those of its target and the range."""

from events.alternity.actions import Poise, Tempo
from events.alternity.attacks import Stance
from events.alternity.notes import Move, Reason
from events.alternity.positions import Position
from events.alternity.sheets import Character, HouseRules, Weapon
from events.alternity.terms import Band, Hiding, Pace
from sim.plugin import Clock, Table, conditions, talents
from sim.plugin.conditions import Condition, has, has_any
from sim.plugin.space import squared_distance
from sim.systems.alternity.rules.actions import moment
from sim.systems.alternity.rules.dodge import dodge_of
from sim.systems.alternity.rules.geometry import Arc, arc_of, cover_of
from sim.systems.alternity.rules.intents import Stride
from sim.systems.alternity.rules.rolling import attack_on, dodger_step, injury_step, standing_step

COVER_STEPS = (0, 1, 2, 3, 0)  # by Cover; what can pass total cover ignores it
LIGHT_STEPS = (0, 1, 2, 3)  # by Light
FLANK, REAR, HIGHER_GROUND = -1, -2, -1
ATTACKER_PRONE = 2
KNEELING_TARGET, PRONE_TARGET = 1, 2  # at range; as much easier in melee
AIMED, CHARGING, CALLED_SHOT = -1, -2, 4
CHARGING_PACES = (Pace.RUN, Pace.FLY)
FIRST_OF_TWO, SECOND_OF_TWO = 2, 4
#: By Pace. Nobody acts while swimming hard, climbing or jumping.
MOVING_STEPS = (0, 2, 3, 2, 0, 1, 2, 0, 0, 0)
SNEAK_ATTACK = (0, 0, -1, -2, -3)  # by the Degree of the sneak check
RANGE_REASONS = (Reason.SHORT_RANGE, Reason.MEDIUM_RANGE, Reason.LONG_RANGE)


def band_of(weapon: Weapon, gap: int) -> Band:
    ranges = weapon.ranges
    if gap <= ranges[0] * ranges[0]:
        return Band.SHORT
    return Band.MEDIUM if gap <= ranges[1] * ranges[1] else Band.LONG


def attacker_step(
    table: Table, who: int, weapon: Weapon, draws: bool, reloads: bool, split: bool
) -> int:
    step = (
        standing_step(table, who, weapon.attack) + injury_step(table, who) + dodger_step(table, who)
    )
    if draws:
        step += table.modifier(who, Reason.DRAWING, weapon.draw_steps)
    if reloads:
        step += table.modifier(who, Reason.CHANGING_CLIP, weapon.clip_steps)
    if split:
        step += table.modifier(who, Reason.TWO_WEAPONS, FIRST_OF_TWO)
    if has(table, who, Condition.PRONE):
        step += table.modifier(who, Reason.ATTACKER_PRONE, ATTACKER_PRONE)
    stride = table.row(Stride, who)
    if stride.move == Move.CHARGE:
        step += charge_step(table, who, stride.pace)
    elif stride.move != Move.WAIT:
        step += table.modifier(who, Reason.MOVING, MOVING_STEPS[stride.pace])
    return step


def charge_step(table: Table, who: int, pace: Pace) -> int:
    """The bonus takes a run-up. One who steps or creeps into reach only attacks on the move."""
    if pace in CHARGING_PACES:
        return table.modifier(who, Reason.CHARGE, CHARGING)
    return table.modifier(who, Reason.MOVING, MOVING_STEPS[pace])


def target_step(table: Table, who: int, target: int, weapon: Weapon) -> int:
    here, there = table.row(Position, who).at, table.row(Position, target)
    step, band = 0, Band.SHORT
    if not weapon.close:
        band = band_of(weapon, squared_distance(here, there.at))
        step += table.modifier(who, RANGE_REASONS[band], weapon.range_steps[band])
        poise = table.row(Poise, who)
        if poise.aimed_at == target and poise.aimed_when == moment(table) - 1:
            step += table.modifier(who, Reason.AIM, AIMED)
    if here.z > there.at.z:
        step += table.modifier(who, Reason.HIGHER_GROUND, HIGHER_GROUND)
    stance = table.row(Stance, who)
    if stance.hiding == Hiding.SNEAK and band == Band.SHORT:
        step += table.modifier(who, Reason.SNEAK_ATTACK, SNEAK_ATTACK[stance.stealth])
    afflicted = has_any(table, target)
    if afflicted or has_any(table, who):
        step += conditions.attack_modifier(table, who, target, weapon.close)
    arc = arc_of(there, here)
    at_a_spot = weapon.scatters and len(weapon.radii) > 0
    if not at_a_spot or table.row(HouseRules).area_attack_uses_rm:
        step += resistance_step(table, who, target, weapon.close, arc, afflicted)
    if not at_a_spot and not weapon.close:
        step += table.modifier(who, Reason.COVER, COVER_STEPS[cover_of(table, who, target)])
    if not at_a_spot and (arc or afflicted or there.kneeling):
        step += exposure_step(table, who, target, weapon.close, arc)
    attempt = attack_on(who, target, weapon)
    return step + talents.modifier(table, attempt) + talents.hindrance(table, attempt)


def is_unaware(table: Table, who: int, attacker: int) -> bool:
    """Surprised, or attacked from hiding."""
    if table.row(Clock).round == 0 and table.row(Tempo, who).round != 0:
        return True
    return table.row(Stance, attacker).hiding != Hiding.SEEN


def resistance_step(
    table: Table, who: int, target: int, close: bool, arc: Arc, afflicted: bool
) -> int:
    if is_unaware(table, target, who) or (afflicted and conditions.is_out(table, target)):
        return 0
    stance = table.row(Stance, target)
    if close:
        resistance = table.row(Weapon, stance.held).str_resistance
    else:
        resistance = table.row(Character, target).armor.dex_resistance[stance.mode]
    if afflicted and not conditions.may_evade(table, target):
        return table.modifier(who, Reason.RESISTANCE, min(0, resistance))
    step = table.modifier(who, Reason.RESISTANCE, resistance)
    if arc != Arc.REAR and (dodge := dodge_of(table, target)):
        step += table.modifier(who, Reason.DODGING_TARGET, dodge)
    return step


def exposure_step(table: Table, who: int, target: int, close: bool, arc: Arc) -> int:
    position, step = table.row(Position, target), 0
    if arc == Arc.FLANK:
        step += table.modifier(who, Reason.FLANK, FLANK)
    elif arc == Arc.REAR:
        step += table.modifier(who, Reason.REAR, REAR)
    sign = -1 if close else 1
    if has(table, target, Condition.PRONE):
        step += table.modifier(who, Reason.PRONE_TARGET, sign * PRONE_TARGET)
    elif position.kneeling:
        step += table.modifier(who, Reason.KNEELING_TARGET, sign * KNEELING_TARGET)
    return step
