"""A turn: one move and one action, in either order."""

from events.rollkeep.notes import Move
from events.rollkeep.stances import Aimed, Dodged, DodgeEnded, Stance
from sim.plugin import (
    Choice,
    Clock,
    SharedMove,
    Status,
    Table,
    conditions,
    evolve,
    goals,
    is_standing,
    kind_of,
    maps,
    set_status,
)
from sim.plugin.conditions import Condition, Urge, has
from sim.systems.rollkeep.rules.attacks import attack
from sim.systems.rollkeep.rules.choices import Turn, offer_choices
from sim.systems.rollkeep.rules.movement import CENTIMETRES, make_journey, make_move, stride
from sim.systems.rollkeep.rules.moves import KINDS, Kind
from sim.systems.rollkeep.rules.nerves import has_the_nerve
from sim.systems.rollkeep.rules.surveying import Survey, survey
from sim.systems.rollkeep.rules.weapons import draw, reload
from sim.systems.rollkeep.rules.wounds import tire, treat
from sim.systems.rollkeep.rules.wrestling import grapple, throw

WHOLE_TURN, NOTHING_LEFT = Turn(), Turn(move=False, action=False)
#: These take the move, if it is left.
SHARED_MOVEMENT = (
    *(SharedMove.STAND, SharedMove.GO_TO, SharedMove.FOLLOW),
    *(SharedMove.GO, SharedMove.OPEN_DOOR, SharedMove.CLOSE_DOOR),
)
#: After these, everyone is where they were.
KEEP_THE_SURVEY = (Move.ATTACK, Move.AIM, Move.DODGE)


def take_turn(table: Table, who: int) -> None:
    if table.row(Stance, who).dodging:
        table.emit(DodgeEnded(who))
    maps.end_overwatch(table, who)
    conditions.begin_turn(table, who)
    if has_the_nerve(table, who):
        act(table, who)
    tire(table, who)
    conditions.end_turn(table, who)


def act(table: Table, who: int) -> None:
    # The Slowed have only the action, which they may spend on moving.
    turn, stale = Turn(move=False) if has(table, who, Condition.SLOWED) else WHOLE_TURN, True
    while (turn.move or turn.action) and is_standing(table, who):
        forced = conditions.compulsion(table, who)
        if forced.urge == Urge.HELPLESS:
            return
        if not conditions.braves_agony(table, who):
            turn = evolve(turn, action=False) if turn.action else NOTHING_LEFT
            continue
        if stale or not is_standing(table, table.row(Survey).nearest):
            table.put(0, survey(table, who))
        table.put(0, turn)
        offer_choices(table, who, turn, forced)
        if not table.offers:
            return
        choice = table.ask(who)
        turn = perform(table, who, turn, choice)
        seen = table.row(Survey)  # a foe whom it held may have fallen
        stale = choice.move not in KEEP_THE_SURVEY or not seen.foes or seen.holds_a_foe


def perform(table: Table, who: int, turn: Turn, choice: Choice) -> Turn:
    """Returns what is left of the turn."""
    if choice.move == Move.WAIT:
        return NOTHING_LEFT
    if choice.move == Move.DRAW:
        return evolve(turn, may_draw=False, action=draw(table, who, choice.option))
    if choice.move == Move.RELOAD:
        return evolve(turn, may_reload=False, action=reload(table, who, choice.option))
    if kind_of(KINDS, choice.move) == Kind.SHARED:
        carry_out_shared(table, who, choice)
    else:
        carry_out(table, who, choice)
    if choice.move == SharedMove.OVERWATCH:
        return NOTHING_LEFT
    if turn.move and (kind_of(KINDS, choice.move) == Kind.WALK or choice.move in SHARED_MOVEMENT):
        return evolve(turn, move=False)
    return evolve(turn, action=False)


def carry_out_shared(table: Table, who: int, choice: Choice) -> None:
    if maps.is_map_move(table, choice):
        if not maps.is_walk(choice) or conditions.finds_purchase(table, who):
            maps.perform(table, who, choice, CENTIMETRES * stride(table, who))
    elif goals.is_journey(choice):
        make_journey(table, who, choice)
    elif goals.is_deed(choice):
        goals.perform_deed(table, who, choice)
    else:
        conditions.perform_remedy(table, who, choice)


def carry_out(table: Table, who: int, choice: Choice) -> None:
    if choice.move == Move.ATTACK:
        attack(table, who, choice.target, choice.option)
    elif kind_of(KINDS, choice.move) == Kind.WALK:
        make_move(table, who, Move(choice.move), choice.target)
    elif choice.move == Move.AIM:
        table.emit(Aimed(who, table.row(Clock).round + 1))
    elif choice.move == Move.DODGE:
        table.emit(Dodged(who))
    elif choice.move == Move.TREAT:
        treat(table, who, choice.target)
    elif choice.move == Move.GRAPPLE:
        grapple(table, who, choice.target)
    elif choice.move == Move.THROW:
        throw(table, who, choice.target)
    elif choice.move == Move.SURRENDER:
        set_status(table, who, Status.SURRENDERED)
        conditions.let_go(table, who)
