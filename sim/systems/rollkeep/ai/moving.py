"""What closing in, backing off and running are worth."""

from events.rollkeep.movement import Position
from events.rollkeep.nerves import Nerve
from events.rollkeep.notes import Move, Spot
from events.rollkeep.sheets import Weapon
from sim.plugin import NOBODY, Choice, Goal, Table, goal_of, goals, is_standing, side_of
from sim.plugin.space import grid_distance
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.rollkeep.ai.attacking import (
    attack_worth,
    charge_of,
    grapple_worth,
    has_a_blade,
    has_a_long_gun,
    is_a_blade,
    is_about_to_reload,
    next_in_range,
    will_fight,
)
from sim.systems.rollkeep.ai.estimates import FighterEstimate, expected_from
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.movement import destination, distance, is_in_reach, stride
from sim.systems.rollkeep.rules.surveying import Roster, Sighting, Survey


def closing_worth(table: Table, who: int, foe: int) -> int:
    seen, turn = table.row(Survey), table.row(Turn)
    listed = table.row(Weapon, seen.weapon)
    if seen.farthest_metres <= listed.range or table.row(Nerve, who).peaceful:
        return POINTLESS
    if listed.melee and is_about_to_reload(table, who):
        return POINTLESS  # it is down to its fists only until it reloads
    metres = distance(table, who, foe)
    if metres <= listed.range or goals.keeps_post(table, who):
        return POINTLESS
    step = stride(table, who)
    can_shoot, after = metres <= listed.longest_range, metres - step
    if goal_of(table, who) == Goal.SURVIVE and not (turn.move and after <= listed.range):
        return POINTLESS
    if can_shoot and table.row(Position, who).cover and is_worth_staying(table, who, foe):
        return POINTLESS
    if can_shoot and not is_safe_to_close(table, who, foe, metres, after):
        return POINTLESS
    if turn.move and turn.action and after <= listed.longest_range:
        # Just short of an equal attack that needs no move.
        blow = attack_worth(table, who, foe, seen.weapon, max(0, after))
        pins = listed.melee and has_a_long_gun(table, foe)
        return (max(blow, grapple_worth(table, who, foe)) if pins else blow) - 1
    if listed.melee and not turn.move and next_in_range(table, who) != NOBODY:
        return POINTLESS  # next turn's move will do, which leaves this action to aim or dodge
    if not turn.action and not listed.melee and goals.importance(table, who, foe) > 100:
        return WEIGHTS.spare_move
    if not turn.action and seen.nearest_metres - step * can_shoot <= listed.range:
        return POINTLESS  # next turn's move will do, and the foe gets no better shot meanwhile
    if listed.melee and after <= charge_of(table, who):
        blow = attack_worth(table, who, foe, seen.weapon, 0)  # next turn's
        return WEIGHTS.spare_move + blow * WEIGHTS.closing_in // 100
    nearest = foe == seen.nearest
    percent = WEIGHTS.closing_in * (goals.importance(table, who, foe) - 100 * (not nearest)) // 100
    return WEIGHTS.spare_move + in_attacks(table, who, max(0, percent))


def is_safe_to_close(table: Table, who: int, foe: int, metres: int, after: int) -> bool:
    """For a gun: not into a blade's charge, nor away from a ward, nor toward its own hunters."""
    if not table.row(FighterEstimate, foe).shoots and after <= charge_of(table, foe) < metres:
        return False
    if not goals.has_objectives(table):
        return True
    return goals.ward_of(table, who) == NOBODY and goals.importance(table, foe, who) <= 100


def is_worth_staying(table: Table, who: int, foe: int) -> bool:
    """Cover is kept unless it is too far off for even an aimed shot."""
    weapon, metres = table.row(Survey).weapon, distance(table, who, foe)
    wounds = expected_from(table, who, foe, weapon, metres, Spot.BODY, True)
    return 100 * wounds >= in_attacks(table, who, WEIGHTS.staying_in_cover)


def retreat_worth(table: Table, who: int, foe: int) -> int:
    """Keep a gun away from a blade, and play for time. Nobody leaves cover for that."""
    if table.row(Position, who).cover or goals.keeps_post(table, who):
        return POINTLESS
    if goal_of(table, who) == Goal.SURVIVE:
        return WEIGHTS.backing_off
    if not is_a_blade(table, foe) or table.row(FighterEstimate, foe).shoots:
        return POINTLESS
    seen = table.row(Survey)
    listed = table.row(Weapon, seen.weapon)
    back = seen.nearest_metres + stride(table, who)
    # By the next shot, the blade will have made two moves.
    if listed.melee or back - 2 * stride(table, foe) > listed.range:
        return POINTLESS
    is_charged = seen.nearest_metres <= charge_of(table, foe)
    stays = is_by_a_blade(table, who, is_charged) and not escapes_a_charge(table, who, foe)
    return POINTLESS if stays else WEIGHTS.backing_off


def escapes_a_charge(table: Table, who: int, nearest: int) -> bool:
    """Of any blade, even if a nearer or quicker one will still strike."""
    to = destination(table, who, Move.RETREAT, nearest).at
    for index in range(table.row(Survey).foes):
        foe, metres = table.row(Sighting, index).foe, table.row(Sighting, index).metres
        after = grid_distance(to, table.row(Position, foe).at)
        if is_a_blade(table, foe) and metres <= charge_of(table, foe) < after:
            return True
    return False


def is_by_a_blade(table: Table, who: int, is_charged: bool) -> bool:
    """Its own or an ally's. That one will stand and fight, and is not to be left alone.

    One in the off hand stands only once the foe can reach it.
    """
    for ally in table.row(Roster, side_of(table, who)).members:
        is_armed = has_a_blade(table, ally) if is_charged else is_a_blade(table, ally)
        stands = is_armed and is_standing(table, ally) and will_fight(table, ally)
        if stands and is_in_reach(table, who, ally):
            return True
    return False


def following_worth(table: Table, who: int, choice: Choice) -> int:
    """Of a bodyguard's move to its ward."""
    turn = table.row(Turn)
    if turn.move and turn.action and distance(table, who, choice.target) <= charge_of(table, who):
        return WEIGHTS.joining_a_ward
    return max(WEIGHTS.keeping_up, goals.goal_worth(table, who, choice))
