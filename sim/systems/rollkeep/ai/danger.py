"""What a square of a map offers, and what it lays one open to."""

from events.rollkeep.sheets import Fighter, Weapon
from events.rollkeep.weapons import Hand
from sim.plugin import Table, is_standing, maps
from sim.plugin.maps import Footing
from sim.systems.rollkeep.ai.estimates import in_attacks_now
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.movement import CENTIMETRES
from sim.systems.rollkeep.rules.surveying import Sighting, Survey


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
    here, total = table.row(Footing, who).square, 0
    for index in range(table.row(Survey).foes):
        foe = table.row(Sighting, index).foe
        if is_standing(table, foe):
            added = next_attack(table, foe, square) - next_attack(table, foe, here)
            total += in_attacks_now(table, foe, added)
    return total


def next_attack(table: Table, foe: int, square: int) -> int:
    """On someone there, in percent of a shot in the open."""
    reach = CENTIMETRES * table.row(Weapon, table.row(Hand, foe).weapon).range
    if shot := maps.shot_between(table, table.row(Footing, foe).square, square, reach):
        return shot
    return WEIGHTS.foe_must_move * after_a_move(table, foe, square, reach) // 100


def after_a_move(table: Table, foe: int, square: int, reach: int) -> int:
    walk = CENTIMETRES * table.row(Fighter, foe).speed
    return maps.shot_on_the_way(table, table.row(Footing, foe).square, square, reach, walk)


def expects_a_foe(table: Table, who: int) -> bool:
    """Whether one move toward `who` would bring any into its sights."""
    seen, here = table.row(Survey), table.row(Footing, who).square
    reach = CENTIMETRES * table.row(Weapon, seen.weapon).range
    for index in range(seen.foes):
        if after_a_move(table, table.row(Sighting, index).foe, here, reach):
            return True
    return False
