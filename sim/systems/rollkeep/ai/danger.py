"""What a square of a map offers, and what it lays one open to."""

from events.rollkeep.sheets import Fighter, Weapon
from events.rollkeep.weapons import Hand
from sim.plugin import Table, goals, is_standing, maps, record, side_of
from sim.plugin.maps import Footing
from sim.systems.rollkeep.ai.attacking import is_a_blade
from sim.systems.rollkeep.ai.estimates import in_attacks_now
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.movement import CENTIMETRES
from sim.systems.rollkeep.rules.surveying import UNSEEN, Sighting, Survey


@record
class Peril:
    """Scratch: the danger of the chooser's own square, which is kept until the next event."""

    events: int = -1
    danger: int = 0


def best_shot_from(table: Table, square: int) -> int:
    """The chooser's, in percent of a shot in the open."""
    seen, best = table.row(Survey), 0
    reach = CENTIMETRES * table.row(Weapon, seen.weapon).range
    for index in range(seen.foes):
        post = table.row(Footing, table.row(Sighting, index).foe).square
        best = max(best, maps.shot_between(table, square, post, reach))
    return best


def added_danger(table: Table, who: int, square: int) -> int:
    """How much more the foes' next attacks on `who` would be worth there than here."""
    if table.row(Peril).events != table.events:
        table.put(0, Peril(table.events, danger_at(table, who, table.row(Footing, who).square)))
    return danger_at(table, who, square) - table.row(Peril).danger


def danger_at(table: Table, who: int, square: int) -> int:
    is_pressed = goals.deadline_of(table, side_of(table, who)) > 0
    berth, total = berth_of(table, who), 0
    for index in range(table.row(Survey).foes):
        foe = table.row(Sighting, index).foe
        if is_standing(table, foe):
            waits = is_pressed or table.row(Footing, foe).watching
            comes = WEIGHTS.foe_would_wait if waits else WEIGHTS.foe_must_move
            total += in_attacks_now(table, foe, next_attack(table, foe, square, comes, berth))
    return total


def next_attack(table: Table, foe: int, square: int, comes: int, berth: int) -> int:
    """On someone there, in percent of a shot in the open. `comes` is the chance that it moves."""
    post, reach = table.row(Footing, foe).square, range_of(table, foe)
    if shot := maps.shot_between(table, post, square, reach):
        return shot
    shot = after_a_move(table, foe, square, reach, berth)
    if not shot and not is_a_blade(table, foe):
        shot = maps.shot_between(table, post, square, 2 * reach) * WEIGHTS.long_shot // 100
    elif shot and berth > 100 and not after_a_move(table, foe, square, reach, 100):
        shot = shot * WEIGHTS.off_its_route // 100
    return comes * shot // 100


def range_of(table: Table, foe: int) -> int:
    return CENTIMETRES * table.row(Weapon, table.row(Hand, foe).weapon).range


def berth_of(table: Table, who: int) -> int:
    """The percent of a foe's move that `who` allows for. The foe may find a shot off its route."""
    return WEIGHTS.wide_berth if goals.can_wait(table, who) else 100


def after_a_move(table: Table, foe: int, square: int, reach: int, berth: int) -> int:
    walk = CENTIMETRES * table.row(Fighter, foe).speed * berth // 100
    return maps.shot_on_the_way(table, table.row(Footing, foe).square, square, reach, walk)


def expects_a_foe(table: Table, who: int) -> bool:
    """Whether any is about to walk into its sights, or to break in nearby."""
    seen, square = table.row(Survey), table.row(Footing, who).square
    metres, berth = table.row(Weapon, seen.weapon).range, berth_of(table, who)
    for index in range(seen.foes):
        sighting = table.row(Sighting, index)
        post = table.row(Footing, sighting.foe).square
        if sighting.metres % UNSEEN <= metres and maps.is_at_a_lock(table, post):
            return True
        has_to_come = not maps.shot_between(table, post, square, range_of(table, sighting.foe))
        if has_to_come and after_a_move(table, sighting.foe, square, CENTIMETRES * metres, berth):
            return True
    return False
