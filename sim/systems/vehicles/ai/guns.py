"""What a crew member's guns can do: some are reloading, spent or broken, or bear on nobody."""

from events.vehicles.flight import Helm
from events.vehicles.sheets import Gun, Ship
from sim.plugin import NOBODY, Clock, Table, is_foe, is_standing
from sim.plugin.space import line_distance
from sim.plugin.turns import has_acted
from sim.systems.vehicles.ai.costs import dash_length, is_mobile
from sim.systems.vehicles.ai.estimates import ALL_ARCS, Punch
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.gunnery import bears_on, is_loaded


def hand_at(table: Table, gun: int) -> int:
    """Its gunner, or else the pilot."""
    weapon = table.row(Gun, gun)
    return table.row(Helm, weapon.ship).pilot if weapon.gunner == NOBODY else weapon.gunner


def will_fire(table: Table, who: int, gun: int, round: int) -> bool:
    """Whether it is theirs, and ready in that round."""
    return hand_at(table, gun) == who and is_loaded(table, gun, round)


def misses_its_turn(table: Table, gun: int) -> bool:
    return not is_loaded(table, gun, table.row(Clock).round + has_acted(table, hand_at(table, gun)))


def loaded_range(table: Table, who: int, ship: int, wait: int) -> int:
    """-1 with no gun to fire."""
    reach, round = -1, table.row(Clock).round + wait
    for gun in table.row(Ship, ship).guns:
        if will_fire(table, who, gun, round):
            reach = max(reach, table.row(Gun, gun).reach)
    return reach


def next_punch(table: Table, who: int, ship: int) -> int:
    """The damage of the best gun that they will have in their next turn."""
    best, round = 0, table.row(Clock).round + has_acted(table, who)
    for gun in table.row(Ship, ship).guns:
        if will_fire(table, who, gun, round):
            best = max(best, table.row(Punch, gun).damage)
    return best


def fire_at_hand(table: Table, ship: int) -> int:
    """The damage of the shots that those who have yet to act could make from here."""
    fire = 0
    for mate in table.row(Ship, ship).crew:
        if is_standing(table, mate) and not has_acted(table, mate):
            fire += next_punch(table, mate, ship) if has_target(table, mate, ship) else 0
    return fire


def fire_from(table: Table, ship: int, gap: int) -> int:
    """The damage of the guns that reach so far, and could yet fire in this round."""
    fire, round = 0, table.row(Clock).round
    for gun in table.row(Ship, ship).guns:
        if table.row(Gun, gun).reach >= gap and not has_acted(table, hand_at(table, gun)):
            fire += table.row(Punch, gun).damage * is_loaded(table, gun, round)
    return fire


def would_rather_stand_off(table: Table, ship: int, gap: int, return_fire: int) -> bool:
    """Some gun does damage from here, and those that fall short would do less than they drew."""
    kept, lost, soon = 0, 0, table.row(Clock).round + 1
    for gun in table.row(Ship, ship).guns:
        if is_loaded(table, gun, soon):
            damage, reaches = table.row(Punch, gun).damage, table.row(Gun, gun).reach >= gap
            kept, lost = kept + damage * reaches, lost + damage * (not reaches)
    return kept > 0 and lost < return_fire


def awaits_a_turning(table: Table, gun: int) -> bool:
    """It is a broadside that could yet fire in this round, but bears on nobody."""
    weapon = table.row(Gun, gun)
    if weapon.arcs == ALL_ARCS or weapon.gunner == NOBODY or has_acted(table, weapon.gunner):
        return False
    is_ready = is_loaded(table, gun, table.row(Clock).round)
    return is_ready and not has_target(table, weapon.gunner, weapon.ship)


def idle_broadsides(table: Table, ship: int) -> int:
    found = 0
    for gun in table.row(Ship, ship).guns:
        found += awaits_a_turning(table, gun)
    return found


def has_yet_to_move(table: Table, ship: int) -> bool:
    pilot = table.row(Helm, ship).pilot
    return pilot != NOBODY and not has_acted(table, pilot) and is_mobile(table, ship)


def fire_escaped(table: Table, ship: int, back: int, ahead: int, slots: int) -> int:
    """Of the damage that foes could do in so many slots, what the safer position would save."""
    round, saved_back, saved_ahead = table.row(Clock).round, 0, 0
    for foe in range(table.count(Ship)):
        if not is_foe(table, ship, foe):
            continue
        helm, gap = table.row(Helm, foe), ships.gap_between(table, ship, foe)
        dash = dash_length(table, foe) if has_yet_to_move(table, foe) else 0
        for gun in table.row(Ship, foe).guns:
            reach, hand = table.row(Gun, gun).reach, hand_at(table, gun)
            if has_acted(table, hand) or not is_loaded(table, gun, round):
                continue
            if gap > reach and hand != helm.pilot and slots < 2:  # one to close, and one to fire
                continue
            reach, damage = reach + dash, table.row(Punch, gun).damage
            now = damage * (gap <= reach)
            saved_back += now - damage * (line_distance(helm.position, back) <= reach)
            saved_ahead += now - damage * (line_distance(helm.position, ahead) <= reach)
    return max(saved_back, saved_ahead)


def missiles_due(table: Table, ship: int) -> int:
    """Their damage within a round. Half of those who have had their turn will be too late."""
    fire = 0
    for gun in range(table.count(Gun)):
        weapon = table.row(Gun, gun)
        if weapon.guided and is_foe(table, ship, weapon.ship) and not misses_its_turn(table, gun):
            gap = ships.gap_between(table, ship, weapon.ship) - dash_length(table, weapon.ship)
            if gap <= weapon.reach:
                fire += table.row(Punch, gun).damage // (1 + has_acted(table, hand_at(table, gun)))
    return fire


def has_target(table: Table, who: int, ship: int) -> bool:
    for gun in table.row(Ship, ship).guns:
        if will_fire(table, who, gun, table.row(Clock).round):
            for foe in range(table.count(Ship)):
                if is_foe(table, ship, foe) and bears_on(
                    table, gun, foe, ships.gap_between(table, ship, foe)
                ):
                    return True
    return False
