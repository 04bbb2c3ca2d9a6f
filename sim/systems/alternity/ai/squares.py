"""Where on a map greedy fights from. All move at once, and a shot is taken before the move."""

from events.alternity.actions import Poise
from events.alternity.attacks import Magazine, Stance
from events.alternity.notes import Move
from events.alternity.sheets import Character
from events.alternity.terms import Pace
from sim.plugin import (
    NOBODY,
    Choice,
    Clock,
    Goal,
    Table,
    evolve,
    goal_of,
    goals,
    is_foe,
    maps,
    record,
    side_of,
)
from sim.plugin.maps import Motive, Spot, square_of
from sim.plugin.worth import POINTLESS
from sim.systems.alternity.ai.attacking import attack_worth
from sim.systems.alternity.ai.estimates import usual_harm
from sim.systems.alternity.ai.exchanges import bearings_of, exchange_at, gap_at, harm_at
from sim.systems.alternity.ai.moving import can_outrun_a_fuse, has_a_shot, post_of, shoots
from sim.systems.alternity.ai.targeting import later_actions
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.ammunition import is_empty
from sim.systems.alternity.rules.geometry import cover_of
from sim.systems.alternity.rules.intents import Outlook
from sim.systems.alternity.rules.movement import rate_of, top_rate_of
from sim.systems.alternity.rules.situation import COVER_STEPS, MOVING_STEPS
from sim.systems.alternity.rules.targets import is_in_sight

ADVANCES = (Motive.SHOT, Motive.CLOSER)


@record
class Walk:
    """Scratch: the last that was found to pay, which is kept for the question of its pace."""

    events: int = -1
    square: int = 0
    motive: int = 0
    pace: int = Pace.WALK
    gain: int = 0


def picks_its_ground(table: Table, who: int) -> bool:
    """It is out to win, and either shoots on the way or has only to find a foe."""
    if goal_of(table, who) != Goal.DEFEAT or not is_in_sight(table, who):
        return False
    if table.row(Poise, who).all_out:
        return False
    outlook = table.row(Outlook, who)
    if outlook.has_a_shot:
        return True
    if outlook.nearest != NOBODY and not outlook.out_of_range:
        return False
    is_free = goals.errand_of(table, who).percent < WEIGHTS.pressing_errand
    return is_free and goals.may_attack(table, who) and maps.nearest_foe(table, who) != NOBODY


def is_for_better_ground(table: Table, who: int, motive: int, target: int) -> bool:
    """Of a walk: it is not to a patient, nor away from a lit fuse."""
    if motive == Motive.CLOSER:
        is_tactical = target == NOBODY or is_foe(table, who, target)
    elif motive == Motive.AWAY:
        is_tactical = not can_outrun_a_fuse(table, who)
    else:
        is_tactical = motive in (Motive.SHOT, Motive.COVER, Motive.HIDING)
    return is_tactical and picks_its_ground(table, who)


def walk_worth(table: Table, who: int, choice: Choice) -> int:
    """At its best pace. One that pays comes just before the attack that goes with it."""
    if choice.amount == Motive.HIDING or holds_its_ground(table, who):
        return POINTLESS
    if choice.amount in ADVANCES and is_being_closed_with(table, who):
        return POINTLESS
    gain = best_pace(table, who, choice.option, choice.amount).gain
    if gain > 0 and has_a_shot(table, who):
        return best_attack(table, who) + 1 + gain // WEIGHTS.beside_an_attack
    return below_duties(table, who, gain)


def holds_its_ground(table: Table, who: int) -> bool:
    if not goals.has_objectives(table):
        return False
    if goals.keeps_post(table, who):
        return True
    if has_a_shot(table, who):
        return goals.place_to_defend(table, who) >= 0  # the foe would walk round it
    return post_of(table, who) >= 0


def is_being_closed_with(table: Table, who: int) -> bool:
    """It has a shot at a blade, who will shorten the range for it."""
    foe = table.row(Outlook, who).nearest
    return has_a_shot(table, who) and not shoots(table, foe) and goal_of(table, foe) == Goal.DEFEAT


def best_attack(table: Table, who: int) -> int:
    """Attacks are offered together, after the choice to wait and before any walk."""
    best, index = 0, 1
    while (choice := table.row(Choice, index)).move == Move.ATTACK:
        best = max(best, attack_worth(table, who, choice.target, choice.option, choice.amount))
        index += 1
    return best


def below_duties(table: Table, who: int, gain: int) -> int:
    """Keeps the walks in their order, but under first aid and readying the gun in hand."""
    if gain <= 0:
        return POINTLESS
    held = table.row(Stance, who).held
    is_unready = shoots(table, who) and (is_empty(table, held) or table.row(Magazine, held).jammed)
    most = usual_harm(table, who) * (WEIGHTS.walk_unready if is_unready else WEIGHTS.best_walk)
    return gain if gain <= most else most + (gain - most) // WEIGHTS.beyond_the_best_walk


