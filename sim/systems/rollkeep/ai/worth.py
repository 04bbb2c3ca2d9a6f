"""What greedy thinks of each choice.

An attack is worth its expected wounds, in hundredths, times its target's appeal, in percent. The
rest is measured against that, mostly as a percentage of the chooser's own `punch`.
"""

from events.core.roster import Force
from events.rollkeep.movement import Position
from events.rollkeep.notes import Move, Spot
from events.rollkeep.sheets import Check, Fighter, Options, Weapon
from events.rollkeep.weapons import Hand, Magazine
from events.rollkeep.wounds import Band, Body
from sim.plugin import (
    Choice,
    Clock,
    Goal,
    Side,
    Table,
    appeal,
    are_enemies,
    conditions,
    goal_of,
    is_standing,
    side_of,
)
from sim.plugin.conditions import Condition, has
from sim.systems.rollkeep.ai.helping import (
    worth_of_going_to_help,
    worth_of_remedy,
    worth_of_treating,
)
from sim.systems.rollkeep.ai.prospects import (
    FIRST_OF_ALL,
    POINTLESS,
    SPARE_MOMENT,
    WORTH_A_SPARE_MOVE,
    best_prospect,
    chance_to_beat,
    expected_from,
    prospect,
)
from sim.systems.rollkeep.rules.attacks import has_aimed
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.movement import distance, stride
from sim.systems.rollkeep.rules.surveying import Survey

#: An aimed attack is worth this in place of its appeal: a little under half of the usual.
AIMING = 32
#: So is an attack on someone who is down.
FINISHING = 35
#: Percentages of the chooser's punch.
CLOSING_IN, DODGING_FOR_EACH_BAND, HOLDING_OUT, LAST_STAND = 25, 14, 55, 400
STAYING = 15
#: Percentages of the punch of whoever is held.
PINNING_A_WEAPON, HOLDING_A_RUNNER, HOLDING = 220, 400, 25
#: A weapon is worth drawing when it is this many percent of the one in hand.
WORTH_DRAWING = 140
#: A called shot needs so much armor to get round, or a mean so many tenths above its threshold.
ARMOR_WORTH_AVOIDING, SURE_LEAD = 4, 20
HOPELESS_ODDS = 3


def worth(table: Table, who: int, choice: Choice) -> int:
    move, target = choice.move, choice.target
    if move == Move.ATTACK:
        return worth_of_attacking(table, who, target, choice.option, distance(table, who, target))
    if move in (Move.WAIT, Move.BODY_SHOT):
        return 0
    if move in (Move.LIMB_SHOT, Move.HEAD_SHOT):
        return worth_of_calling(table, who, target, choice.option, move - Move.BODY_SHOT)
    if move == Move.APPROACH:
        if are_enemies(table, who, target):
            return worth_of_closing(table, who, target)
        return worth_of_going_to_help(table, who, target)
    if move == Move.RETREAT:
        return worth_of_retreating(table, who, target)
    if move == Move.AIM:
        return worth_of_aiming(table, who)
    if move == Move.DODGE:
        return worth_of_dodging(table, who)
    if move == Move.RELOAD:
        return worth_of_reloading(table, who, choice.option)
    if move == Move.DRAW:
        return worth_of_drawing(table, who, choice.option)
    if move == Move.TREAT:
        return worth_of_treating(table, who, target)
    if move == Move.GRAPPLE:
        return worth_of_grappling(table, who, target)
    if move == Move.THROW:
        return worth_of_throwing(table, who, target)
    if conditions.is_remedy(choice):
        return worth_of_remedy(table, who, choice)
    return FIRST_OF_ALL if move == Move.FLEE or is_hopeless(table, who) else POINTLESS


def worth_of_attacking(table: Table, who: int, target: int, weapon: int, metres: int) -> int:
    wounds = expected_from(table, who, target, weapon, metres, Spot.BODY, has_aimed(table, who))
    return (1 + wounds) * (appeal(table, who, target) if is_standing(table, target) else FINISHING)


def worth_of_calling(table: Table, who: int, target: int, weapon: int, spot: int) -> int:
    """What it gains over a shot at the body. Most never do, and are not worth working out."""
    listed, foe = table.row(Weapon, weapon), table.row(Fighter, target)
    aimed, harder = has_aimed(table, who), table.row(Options).spot_thresholds[spot]
    sure = aimed or listed.usual_attack > 10 * (foe.defense + harder) + SURE_LEAD
    if foe.armor < ARMOR_WORTH_AVOIDING and not (sure and spot == Spot.HEAD):
        return POINTLESS
    metres = distance(table, who, target)
    called = expected_from(table, who, target, weapon, metres, spot, aimed)
    return called - expected_from(table, who, target, weapon, metres, Spot.BODY, aimed)


