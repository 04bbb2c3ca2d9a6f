"""Play a stretch of battles and tally them. Like any rule, this runs on both engines."""

from events.core.clock import Clock, Encounter, Ending
from events.core.goals import Group, Objective, Progress, Standing, Task, Watched
from events.core.roster import NOBODY, Combatant, Force, Presence, Status
from sim.engine.combatants import side_of
from sim.engine.dice import battle_key
from sim.engine.goals.queries import has_objectives, is_done
from sim.engine.goals.tracking import DEPARTED
from sim.engine.goals.verdict import NOTHING_AMISS, undoing_of
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.engine.table.batches import SUMMARY_WORDS
from sim.engine.table.memory import Words
from sim.engine.table.tallies import DEAD, DOWN, DYING, FATES, LEFT, MARGINS, MARKS
from sim.space.maps.squares import has_map, square_of

ENDINGS = len(Ending)
FALLEN = {Status.DOWN: DOWN, Status.DEAD: DOWN | DEAD}
STATUS_MARKS = tuple(FALLEN.get(each, LEFT * (each in DEPARTED)) for each in Status)
LOW_HALF = 2**32 - 1


def play_battles(table: Table) -> None:
    table.zero(table.dealt_before)
    table.zero(table.taken_before)
    table.zero(table.tolls_before)
    table.zero(table.fired_before)
    while table.played < table.battles:
        number = table.battle_number()
        table.start_battle(battle_key(table.seed, number), number)
        table.forget_falls()
        bring_in(table)
        table.players.play(table)
        keep_for_later(table)
        tally_battle(table, number)
        table.played += 1


def bring_in(table: Table) -> None:
    """In a day of fights, change the start state to what the last fight left."""
    words = len(table.brought_at)
    for word in range(words):
        table.changing[table.brought_at[word]] = table.brought[table.played * words + word]


def keep_for_later(table: Table) -> None:
    words = len(table.kept_at)
    for word in range(words):
        table.kept[table.played * words + word] = table.changing[table.kept_at[word]]


def tally_battle(table: Table, number: int) -> None:
    clock = table.row(Clock)
    table.events_played[0] += table.events
    table.digest_halves[0] += table.digest >> 32
    table.digest_halves[1] += table.digest & LOW_HALF
    table.endings[(clock.winner + 1) * ENDINGS + clock.ending] += 1
    table.lengths[clock.round] += 1
    grade = grade_of(table, clock.winner)
    table.grades[grade] += 1
    if not table.grade_examples[grade]:
        table.grade_examples[grade] = number + 1
    tally_squares(table.dealt, table.dealt_before, table.dealt_squares)
    tally_squares(table.taken, table.taken_before, table.taken_squares)
    tally_squares(table.tolls, table.tolls_before, table.tolls_squares)
    tally_squares(table.fired, table.fired_before, table.fired_squares)
    with_dead, with_down, with_survivors = tally_fates(table)
    done = tally_objectives(table) if has_objectives(table) else 0
    wiped_out = ~with_survivors & (1 << table.count(Force)) - 1
    for side in range(table.count(Force)):
        table.any_dead[side] += with_dead >> side & 1
        table.all_down[side] += wiped_out >> side & 1
        table.any_down[side] += with_down >> side & 1
    if len(table.summaries):
        at = table.played * SUMMARY_WORDS
        for word in (
            clock.winner,
            clock.ending,
            clock.round,
            table.events,
            table.digest,
            with_dead,
            wiped_out,
            with_down,
            done,
            marks_among(table, table.row(Watched).members) if table.count(Watched) else 0,
        ):
            table.summaries[at] = word
            at += 1


def tally_squares(totals: Words, before: Words, squares: Words) -> None:
    for at in range(len(totals)):
        added = totals[at] - before[at]
        squares[at] += added * added
        before[at] = totals[at]


def tally_fates(table: Table) -> tuple[int, int, int]:
    """Returns a bit for each side with someone dead, with someone down, and with someone not."""
    with_dead, with_down, with_survivors = 0, 0, 0
    rounds = table.row(Encounter).max_rounds + 1
    for who in range(table.count(Combatant)):
        presence, side = table.row(Presence, who), side_of(table, who)
        dead = presence.status == Status.DEAD
        table.fates[who * FATES + (DYING if presence.dying and not dead else presence.status)] += 1
        table.falls[who] += presence.has_fallen
        if table.fall_places[who]:
            table.fall_wins[table.fall_places[who] - 1] += table.row(Clock).winner == side
        marks = marks_of(presence)
        table.marks[who * MARKS + marks] += 1
        with_dead |= (marks & DEAD != 0) << side
        with_down |= (marks & DOWN != 0) << side
        if not presence.heads:
            continue
        if dead or presence.status == Status.DOWN:
            table.losses[side * rounds + presence.left_in] += 1
            if has_map(table):
                table.fallen_at[side * len(table.column_of) + square_of(table, who)] += 1
        else:
            with_survivors |= 1 << side
    for group in range(table.count(Group)):
        marks = marks_among(table, table.row(Group, group).members)
        table.marks[(table.count(Combatant) + group) * MARKS + marks] += 1
    return with_dead, with_down, with_survivors


@inlined
def marks_of(presence: Presence) -> int:
    return STATUS_MARKS[presence.status] | (DOWN | DEAD) * presence.thinned


def marks_among(table: Table, members: tuple[int, ...]) -> int:
    marks = 0
    for who in members:
        marks |= marks_of(table.row(Presence, who))
    return marks


@cold
def tally_objectives(table: Table) -> int:
    """Returns a bit for each task that is done."""
    clock, objectives, done = table.row(Clock), table.count(Objective), 0
    for objective in range(objectives):
        table.objectives_met[objective] += table.row(Progress, objective).standing == Standing.MET
    for side in range(table.count(Force) if clock.winner != NOBODY else 0):
        undoing = undoing_of(table, side)
        if undoing != NOTHING_AMISS and side != clock.winner:
            table.undoings[(clock.winner * ENDINGS + clock.ending) * objectives + undoing] += 1
    for task in range(table.count(Task)):
        table.done[task] += is_done(table, task)
        done |= is_done(table, task) << task
    return done


def grade_of(table: Table, winner: int) -> int:
    """How well the battle went for the first side: its result, then its lead in health."""
    own, own_count, others, others_count = 0, 0, 0, 0
    for who in range(table.count(Combatant)):
        presence = table.row(Presence, who)
        if not presence.heads:
            continue
        fallen = presence.status in (Status.DOWN, Status.DEAD)
        health = 0 if fallen else max(0, min(100, table.rules.health(table, who)))
        if side_of(table, who) == 0:
            own, own_count = own + health, own_count + 1
        else:
            others, others_count = others + health, others_count + 1
    result = 2 if winner == 0 else 1 if winner == NOBODY else 0
    return result * MARGINS + 100 + own // max(1, own_count) - others // max(1, others_count)