def best_pace(table: Table, who: int, square: int, motive: int) -> Walk:
    """A slower one stops short of the square, which is no use if that was for its cover."""
    kept = table.row(Walk, who)
    if kept.square == square and kept.motive == motive and kept.events == table.events:
        return kept
    here, best = square_of(table, who), Walk(table.events, square, motive)
    last = here
    for pace in table.row(Character, who).paces[table.row(Stance, who).mode]:
        rate = rate_of(table, who, Pace(pace))
        if motive == Motive.COVER and maps.walk_between(table, here, square) > rate:
            continue
        spot = maps.end_of_walk(table, who, square, rate)
        if motive in ADVANCES and spot.square != square and rate == top_rate_of(table, who):
            spot = Spot(square)  # the map has found a way round
        if spot.square == last or (motive == Motive.COVER and spot.square != square):
            continue
        advance = maps.walk_between(table, here, spot.square) if motive in ADVANCES else 0
        if has_a_shot(table, who):
            gain = gain_under_fire(table, who, spot, advance, Pace(pace))
        else:
            gain = gain_in_seeking(table, who, spot, advance)
        if gain > best.gain:
            best = evolve(best, pace=pace, gain=gain)
        last = spot.square
        if last == square:
            break
    if best.gain > 0:
        table.put(who, best)
    return best


def gain_under_fire(table: Table, who: int, spot: Spot, advance: int, pace: Pace) -> int:
    """Better shots and worse ones for the foes, less what the pace spoils of this shot."""
    now, harm = bearings_of(table, who), usual_harm(table, who)
    then = exchange_at(table, who, spot)
    gain = (then.dealt - now.here.dealt) * WEIGHTS.later_shots - harm * WEIGHTS.staying_put
    gain -= (then.taken - now.here.taken) * WEIGHTS.later_fire
    if advance and not lets_them_come(table, who):  # better range may be several moves away
        lacking = max(0, harm - now.here.dealt)
        gain += lacking * WEIGHTS.toward_better_range * advance // max(1, top_rate_of(table, who))
    if gain > 0 and MOVING_STEPS[pace]:
        foe, gap = table.row(Outlook, who).nearest, table.row(Outlook, who).gap
        steps = COVER_STEPS[cover_of(table, who, foe)]
        spoilt = harm_at(table, who, foe, gap, steps + MOVING_STEPS[pace])
        gain -= (harm_at(table, who, foe, gap, steps) - spoilt) * WEIGHTS.spoilt_shot
    return gain


def gain_in_seeking(table: Table, who: int, spot: Spot, advance: int) -> int:
    """It presses on, but not far ahead of its allies."""
    now, sprint = bearings_of(table, who), max(1, top_rate_of(table, who))
    gap, waits = gap_at(table, who, spot.square), lets_them_come(table, who)
    gained = advance or max(-sprint, min(sprint, now.gap - gap))
    front = now.front - sprint * WEIGHTS.free_lead // 100
    ahead = min(sprint, max(0, front - gap)) - min(sprint, max(0, front - now.gap))
    urge = WEIGHTS.pressed if is_pressed(table, who) else WEIGHTS.advancing
    urge = WEIGHTS.waiting if waits else urge
    percent = (gained * urge - ahead * WEIGHTS.going_ahead) // sprint
    if advance and not waits:
        percent += impatience(table)
    return usual_harm(table, who) * percent + gain_by_showing(table, who, spot, waits)


def gain_by_showing(table: Table, who: int, spot: Spot, waits: bool) -> int:
    """The foes there may shoot first, so it is best done with an action still to come."""
    now = bearings_of(table, who)
    then = exchange_at(table, who, spot)
    shot = WEIGHTS.to_a_shot + WEIGHTS.each_action_in_hand * later_actions(table, who)
    if waits:
        shot = shot * WEIGHTS.shot_that_can_wait // 100
    return (then.dealt - now.here.dealt) * shot - (then.taken - now.here.taken) * WEIGHTS.into_fire


def is_pressed(table: Table, who: int) -> bool:
    """By a deadline, or by a foe who has only to last or to get away."""
    if goals.deadline_of(table, side_of(table, who)):
        return True
    return goal_of(table, maps.nearest_foe(table, who)) != Goal.DEFEAT


def impatience(table: Table) -> int:
    """It grows with the rounds, so that two cautious sides still meet."""
    return WEIGHTS.every_ten_rounds * table.row(Clock).round // 10


def lets_them_come(table: Table, who: int) -> bool:
    """The clock is on its side; or for a while, it has a gun and the nearest foe has none."""
    if goals.has_objectives(table):
        return goals.can_wait(table, who)
    foe = maps.nearest_foe(table, who)
    must_come = goal_of(table, foe) == Goal.DEFEAT and not shoots(table, foe)
    return must_come and shoots(table, who) and table.row(Clock).round <= WEIGHTS.patience


def door_worth(table: Table, who: int, door: int) -> int:
    """Of opening one that has a foe behind it."""
    waits = lets_them_come(table, who)
    gain = gain_by_showing(table, who, Spot(square_of(table, who), door), waits)
    urge = 0 if waits else usual_harm(table, who) * impatience(table)
    return below_duties(table, who, gain + urge)


def kneeling_worth(table: Table, who: int) -> int:
    """With nobody in sight, before it holds a shot for a foe who will shoot back."""
    if not shoots(table, who) or not picks_its_ground(table, who):
        return POINTLESS
    pays = shoots(table, maps.nearest_foe(table, who))
    return usual_harm(table, who) * WEIGHTS.idle_watch + 1 if pays else POINTLESS