def worth_of_closing(table: Table, who: int, foe: int) -> int:
    weapon, metres = table.row(Survey).weapon, distance(table, who, foe)
    listed, turn = table.row(Weapon, weapon), table.row(Turn)
    if metres <= listed.range:
        return POINTLESS
    can_shoot, after = metres <= listed.longest_range, metres - stride(table, who)
    if goal_of(table, who) == Goal.SURVIVE and not (turn.move and after <= listed.range):
        return POINTLESS
    if can_shoot and table.row(Position, who).cover and is_worth_staying(table, who, foe):
        return POINTLESS
    if turn.move and turn.action and after <= listed.longest_range:
        # Just short of an equal attack that needs no move.
        return worth_of_attacking(table, who, foe, weapon, max(0, after)) - 1
    if not turn.action and table.row(Survey).nearest_metres <= listed.range:
        return POINTLESS
    nearest = foe == table.row(Survey).nearest
    return WORTH_A_SPARE_MOVE + table.row(Fighter, who).punch * CLOSING_IN * nearest


def is_worth_staying(table: Table, who: int, foe: int) -> bool:
    """Cover is kept unless it is too far off for even an aimed shot."""
    weapon, metres = table.row(Survey).weapon, distance(table, who, foe)
    wounds = expected_from(table, who, foe, weapon, metres, Spot.BODY, True)
    return 100 * wounds >= STAYING * table.row(Fighter, who).punch


def worth_of_retreating(table: Table, who: int, foe: int) -> int:
    """Keep a gun away from a blade, and play for time. Nobody leaves cover for that."""
    if table.row(Position, who).cover:
        return POINTLESS
    holding_out = goal_of(table, who) == Goal.SURVIVE
    if not (holding_out or table.row(Weapon, table.row(Hand, foe).weapon).melee):
        return POINTLESS
    after = table.row(Survey).nearest_metres + stride(table, who)
    outranges = after <= table.row(Weapon, table.row(Survey).weapon).range
    return WORTH_A_SPARE_MOVE + 1 if holding_out or outranges else POINTLESS


def worth_of_aiming(table: Table, who: int) -> int:
    """An aimed attack takes two turns, of which the second may never come."""
    seen, weapon = table.row(Survey), table.row(Survey).weapon
    metres, longest = seen.nearest_metres, table.row(Weapon, weapon).longest_range
    if metres > longest:
        # A gun will back away in the meantime.
        armed = not table.row(Weapon, table.row(Hand, seen.nearest).weapon).melee
        metres = max(0, metres - stride(table, who) + armed * stride(table, seen.nearest))
    if metres > longest:
        return POINTLESS
    return expected_from(table, who, seen.nearest, weapon, metres, Spot.BODY, True) * AIMING


def worth_of_dodging(table: Table, who: int) -> int:
    """The hurt draw fire, and do well to duck while a fitter ally shoots."""
    punch, band = table.row(Fighter, who).punch, table.row(Body, who).band
    side = table.row(Side, side_of(table, who))
    if side.goal == Goal.SURVIVE:
        nearly_there = side.survive_rounds - table.row(Clock).round < 2
        return punch * (LAST_STAND if nearly_there else HOLDING_OUT + DODGING_FOR_EACH_BAND * band)
    if band and table.row(Survey).any_fit_ally:
        return punch * DODGING_FOR_EACH_BAND * band
    return SPARE_MOMENT


def worth_of_reloading(table: Table, who: int, weapon: int) -> int:
    if table.row(Magazine, weapon).shots:
        return POINTLESS if table.row(Survey).foes else WORTH_A_SPARE_MOVE
    return FIRST_OF_ALL if prospect(table, who, weapon) >= best_prospect(table, who) else POINTLESS


def worth_of_drawing(table: Table, who: int, weapon: int) -> int:
    promise = prospect(table, who, weapon)
    better = 100 * promise > WORTH_DRAWING * best_prospect(table, who)
    return FIRST_OF_ALL // 2 + promise if better else POINTLESS


def worth_of_grappling(table: Table, who: int, target: int) -> int:
    if has(table, target, Condition.GRAPPLED) or conditions.is_immune(
        table, target, Condition.GRAPPLED
    ):
        return POINTLESS
    held = table.row(Weapon, table.row(Hand, target).weapon)
    share = PINNING_A_WEAPON if held.hands == 2 and not held.melee else HOLDING
    if goal_of(table, target) == Goal.ESCAPE:
        share = HOLDING_A_RUNNER
    chance = chance_to_beat(table, who, target, Check.GRAPPLE)
    return table.row(Fighter, target).punch * share * chance // 100


def worth_of_throwing(table: Table, who: int, target: int) -> int:
    damage = table.row(Weapon, table.row(Fighter, who).unarmed).usual_damage
    through = max(damage - 10 * table.row(Fighter, target).armor, damage // 8)
    chance = chance_to_beat(table, who, target, Check.THROW)
    return chance * through // 10 * appeal(table, who, target)


def is_hopeless(table: Table, who: int) -> bool:
    """Badly hurt, the last of its side, and far outnumbered."""
    if table.row(Body, who).band < Band.INJURED or goal_of(table, who) != Goal.DEFEAT:
        return False
    own, foes = table.row(Force, side_of(table, who)), -1
    for side in range(table.count(Force)):
        foes += table.row(Force, side).standing
    return own.standing + own.waiting == 1 and foes >= HOPELESS_ODDS


def good_attack(table: Table, who: int) -> int:
    return 100 * table.row(Fighter, who).punch
