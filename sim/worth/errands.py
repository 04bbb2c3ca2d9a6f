"""Where the objectives want each combatant to be, and what the shared moves are worth."""

from events.core.clock import Clock
from events.core.goals import NO_PLACE, NO_TASK, Clause, Escort, Objective, Progress, Task
from events.core.maps import BattleMap
from events.core.memos import Errand, KeptErrand
from events.core.notes import Choice, SharedMove
from events.core.roster import NOBODY, Combatant, Force, Goal, Manner, Presence
from sim.engine.combatants import body_of, is_foe, is_standing, side_of
from sim.engine.dice import mix
from sim.engine.goals.deeds import is_workable, needs_carrying
from sim.engine.goals.intentions import goal_of
from sim.engine.goals.queries import (
    anyone_at,
    best_worker,
    deadline_of,
    has_objectives,
    is_at,
    is_fighting_for,
    is_named,
    is_noncombatant,
    is_open,
    is_roused,
    is_to_be_brought,
    load_of,
    pace_of,
)
from sim.engine.goals.shielding import shield_of
from sim.engine.goals.tracking import has_foes
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.locks import can_be_picked, has_locks, lock_in_the_way
from sim.space.nearest import Nearest
from sim.worth.scale import POINTLESS, in_attacks
from sim.worth.urgency import clears_the_way, fights_first, is_behind, is_defended, is_pressed

#: Percentages of a good attack. The first three come before any attack, however appealing.
BRINGING, WORKING, RUNNING = 700, 600, 500
CONTESTING, GUARDING, REINFORCING, KEEPING_UP = 150, 110, 60, 50
SHIELDING, BREAKING_IN, AFTER_THE_FIGHT, COWERING = 400, 70, 40, 1
#: The others join the best worker if they have at least so many percent of that one's pace.
USEFUL_PACE = 50


@inlined
def errand_of(table: Table, who: int) -> Errand:
    """What the objectives most want of `who` now, besides fighting and escaping."""
    return best_errand(table, who) if has_objectives(table) else Errand()


@inlined
def keeps_post(table: Table, who: int) -> bool:
    """`who` is where an errand wants them, with no foe there to close with, and should not move."""
    return has_objectives(table) and is_posted(table, who)


@cold
def is_posted(table: Table, who: int) -> bool:
    errand = best_errand(table, who)
    if not errand.percent:
        return is_on_guard(table, who)
    if errand.place == NO_PLACE or not is_at(table, who, errand.place):
        return False
    return errand.task != NO_TASK or not anyone_at(table, errand.place, side_of(table, who), True)


def is_on_guard(table: Table, who: int) -> bool:
    """One who shields a ward stays by them, while others fight and no foe is upon them."""
    ward = ward_of(table, who)
    has_help = table.row(Force, side_of(table, who)).standing > table.row(Presence, who).heads
    if ward == NOBODY or not has_help or shield_of(table, ward) != who:
        return False
    return not table.rules.is_beside(table, threat_to(table, ward), ward)


@cold
def goal_worth(table: Table, who: int, choice: Choice) -> int:
    """Of a deed or a journey."""
    errand, move = best_errand(table, who), choice.move
    if move == SharedMove.COWER:
        return 0 if goal_of(table, who) == Goal.ESCAPE else COWERING
    if move == SharedMove.PUT_DOWN:
        going = errand.percent == BRINGING and not is_at(table, who, errand.place)
        wanted = not going and goal_of(table, who) != Goal.ESCAPE
        return in_attacks(table, who, BRINGING) if wanted else POINTLESS
    if move == SharedMove.SHIELD:
        wanted = choice.target == ward_of(table, who) and shield_of(table, choice.target) == NOBODY
        return in_attacks(table, who, SHIELDING) if wanted else POINTLESS
    if move == SharedMove.WORK:
        wanted = choice.option == errand.task
    elif move == SharedMove.GO_TO:
        wanted = choice.option == errand.place
    else:
        wanted = choice.target == errand.other
        wanted = wanted and (move == SharedMove.FOLLOW or errand.percent == BRINGING)
    return max(1, in_attacks(table, who, errand.percent)) if wanted else POINTLESS


@cold
def best_errand(table: Table, who: int) -> Errand:
    """It is kept until the next event, since every choice of a question asks for it."""
    if table.row(KeptErrand, who).events != table.events:
        table.put(who, KeptErrand(table.events, find_errand(table, who)))
    return table.row(KeptErrand, who).errand


def find_errand(table: Table, who: int) -> Errand:
    errand = own_errand(table, who)
    return picking_a_lock(table, who).or_better(errand) if has_locks(table) else errand


