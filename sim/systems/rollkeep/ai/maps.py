"""What the moves of a map are worth to one who has both a move and an action."""

from events.rollkeep.sheets import Weapon
from sim.plugin import (
    Choice,
    Clock,
    Goal,
    SharedMove,
    Table,
    are_enemies,
    goal_of,
    goals,
    maps,
    side_of,
)
from sim.plugin.maps import Footing, Motive
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.rollkeep.ai.danger import added_danger, best_shot_from, expects_a_foe
from sim.systems.rollkeep.ai.estimates import in_attacks_now
from sim.systems.rollkeep.ai.helping import going_to_help_worth
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.movement import CENTIMETRES, stride
from sim.systems.rollkeep.rules.surveying import Survey


def map_move_worth(table: Table, who: int, choice: Choice) -> int:
    motive, turn = choice.amount, table.row(Turn)
    if goals.is_journey(choice):
        return maps.map_worth(table, who, choice)
    if motive == Motive.CLOSER and not are_enemies(table, who, choice.target):
        return going_to_help_worth(table, who, choice.target)
    if goal_of(table, who) != Goal.DEFEAT:
        return maps.map_worth(table, who, choice)
    if table.row(Weapon, table.row(Survey).weapon).melee:
        return blade_move_worth(table, who, choice)
    if choice.move == SharedMove.GO:
        return walk_worth(table, who, choice)
    if choice.move == SharedMove.OVERWATCH:
        return watch_worth(table, who)
    # A door that is opened with no action left gives the foe the first shot.
    return maps.map_worth(table, who, choice) if turn.move and turn.action else POINTLESS


def blade_move_worth(table: Table, who: int, choice: Choice) -> int:
    worth, turn = maps.map_worth(table, who, choice), table.row(Turn)
    if worth <= 0 or not is_an_advance(choice):
        return worth
    if choice.amount == Motive.CLOSER and maps.is_at_a_lock(table, choice.option):
        return POINTLESS
    if not goals.can_wait(table, who):
        return worth
    if choice.amount == Motive.CLOSER:
        worth -= added_danger(table, who, choice.option) * WEIGHTS.caution_of_a_blade // 100
    elif not (turn.move and turn.action):
        return POINTLESS  # it would arrive with no blow to strike
    return max(POINTLESS, worth - held_fire(table, who, choice.option))


def walk_worth(table: Table, who: int, choice: Choice) -> int:
    """For a gun."""
    turn, square = table.row(Turn), choice.option
    if choice.amount == Motive.QUEUE or maps.is_at_a_lock(table, square):
        return POINTLESS
    if choice.amount == Motive.SHOT and not (turn.move and turn.action):
        return POINTLESS  # the foe would have the first shot, which next turn's move would take
    if not turn.action:
        presses = is_an_advance(choice) and not goals.can_wait(table, who)
        worth = in_attacks(table, who, WEIGHTS.advancing * presses)
        worth -= added_danger(table, who, square)
    elif has_a_shot(table):
        return POINTLESS  # it can move afterwards
    elif turn.move:
        worth = first_move_worth(table, who, choice)
    else:
        worth = second_move_worth(table, who, choice)
    if worth > 0 and (not (turn.move and turn.action) or is_careful(table, who)):
        worth -= held_fire(table, who, square)
    if worth <= 0 or goals.keeps_post(table, who):
        return POINTLESS
    # Shelters are offered by their distance alone, and a foe may bar the way.
    arrives = is_an_advance(choice) or maps.gets_there(table, who, choice, pace(table, who))
    return worth if arrives else POINTLESS


def first_move_worth(table: Table, who: int, choice: Choice) -> int:
    square, waits = choice.option, goals.can_wait(table, who)
    if waits and has_a_long_shot(table):
        return POINTLESS  # it can move afterwards
    shot = best_shot_from(table, square)
    if not shot and choice.amount == Motive.SHOT:
        shot = 100  # through a door that the walk opens
    gain = in_attacks_now(table, who, shot * WEIGHTS.to_a_shot // 100)
    if waits:
        gain = gain if shot else in_attacks(table, who, WEIGHTS.to_a_post)
        return gain - added_danger(table, who, square) * WEIGHTS.caution_with_time // 100
    if not shot:
        return in_attacks(table, who, WEIGHTS.advancing) if is_an_advance(choice) else POINTLESS
    risk = added_danger(table, who, square) * WEIGHTS.caution // 100
    return gain - (risk if is_patient(table, who) else min(0, risk))


def second_move_worth(table: Table, who: int, choice: Choice) -> int:
    seen = table.row(Survey)
    can_attack = seen.nearest_metres <= table.row(Weapon, seen.weapon).longest_range
    if can_attack or not is_an_advance(choice) or goals.can_wait(table, who):
        return POINTLESS
    care = WEIGHTS.caution_with_time if is_patient(table, who) else WEIGHTS.caution_with_no_action
    risk = max(0, added_danger(table, who, choice.option)) * care // 100
    return in_attacks(table, who, WEIGHTS.advancing) - risk


def watch_worth(table: Table, who: int) -> int:
    if has_a_long_shot(table):
        return POINTLESS
    if goals.deadline_of(table, side_of(table, who)):
        return WEIGHTS.spare_move  # the foe has no need to come
    lies_in_wait = not table.row(Turn).move or is_patient(table, who)
    is_ambush = lies_in_wait and expects_a_foe(table, who)
    return in_attacks(table, who, WEIGHTS.ambush) if is_ambush else WEIGHTS.spare_move


def is_patient(table: Table, who: int) -> bool:
    """Patience runs out, so that two cautious sides still meet. A deadline leaves none."""
    if goals.deadline_of(table, side_of(table, who)):
        return False
    return table.row(Footing, who).watches < WEIGHTS.patience or goals.can_wait(table, who)


def is_careful(table: Table, who: int) -> bool:
    """It would rather wait than give the foe a free shot."""
    deadline = goals.deadline_of(table, side_of(table, who))
    spare = min(WEIGHTS.longest_wait, deadline * WEIGHTS.time_to_spare // 100)
    return table.row(Clock).round <= spare or is_patient(table, who)


def has_a_shot(table: Table) -> bool:
    """Or nobody is left to shoot at."""
    seen = table.row(Survey)
    return seen.nearest_metres <= table.row(Weapon, seen.weapon).range or not seen.foes


def has_a_long_shot(table: Table) -> bool:
    """Or a better one."""
    seen = table.row(Survey)
    listed = table.row(Weapon, seen.weapon)
    return seen.nearest_metres <= min(2 * listed.range, listed.longest_range)


def is_an_advance(choice: Choice) -> bool:
    return choice.amount in (Motive.SHOT, Motive.CLOSER)


def held_fire(table: Table, who: int, square: int) -> int:
    return maps.held_fire(table, who, square, pace(table, who))


def pace(table: Table, who: int) -> int:
    return CENTIMETRES * stride(table, who)
