"""What the moves of a map are worth to greedy."""

from events.core.maps import Footing, Motive, View
from events.core.notes import Choice, SharedMove
from events.core.roster import NOBODY, Goal
from sim.engine.goals.deeds import is_journey
from sim.engine.goals.intentions import goal_of
from sim.engine.table import Table
from sim.space.maps.fire import shot_between
from sim.space.maps.overwatch import list_watchers
from sim.space.maps.paths import plan_walk
from sim.space.maps.routes import as_cost, next_step, route_cost
from sim.space.maps.sight import is_seen_from, passes_door
from sim.space.maps.squares import is_near, mark_occupants, square_of
from sim.space.maps.threats import exposure, view_of
from sim.space.maps.walking import may_walk_to
from sim.worth.errands import RUNNING, goal_worth, keeps_post
from sim.worth.scale import POINTLESS, in_attacks

#: Percentages of a good attack.
TO_A_SHOT, TO_A_COVERED_SHOT, CLOSING_IN = 80, 90, 50
INTO_COVER, EACH_GRADE_OF_COVER, MOST_FOR_COVER = 30, 20, 170
HOLDING_OUT, SHUTTING_OUT, OUT_OF_THE_LINE, BACKING_OFF = 120, 130, 30, 2
AMBUSH, IDLE_WATCH = 60, 4
#: A foe within so many centimetres' walk is expected. Nobody waits for one more than so often,
#: without a shot to show for it, so that two cautious sides do not wait out the clock.
EXPECTED_WITHIN, PATIENCE = 1600, 2


def map_worth(table: Table, who: int, choice: Choice) -> int:
    if is_journey(choice):
        return goal_worth(table, who, choice)
    percent = map_percent(table, who, choice)
    # Shelters are offered by their distance alone, and a foe may bar the way.
    to_shelter = percent > 0 and choice.amount in (Motive.COVER, Motive.HIDING)
    if to_shelter and not may_walk_to(table, who, choice.option, table.stride):
        return POINTLESS
    return max(1, in_attacks(table, who, percent)) if percent > 0 else POINTLESS


def map_percent(table: Table, who: int, choice: Choice) -> int:
    view, holds_out = view_of(table, who), goal_of(table, who) == Goal.SURVIVE
    if choice.move == SharedMove.GO:
        return walk_percent(table, who, choice, view, holds_out)
    if view.quarry == NOBODY:
        return 0
    if choice.move == SharedMove.OVERWATCH:
        return watch_percent(table, who, view, holds_out)
    if choice.move == SharedMove.CLOSE_DOOR:
        return SHUTTING_OUT * (holds_out and is_across(table, who, view.quarry, choice.option))
    wants_a_shot = not view.has_shot and not holds_out
    return (TO_A_SHOT + 1) * (wants_a_shot and reveals_a_foe(table, who, view, choice.option))


def reveals_a_foe(table: Table, who: int, view: View, door: int) -> bool:
    """Whether opening it would bring any into sight and range, be it the nearest or not."""
    here = square_of(table, who)
    for at in range(view.foes):
        post = table.posts[at]
        if is_near(table, here, post, view.reach) and is_seen_from(table, here, post, door):
            return True
    return False


def walk_percent(table: Table, who: int, choice: Choice, view: View, holds_out: bool) -> int:
    motive = choice.amount
    if motive == Motive.ESCAPE:
        return RUNNING
    if keeps_post(table, who):
        return 0
    if motive in (Motive.SHOT, Motive.CLOSER):
        return 0 if holds_out else TO_A_SHOT if motive == Motive.SHOT else CLOSING_IN
    if motive == Motive.COVER:
        return cover_percent(table, who, choice.option, view, holds_out)
    if motive == Motive.HIDING:
        if holds_out:
            return HOLDING_OUT * (view.shooter != NOBODY)
        return OUT_OF_THE_LINE * (view.shooter != NOBODY and not view.has_shot)
    if motive != Motive.AWAY or view.quarry == NOBODY or choice.option == square_of(table, who):
        return 0
    if table.rules.map_host.shoots(table, view.quarry):
        return 0
    if holds_out:
        return HOLDING_OUT if view.seer != NOBODY else BACKING_OFF
    there, reach = square_of(table, view.quarry), table.rules.map_host.attack_range(table, who)
    in_range = is_near(table, choice.option, there, reach)
    return BACKING_OFF * (in_range and is_seen_from(table, there, choice.option))


def cover_percent(table: Table, who: int, square: int, view: View, holds_out: bool) -> int:
    if not holds_out and not table.rules.map_host.shoots(table, who):
        return 0
    if not view.has_shot and not holds_out:
        return TO_A_COVERED_SHOT
    # Against all who shoot, so that nobody goes to and fro between two of them.
    gain = exposure(table, who, square_of(table, who)) - exposure(table, who, square)
    return min(MOST_FOR_COVER, INTO_COVER + EACH_GRADE_OF_COVER * gain) if gain > 0 else 0


def watch_percent(table: Table, who: int, view: View, holds_out: bool) -> int:
    if view.has_shot:
        return 0
    walk = route_cost(table, square_of(table, view.quarry), square_of(table, who))
    is_expected = walk <= as_cost(table, EXPECTED_WITHIN)
    is_patient = holds_out or table.row(Footing, who).watches < PATIENCE
    return AMBUSH if is_expected and is_patient else IDLE_WATCH


def held_fire(table: Table, who: int, square: int, centimetres: int) -> int:
    """What the held shots that a walk there would draw are worth to those who hold them."""
    watchers, total = list_watchers(table, who), 0
    if not watchers:
        return 0
    mark_occupants(table, who)
    way = plan_walk(table, square_of(table, who), square, as_cost(table, centimetres))
    for at in range(watchers):
        foe = table.watchers[at]
        post, reach = square_of(table, foe), table.rules.map_host.attack_range(table, foe)
        for step in range(way.steps):
            if shot := shot_between(table, post, table.path[step], reach):
                total += in_attacks(table, foe, shot)
                break
    return total


def is_across(table: Table, who: int, foe: int, door: int) -> bool:
    """Whether the way to a foe begins through that door."""
    here = square_of(table, who)
    mark_occupants(table, who)
    there, _ = next_step(table, here, square_of(table, foe))
    return passes_door(table, here, there, door)