def picking_a_lock(table: Table, who: int) -> Errand:
    """Whoever a locked door holds up works on it if they can, and so does the side's best."""
    side, found, is_able, is_best = side_of(table, who), Errand(), False, False
    for door, doorway in enumerate(table.row(BattleMap).doorways):
        if can_be_picked(table, door) and pace_of(table, who, doorway.lock):
            is_able, is_best = True, is_best or best_worker(table, doorway.lock, side) == who
    for friend in range(table.count(Combatant) if is_able else 0):
        matters = friend == who or (is_best and side_of(table, friend) == side)
        if matters and is_standing(table, friend):
            errand = own_errand(table, friend)
            other = quarry_of(table, friend) if errand.other == NOBODY else errand.other
            task = lock_in_the_way(table, friend, errand.place, other)
            if task == NO_TASK or not is_workable(table, task, side):
                continue
            lead = best_worker(table, task, side)
            if lead == who or (friend == who and helps(table, who, task, lead)):
                urgency = RUNNING if goal_of(table, friend) == Goal.ESCAPE else BREAKING_IN
                can_wait = errand.percent == AFTER_THE_FIGHT
                urgency = AFTER_THE_FIGHT if can_wait else max(urgency, errand.percent)
                found = found.or_better(Errand(urgency, table.row(Task, task).place, task))
    return found


def helps(table: Table, who: int, task: int, lead: int) -> bool:
    """There is little room at a door, so a poor hand leaves it to the best, unless it is there."""
    own = pace_of(table, who, task)
    if not own or is_at(table, who, table.row(Task, task).place):
        return own > 0
    return 100 * own >= USEFUL_PACE * pace_of(table, lead, task)


def quarry_of(table: Table, who: int) -> int:
    """The nearest whom its side must defeat by name, once half its time is gone; or NOBODY."""
    found = Nearest()
    if not 0 < deadline_of(table, side_of(table, who)) < 2 * table.row(Clock).round:
        return NOBODY
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if wanted.clause == Clause.DEFEAT_NAMED and wanted.side == side_of(table, who):
            for foe in wanted.named:
                if is_standing(table, foe):
                    distance = table.rules.distance(table, who, foe)
                    found = found.or_nearer(foe, distance, tie_break(table, foe))
    return found.who


@cold
def own_errand(table: Table, who: int) -> Errand:
    side, found, busy, delivered = side_of(table, who), Errand(), NOBODY, False
    for objective in range(table.count(Objective)):
        wanted = table.row(Objective, objective)
        if not is_open(table, objective):
            delivered = delivered or is_named(table, objective, who)
            continue
        if wanted.doer == side and wanted.clause == Clause.FINISH:
            # A second task goes to the next best, if there is one.
            lead = best_worker(table, wanted.task, side, busy)
            busy = busy if lead == NOBODY else lead
            found = found.or_better(working(table, who, wanted.task, busy))
        elif wanted.clause == Clause.HOLD:
            found = found.or_better(holding(table, who, objective))
        elif wanted.doer == side and is_to_be_brought(table, objective):
            found = found.or_better(bringing(table, who, objective))
    found = found.or_better(guarding(table, who))
    if goal_of(table, who) == Goal.ESCAPE:
        return Errand()
    if found.percent or delivered or table.row(Combatant, who).manner != Manner.FOLLOWS:
        return found
    friend = nearest_fighter(table, side, NO_PLACE, who)
    return Errand() if friend == NOBODY else Errand(KEEPING_UP, NO_PLACE, NO_TASK, friend)


def working(table: Table, who: int, task: int, lead: int) -> Errand:
    """The best works while the others cover, until no foe is left or time runs short."""
    side, place = side_of(table, who), table.row(Task, task).place
    if lead == NOBODY or not is_workable(table, task, side):
        return Errand()
    if who == lead:
        return Errand(REINFORCING if fights_first(table, who, task) else WORKING, place, task)
    own, best = pace_of(table, who, task), pace_of(table, lead, task)
    needed = not has_foes(table, side) or is_behind(table, task, side, best)
    if own and needed and 100 * own >= USEFUL_PACE * best:
        return Errand(RUNNING, place, task)
    return Errand(RUNNING, place) if body_of(table, who) == body_of(table, lead) else Errand()


def holding(table: Table, who: int, objective: int) -> Errand:
    """The nearest takes the place, or breaks a foe's hold on it; the rest come when they can."""
    wanted, side = table.row(Objective, objective), side_of(table, who)
    if is_noncombatant(table, who):
        return Errand()
    is_nearest = nearest_fighter(table, side, wanted.place, NOBODY) == body_of(table, who)
    if not is_nearest or clears_the_way(table, who, wanted.place):
        return Errand(REINFORCING, wanted.place)
    urgent = wanted.doer == side or wanted.rounds == 1 or table.row(Progress, objective).held > 0
    return Errand(RUNNING if urgent else CONTESTING, wanted.place)


