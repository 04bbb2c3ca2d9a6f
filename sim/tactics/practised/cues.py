"""What a practised player notices: the state, and its own side's choices in this step."""

from events.core.clock import Clock
from events.core.maps import MapCover
from events.core.notes import Choice, SharedMove
from events.core.practice import Cue, Latest, Playbook
from events.core.roster import NOBODY, Combatant
from events.core.space import Area
from sim.engine.combatants import are_enemies, body_of, heads_against, heads_with, is_foe, side_of
from sim.engine.goals.queries import has_objectives, is_at
from sim.engine.hints import cold, inlined
from sim.engine.table import Table
from sim.space.maps.sight import cover_from, is_seen_from
from sim.space.maps.squares import has_map, square_of
from sim.tactics.facts import BITS, health_of
from sim.tactics.practised import weights
from sim.tactics.practised.weights import FIRST, LEVELS, ROLES, move_number
from sim.tactics.rollouts import lead_in_progress
from sim.worth.appeal import least_distance

#: The values of `Cue.SHELTER` and `Cue.DESTINATION`.
UNSEEN, COVERED, IN_THE_OPEN = 0, 1, 2
#: Below this health, one is badly hurt.
BADLY_HURT = 50


@inlined
def notice(table: Table, cue: Cue, value: int) -> None:
    table.cues[table.cued] = FIRST[cue] + value
    table.cued += 1


@inlined
def role_of(table: Table, who: int) -> int:
    return min(table.row(Combatant, who).role, ROLES - 1)


def notice_situation(table: Table, who: int, usual: Choice) -> None:
    table.cued = 0
    round, latest = table.row(Clock).round, table.row(Latest, who)
    ours, theirs = heads_with(table, who).standing, heads_against(table, who).standing
    notice(table, Cue.ALWAYS, 0)
    notice(table, Cue.ROLE, role_of(table, who))
    notice(table, Cue.HEALTH, hurt_of(table, who))
    notice(table, Cue.ROUND, (round > 1) + (round > 3) + (round > 7))
    notice(table, Cue.NUMBERS, (ours >= theirs) + (ours > theirs))
    notice(table, Cue.RANGE, doublings(least_distance(table, who)))
    notice(table, Cue.USUAL, move_number(usual.move))
    if latest.moved:
        notice(table, Cue.AFTER, move_number(latest.move))
    notice_bits(table, Cue.CONDITION, table.peek(BITS, who))
    notice_fields(table, who)
    if has_objectives(table):
        notice_goals(table, who)
    if has_map(table):
        notice(table, Cue.SHELTER, shelter_at(table, who, square_of(table, who)))
    count_claims(table, who)


def notice_choice(table: Table, who: int, choice: Choice, standing: int) -> None:
    """`standing` is its value of `Cue.WORTH`."""
    notice(table, Cue.WORTH, standing)
    if choice.move == SharedMove.GO:
        notice(table, Cue.DESTINATION, shelter_at(table, who, choice.option))
    else:
        notice(table, Cue.OPTION, choice.option & weights.OPTIONS - 1)
        if 0 < choice.option < weights.ROLE_OPTIONS:
            own = role_of(table, who) * weights.ROLE_OPTIONS + choice.option
            notice(table, Cue.ROLE_OPTION, own)
    if choice.amount:
        amount = choice.amount - weights.LOWEST_AMOUNT
        notice(table, Cue.AMOUNT, max(0, min(amount, weights.AMOUNTS - 1)))
    if 0 <= choice.target < table.count(Combatant):
        notice(table, Cue.TARGET, role_of(table, choice.target))
        notice(table, Cue.TARGET_HEALTH, hurt_of(table, choice.target))
        if table.rules.distance(table, who, choice.target) <= least_distance(table, who):
            notice(table, Cue.NEAREST, 0)
        if claims := table.claims[choice.target]:
            notice(table, Cue.CLAIMS, int(claims > 1))
    notice_bits(table, Cue.OWN, table.rules.cues(table, who, choice) & (1 << weights.OWN_CUES) - 1)


@inlined
def notice_bits(table: Table, cue: Cue, bits: int) -> None:
    value = 0
    while bits:
        if bits & 1:
            notice(table, cue, value)
        bits, value = bits >> 1, value + 1


def notice_fields(table: Table, who: int) -> None:
    role, body = role_of(table, who), body_of(table, who)
    for number, watch in enumerate(table.row(Playbook).watches):
        level = level_of(table.peek(watch.key, body if watch.of_ship else who))
        if level != watch.starts[role]:
            notice(table, Cue.FIELD, number * LEVELS + level)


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
    count = 0
    while distance >> count and count < weights.RANGES - 1:
        count += 1
    return count


@cold
def shelter_at(table: Table, who: int, square: int) -> int:
    shelter = UNSEEN
    for foe in range(table.count(Combatant)):
        if is_foe(table, who, foe) and is_seen_from(table, square_of(table, foe), square):
            if cover_from(table, square_of(table, foe), square) == MapCover.NONE:
                return IN_THE_OPEN
            shelter = COVERED
    return shelter
