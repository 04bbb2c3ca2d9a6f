"""What greedy thinks of the goals' moves and of a map's, which shared code weighs first."""

from events.alternity.terms import Pace
from sim.plugin import NOBODY, Choice, Clock, SharedMove, Table, goals, maps
from sim.plugin.worth import POINTLESS
from sim.systems.alternity.ai import moving, squares
from sim.systems.alternity.ai.estimates import usual_harm
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.intents import Outlook
from sim.systems.alternity.rules.movement import rate_of


def errand_worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == SharedMove.GO_TO and choice.option == moving.post_of(table, who):
        return usual_harm(table, who) * moving.falling_back_worth(table, who, choice.option)
    if not maps.is_map_move(table, choice):
        return goals.goal_worth(table, who, choice)
    if choice.move == SharedMove.GO:
        if squares.is_for_better_ground(table, who, choice.amount, choice.target):
            return squares.walk_worth(table, who, choice)
        return square_worth(table, who, choice)
    worth = maps.map_worth(table, who, choice)
    if worth <= 0 or not squares.picks_its_ground(table, who):
        return worth
    if choice.move == SharedMove.OVERWATCH:
        return usual_harm(table, who) * WEIGHTS.idle_watch
    if choice.move == SharedMove.OPEN_DOOR:
        return squares.door_worth(table, who, choice.option)
    # One who went on with an errand that can wait would meet the foes alone.
    can_wait = goals.errand_of(table, who).percent < WEIGHTS.pressing_errand
    return POINTLESS if can_wait and table.row(Clock).round <= WEIGHTS.long_fight else worth


def square_worth(table: Table, who: int, choice: Choice) -> int:
    """For one who has more to think of than where to fight from."""
    outlook, harm, motive = table.row(Outlook, who), usual_harm(table, who), choice.amount
    if motive == maps.Motive.AWAY and moving.can_outrun_a_fuse(table, who):
        return harm * WEIGHTS.diving_clear
    if motive == maps.Motive.CLOSER and choice.target == outlook.patient:
        return harm * WEIGHTS.running_to_help if moving.wants_to_help(table, who) else POINTLESS
    if not moving.has_a_shot(table, who):
        seeks_the_foe = motive in (maps.Motive.SHOT, maps.Motive.CLOSER, maps.Motive.COVER)
        if seeks_the_foe and moving.post_of(table, who) >= 0:
            return POINTLESS
        return maps.map_worth(table, who, choice)
    if motive == maps.Motive.CLOSER and choice.target != NOBODY:
        return harm * moving.closing_worth(table, who)
    if motive == maps.Motive.COVER and goals.place_to_defend(table, who) >= 0:
        return POINTLESS  # it would give up the way, for cover that the foe will walk round
    worth = maps.map_worth(table, who, choice)
    if motive != maps.Motive.COVER or worth <= 0:
        return worth
    is_free = maps.gets_there(table, who, choice, rate_of(table, who, Pace.WALK))
    return worth + harm * (WEIGHTS.free_step if is_free else WEIGHTS.shot_on_the_run)