def bringing(table: Table, who: int, objective: int) -> Errand:
    """Those who are named go themselves. The nearest fighter fetches any who cannot or dare not."""
    wanted, body, load = table.row(Objective, objective), body_of(table, who), load_of(table, who)
    if not len(wanted.named):
        runs = nearest_fighter(table, wanted.doer, wanted.place, NOBODY) == body
        return running(table, who, wanted.place) if runs else Errand()
    if wanted.place != NO_PLACE and is_named(table, objective, who if load == NOBODY else load):
        return Errand(RUNNING if load == NOBODY else BRINGING, wanted.place, is_dash=True)
    for ward in wanted.named:
        if wanted.place != NO_PLACE and is_at(table, ward, wanted.place):
            continue
        limp = needs_carrying(table, ward) and table.rules.can_carry(table, who, ward)
        waiting = is_standing(table, ward) and not is_roused(table, ward)
        if (limp or waiting) and nearest_fighter(table, wanted.doer, NO_PLACE, ward) == body:
            return Errand(BRINGING, NO_PLACE, NO_TASK, ward)
    return Errand()


def running(table: Table, who: int, place: int) -> Errand:
    """Where nothing presses, nobody runs ahead only to stand under fire at a locked door."""
    may_wait = has_locks(table) and not is_pressed(table, side_of(table, who))
    lock = lock_in_the_way(table, who, place, NOBODY) if may_wait else NO_TASK
    waits = lock != NO_TASK and is_defended(table, who, table.row(Task, lock).place)
    return Errand(AFTER_THE_FIGHT, place) if waits else Errand(RUNNING, place, is_dash=True)


def is_guarded_by(table: Table, objective: int, side: int) -> bool:
    """Whether the side needs those whom an objective names to stay on their feet."""
    wanted = table.row(Objective, objective)
    must_not_fall = wanted.clause in (Clause.DOWN, Clause.DEAD)
    return wanted.side == side and (must_not_fall or is_to_be_brought(table, objective))


@cold
def ward_of(table: Table, who: int) -> int:
    """Whom `who` is the bodyguard of, or NOBODY: the nearest fighter guards one who is hunted."""
    side, body, found = side_of(table, who), body_of(table, who), NOBODY
    for objective in range(table.count(Objective)):
        if not is_open(table, objective) or not is_guarded_by(table, objective, side):
            continue
        if is_named(table, objective, who):
            return NOBODY
        for ward in table.row(Objective, objective).named:
            ours = found == NOBODY and is_standing(table, ward) and side_of(table, ward) == side
            if ours and nearest_fighter(table, side, NO_PLACE, ward) == body:
                found = NOBODY if threat_to(table, ward) == NOBODY else ward
    return found


def guarding(table: Table, who: int) -> Errand:
    """A bodyguard goes to the ward when a foe is nearer to them."""
    ward = ward_of(table, who)
    if ward == NOBODY or table.rules.is_beside(table, who, ward):
        return Errand()
    threat = threat_to(table, ward)
    exposed = table.rules.distance(table, threat, ward) < table.rules.distance(table, who, ward)
    return Errand(GUARDING, NO_PLACE, NO_TASK, ward) if exposed else Errand()


def threat_to(table: Table, ward: int) -> int:
    """The nearest fighter who would attack `ward`, or NOBODY."""
    found = Nearest()
    for other in range(table.count(Combatant)):
        if is_foe(table, other, ward) and is_fighting_for(table, other, side_of(table, other)):
            distance = table.rules.distance(table, other, ward)
            found = found.or_nearer(other, distance, tie_break(table, other))
    return found.who


def nearest_fighter(table: Table, side: int, place: int, other: int) -> int:
    """Of a side, and with free hands: to a place, or else to an `other`. NOBODY for none."""
    found = Nearest()
    for who in range(table.count(Combatant)):
        if who != other and is_fighting_for(table, who, side):
            if table.row(Escort, who).load != NOBODY or table.rules.is_led(table, who):
                continue
            if place == NO_PLACE:
                distance = table.rules.distance(table, who, other)
            else:
                distance = table.rules.distance_to(table, who, place)
            found = found.or_nearer(who, distance, tie_break(table, who))
    return found.who


def tie_break(table: Table, who: int) -> int:
    return mix(table.key, table.row(Combatant, who).key)
