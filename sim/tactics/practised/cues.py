"""What a practised player notices: the state, and its own side's choices in this step."""

from events.conditions.sheets import Condition
from events.core.clock import Clock
from events.core.maps import MapCover
from events.core.notes import Choice, SharedMove
from events.core.practice import Cue, Latest, Playbook
from events.core.roster import NOBODY, Combatant
from events.core.space import Area
from events.core.turns import Initiative
from sim.engine.combatants import are_enemies, body_of, heads_against, heads_with, is_foe, side_of
from sim.engine.fields import field_key
from sim.engine.goals.queries import has_objectives, is_at
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.sight import cover_from, is_seen_from
from sim.space.maps.squares import has_map, square_of
from sim.tactics.facts import BITS, health_of
from sim.tactics.practised import weights
from sim.tactics.practised.styles import page_of
from sim.tactics.practised.weights import (
    ALL_SLOW_CUES,
    FIRST,
    LEVELS,
    PAIRED_ROLES,
    SLOW_BIT,
    move_number,
    pages_move,
    role_number,
)
from sim.tactics.rollouts import lead_in_progress
from sim.worth.appeal import least_distance

#: The values of `Cue.SHELTER` and `Cue.DESTINATION`.
UNSEEN, COVERED, IN_THE_OPEN = 0, 1, 2
#: Below this health, one is badly hurt.
BADLY_HURT = 50
ACTED_IN = field_key(Initiative, "acted_in")
CONDITIONS = (1 << len(Condition)) - 1


@inlined
def notice(table: Table, cue: Cue, value: int) -> None:
    table.cues[table.cued] = FIRST[cue] + value
    table.cued += 1


@inlined
def heeds(table: Table, cue: Cue) -> bool:
    return table.noticing & SLOW_BIT[cue] != 0


@inlined
def stage_of_fight(table: Table) -> int:
    round = table.row(Clock).round
    return (round > 1) + (round > 3) + (round > 7)


@inlined
def role_of(table: Table, who: int) -> int:
    return role_number(table.row(Combatant, who).role)


def begin_noticing(table: Table, who: int, slow: int = ALL_SLOW_CUES) -> None:
    """Call it for each question. Of the slow cues, only those in `slow` will be noticed."""
    table.cued = 0
    table.noticing = slow
    if table.learner:
        table.zero(table.target_spans)
    if heeds(table, Cue.CLAIMS):
        count_claims(table, who)


def notice_situation(table: Table, who: int, usual: Choice) -> None:
    latest = table.row(Latest, who)
    ours, theirs = heads_with(table, who).standing, heads_against(table, who).standing
    notice(table, Cue.ALWAYS, 0)
    notice(table, Cue.ROLE, role_of(table, who))
    notice(table, Cue.HEALTH, hurt_of(table, who))
    notice(table, Cue.ROUND, stage_of_fight(table))
    notice(table, Cue.NUMBERS, (ours >= theirs) + (ours > theirs))
    notice(table, Cue.RANGE, doublings(least_distance(table, who)))
    notice(table, Cue.USUAL, move_number(usual.move))
    if latest.moved:
        notice(table, Cue.AFTER, move_number(latest.move))
    notice_bits(table, Cue.CONDITION, table.peek(BITS, who) & CONDITIONS)
    notice_fields(table, Cue.FIELD, who, table.noticing)
    if has_objectives(table):
        notice_goals(table, who)
    if has_map(table):
        notice(table, Cue.SHELTER, shelter_at(table, who, square_of(table, who)))
        notice(table, Cue.SQUARE, square_of(table, who) % weights.SQUARES)


@inlined
def notice_contrast(table: Table, index: int, usual: int) -> None:
    """How the choice at `index` differs from greedy's."""
    gap = table.worths[usual] - table.worths[index]
    if gap > 0:
        notice(table, Cue.GAP, min(gap.bit_length(), weights.GAPS - 1))
    before, after = table.row(Choice, usual), table.row(Choice, index)
    if retargets(before, after) and names_someone(table, before) and names_someone(table, after):
        role = role_of(table, after.target)
        if role != role_of(table, before.target):
            notice(table, Cue.INSTEAD, role)


@inlined
def names_someone(table: Table, choice: Choice) -> bool:
    return 0 <= choice.target < table.count(Combatant)


@inlined
def retargets(usual: Choice, chosen: Choice) -> bool:
    return usual.move == chosen.move and usual.target != chosen.target


def notice_choice(table: Table, who: int, choice: Choice, rank: int) -> None:
    """`rank` is its value of `Cue.WORTH`."""
    notice(table, Cue.WORTH, rank)
    if choice.move == SharedMove.GO:
        notice(table, Cue.DESTINATION, shelter_at(table, who, choice.option))
        notice(table, Cue.TO_SQUARE, choice.option % weights.SQUARES)
    else:
        notice(table, Cue.OPTION, choice.option & weights.OPTIONS - 1)
        if 0 < choice.option < weights.ROLE_OPTIONS:
            own = role_of(table, who) * weights.ROLE_OPTIONS + choice.option
            notice(table, Cue.ROLE_OPTION, own)
        if 0 < choice.option < weights.PAIRED_OPTIONS and choice.amount >= 0:
            notice(table, Cue.OPTION_AMOUNT, choice.option * LEVELS + level_of(choice.amount))
    if choice.amount:
        amount = choice.amount - weights.LOWEST_AMOUNT
        notice(table, Cue.AMOUNT, max(0, min(amount, weights.AMOUNTS - 1)))
    if names_someone(table, choice):
        if table.learner == side_of(table, who) + 1:
            study_target(table, who, choice.target)
        else:
            watches = table.of_targets[pages_move(page_of(table, who), choice.move)]
            notice_target(table, who, choice.target, watches)
    notice_bits(table, Cue.OWN, table.rules.cues(table, who, choice) & (1 << weights.OWN_CUES) - 1)


