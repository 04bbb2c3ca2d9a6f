"""What a square of a map lays one open to, and where it stands beside one's allies."""

from events.rollkeep.sheets import Fighter, Weapon
from events.rollkeep.weapons import Hand
from sim.plugin import NOBODY, Goal, Side, Table, evolve, goals, is_standing, maps, record, side_of
from sim.plugin.maps import Footing, square_of
from sim.systems.rollkeep.ai.attacking import is_a_blade
from sim.systems.rollkeep.ai.estimates import in_attacks_now
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.movement import CENTIMETRES
from sim.systems.rollkeep.rules.surveying import UNSEEN, Roster, Sighting, Survey
from sim.systems.rollkeep.rules.wounds import health

FARTHER_THAN_ANY = 1 << 40


@record
class Outlook:
    """Scratch: how things stand for the chooser."""

    events: int = -1
    deadline: int = 0
    can_wait: bool = False
    gap: int = 0  # its walk to the nearest foe


@record
class Exposure:
    """Scratch: what the chooser's walks are weighed against."""

    events: int = -1
    front: int = 0  # the least `gap` of any ally who will come along; 0 for none
    caution: int = 0
    danger: int = 0  # of its own square


@record
class Enemy:
    """Scratch, beside each `Sighting`. Its lengths are in centimetres."""

    who: int = NOBODY
    post: int = 0
    reach: int = 0
    engaged: int = 0  # its best shot at an ally of the chooser


@record
class Expectation:
    """Scratch: the answer of `expects_a_foe`, which each walk asks for again."""

    events: int = -1
    of_a_foe: bool = False


def outlook_of(table: Table, who: int) -> Outlook:
    if table.row(Outlook).events != table.events:
        deadline = min(WEIGHTS.longest_wait, deadline_of(table, side_of(table, who)))
        gap = gap_at(table, square_of(table, who))
        table.put(0, Outlook(table.events, deadline, goals.can_wait(table, who), gap))
    return table.row(Outlook)


def exposure_of(table: Table, who: int) -> Exposure:
    if table.row(Exposure).events != table.events:
        outlook_of(table, who)  # `danger_at` reads it
        front = look_out(table, who)
        table.put(0, Exposure(table.events, front, caution_of(table, who)))
        table.put(0, evolve(table.row(Exposure), danger=danger_at(table, square_of(table, who))))
    return table.row(Exposure)


def look_out(table: Table, who: int) -> int:
    """Puts each `Enemy`, and returns the front."""
    allies, front = table.row(Roster, side_of(table, who)).members, FARTHER_THAN_ANY
    for index in range(table.row(Survey).foes):
        foe = table.row(Sighting, index).foe
        post, reach, engaged = square_of(table, foe), range_of(table, foe), 0
        for ally in allies:
            if ally != who and is_standing(table, ally):
                square = square_of(table, ally)
                engaged = max(engaged, maps.shot_between(table, post, square, reach))
                if will_come_along(table, ally):
                    front = min(front, maps.walk_between(table, square, post))
        table.put(index, Enemy(foe, post, reach, engaged))
    return front % FARTHER_THAN_ANY


def deadline_of(table: Table, side: int) -> int:
    """Its own, or the round to which a foe has only to survive; 0 for none."""
    first = goals.deadline_of(table, side)
    for index in range(table.row(Survey).foes):
        theirs = table.row(Side, side_of(table, table.row(Sighting, index).foe))
        if theirs.goal == Goal.SURVIVE:
            first = min(first, theirs.survive_rounds) if first else theirs.survive_rounds
    return first


def will_come_along(table: Table, ally: int) -> bool:
    return table.row(Fighter, ally).speed > 0 and not goals.is_noncombatant(table, ally)


def caution_of(table: Table, who: int) -> int:
    """In percent. The hurt have more, and so has one whom the goals single out to its foes."""
    caution = WEIGHTS.caution + (100 - health(table, who)) * WEIGHTS.caution_of_the_hurt // 100
    wanted = max(0, goals.importance(table, table.row(Survey).nearest, who) - 100)
    return caution + wanted * WEIGHTS.caution_of_the_wanted // 100


def gap_at(table: Table, square: int) -> int:
    """The centimetres' walk from there to the nearest foe."""
    gap = FARTHER_THAN_ANY
    for index in range(table.row(Survey).foes):
        post = square_of(table, table.row(Sighting, index).foe)
        gap = min(gap, maps.walk_between(table, square, post))
    return gap


def danger_at(table: Table, square: int) -> int:
    """What the foes' next attacks would gain by the chooser's standing there."""
    total = 0
    for index in range(table.row(Survey).foes):
        enemy = table.row(Enemy, index)
        if is_standing(table, enemy.who) and (percent := threat_at(table, enemy, square)):
            total += in_attacks_now(table, enemy.who, percent)
    return total * table.row(Exposure).caution // 100


def threat_at(table: Table, enemy: Enemy, square: int) -> int:
    """In percent of its attack. One that has a shot at an ally would make that attack anyway."""
    foe, post, reach, engaged = enemy.who, enemy.post, enemy.reach, enemy.engaged
    shot = maps.shot_between(table, post, square, reach)
    if is_a_blade(table, foe):
        charge = shot or after_a_move(table, foe, square, reach)
        return charge * WEIGHTS.charge // 100
    if shot:
        return shot - min(shot, engaged) * WEIGHTS.shared_fire // 100
    if engaged == 100:
        return 0
    if shot := after_a_move(table, foe, square, reach):
        stays = table.row(Outlook).deadline or table.row(Footing, foe).watching
        chance = WEIGHTS.foe_would_wait if stays else WEIGHTS.foe_must_move
    else:
        shot = maps.shot_between(table, post, square, 2 * reach)
        chance = WEIGHTS.long_shot
    return max(0, shot - engaged) * chance // 100


def range_of(table: Table, who: int) -> int:
    return CENTIMETRES * table.row(Weapon, table.row(Hand, who).weapon).range


def after_a_move(table: Table, foe: int, square: int, reach: int) -> int:
    walk = CENTIMETRES * table.row(Fighter, foe).speed
    return maps.shot_on_the_way(table, square_of(table, foe), square, reach, walk)


def expects_a_foe(table: Table, who: int) -> bool:
    if table.row(Expectation).events != table.events:
        table.put(0, Expectation(table.events, is_any_foe_due(table, who)))
    return table.row(Expectation).of_a_foe


def is_any_foe_due(table: Table, who: int) -> bool:
    """Whether any is about to walk into its sights, or to break in nearby."""
    seen, square = table.row(Survey), square_of(table, who)
    metres = table.row(Weapon, seen.weapon).range
    for index in range(seen.foes):
        sighting = table.row(Sighting, index)
        foe, post = sighting.foe, square_of(table, sighting.foe)
        if sighting.metres % UNSEEN <= metres and maps.is_at_a_lock(table, post):
            return True
        has_to_come = not maps.shot_between(table, post, square, range_of(table, foe))
        if has_to_come and after_a_move(table, foe, square, CENTIMETRES * metres):
            return True
    return False