def study_target(table: Table, who: int, target: int) -> None:
    """A learner heeds the same whatever the move, so one look at a target does for a question."""
    begins, ends = table.target_spans[2 * target], table.target_spans[2 * target + 1]
    if not ends:
        table.target_spans[2 * target] = table.cued
        notice_target(table, who, target, table.heeded)
        table.target_spans[2 * target + 1] = table.cued
        return
    for at in range(begins, ends):
        table.cues[table.cued + at - begins] = table.cues[at]
    table.cued += ends - begins


def notice_target(table: Table, who: int, target: int, watches: int) -> None:
    role = role_of(table, target)
    notice(table, Cue.TARGET, role)
    if max(role, role_of(table, who)) < PAIRED_ROLES:
        notice(table, Cue.PAIR, role_of(table, who) * PAIRED_ROLES + role)
        notice(table, Cue.ROUND_TARGET, stage_of_fight(table) * PAIRED_ROLES + role)
    if acted_in := table.peek(ACTED_IN, target):
        notice(table, Cue.TARGET_ACTED, int(acted_in == table.row(Clock).round))
    if heeds(table, Cue.TARGET_HEALTH):
        notice(table, Cue.TARGET_HEALTH, -((health_of(table, target) - 100) // 25))
    if heeds(table, Cue.TARGET_CONDITION):
        notice_bits(table, Cue.TARGET_CONDITION, table.peek(BITS, target) & CONDITIONS)
    if heeds(table, Cue.CLAIMS) and (claims := table.claims[target]):
        notice(table, Cue.CLAIMS, int(claims > 1))
    if heeds(table, Cue.NEAREST) and is_nearest(table, who, target):
        notice(table, Cue.NEAREST, 0)
    if heeds(table, Cue.TARGET_RANGE):
        notice(table, Cue.TARGET_RANGE, doublings(range_of(table, who, target)))
    if watches:
        notice_fields(table, Cue.TARGET_FIELD, target, watches)


def range_of(table: Table, who: int, target: int) -> int:
    if are_enemies(table, who, target):
        return table.rules.distance(table, who, target)
    return least_distance(table, target)


def is_nearest(table: Table, who: int, target: int) -> bool:
    return table.rules.distance(table, who, target) <= least_distance(table, who)


@inlined
def notice_bits(table: Table, cue: Cue, bits: int) -> None:
    while bits:
        value = bits.bit_length() - 1
        notice(table, cue, value)
        bits ^= 1 << value


def notice_fields(table: Table, cue: Cue, who: int, wanted: int) -> None:
    role, body, watches = role_of(table, who), body_of(table, who), table.row(Playbook).watches
    wanted &= (1 << len(watches)) - 1
    while wanted:
        number = wanted.bit_length() - 1
        watch, wanted = watches[number], wanted ^ 1 << number
        level = level_of(table.peek(watch.key, body if watch.of_ship else who))
        if level != watch.starts[role]:
            notice(table, cue, number * LEVELS + level)


@inlined
def level_of(value: int) -> int:
    """The first level is for any value below 0, and the last for all the highest."""
    return max(0, min(value + 1, LEVELS - 1))


@cold
def notice_goals(table: Table, who: int) -> None:
    lead = lead_in_progress(table, side_of(table, who))
    notice(table, Cue.PROGRESS, (lead >= 0) + (lead > 0))
    for place in range(min(table.count(Area), weights.PLACES)):
        if is_at(table, who, place):
            notice(table, Cue.PLACE, place)


def count_claims(table: Table, who: int) -> None:
    table.zero(table.claims)
    for ally in range(table.count(Combatant)):
        target = table.row(Latest, ally).target
        if NOBODY < target < len(table.claims) and ally != who:
            table.claims[target] += not are_enemies(table, who, ally)


def hurt_of(table: Table, who: int) -> int:
    health = health_of(table, who)
    return (health < 100) + (health < BADLY_HURT)


def doublings(distance: int) -> int:
    """0 for no distance, 1 for 1, 2 for 2 and 3, 3 for 4 to 7, and so on."""
    return min(distance.bit_length(), weights.RANGES - 1)


@cold
def shelter_at(table: Table, who: int, square: int) -> int:
    shelter = UNSEEN
    for foe in range(table.count(Combatant)):
        if is_foe(table, who, foe) and is_seen_from(table, square_of(table, foe), square):
            if cover_from(table, square_of(table, foe), square) == MapCover.NONE:
                return IN_THE_OPEN
            shelter = COVERED
    return shelter
