"""The worth of the actions at the helm: Gain the Advantage, a jump, and getting free."""

from events.vehicles.flight import Advantage, Helm
from events.vehicles.gunnery import Shields
from events.vehicles.notes import Move
from events.vehicles.sheets import Crew, Ship
from events.vehicles.timers import Timed
from sim.plugin import NOBODY, Choice, Clock, Goal, Table
from sim.plugin.worth import POINTLESS
from sim.systems.vehicles.ai import headings, moving, wishes
from sim.systems.vehicles.ai.costs import check_worth, stride_of
from sim.systems.vehicles.ai.estimates import Firepower
from sim.systems.vehicles.ai.guesses import guess_at, spoiled_by
from sim.systems.vehicles.ai.maneuvering import has_help_to_come
from sim.systems.vehicles.ai.weights import WEIGHTS
from sim.systems.vehicles.rules import ships
from sim.systems.vehicles.rules.action_checks import chase_difficulty, counter_difficulty
from sim.systems.vehicles.rules.dice import BOOST_MEAN
from sim.systems.vehicles.rules.escorting import goal_aboard
from sim.systems.vehicles.rules.flying import most_evasion
from sim.systems.vehicles.rules.turn_state import Outlook


def helm_action_worth(table: Table, who: int, choice: Choice) -> int:
    move, ship = choice.move, table.row(Crew, who).ship
    if move == Move.PURSUE:
        return chase_worth(table, who, ship, wishes.quarry_of(table, who))
    if move == Move.GAIN_ADVANTAGE:
        return chase_worth(table, who, ship, choice.target)
    if move == Move.JUMP:
        if table.row(Helm, ship).pilot == who and has_help_to_come(table, who, ship):
            return POINTLESS  # threat on the pilot's roll would cost speed
        return WEIGHTS.urgent if goal_aboard(table, ship) == Goal.ESCAPE else POINTLESS
    must_move = headings.heading_of(table, who, ship).way > 0 or wishes.wants_away(table, ship)
    return WEIGHTS.urgent if must_move else WEIGHTS.freeing_the_ship


def chase_worth(table: Table, who: int, ship: int, target: int) -> int:
    """The hold cuts through evasion and angled shields, and lets its holder evade for nothing."""
    own, held = table.row(Firepower, ship), table.row(Advantage, ship)
    if target == NOBODY or (held.target == target and held.through > table.row(Clock).round):
        return POINTLESS
    if ships.gap_between(table, ship, target) > own.longest_range + stride_of(table, ship) + 1:
        return POINTLESS
    evasion = ships.stance(table, ship, Timed.EVASIVE) + ships.stance(table, target, Timed.EVASIVE)
    margin = WEIGHTS.per_evasion * evasion + BOOST_MEAN * weak_side(table, target)
    if not margin and table.row(Outlook, who).has_shot:
        return POINTLESS
    rounds = 1 + (own.has_gunners and not ships.holds_advantage(table, ship, target))
    gain = WEIGHTS.chasing + rounds * own.output * margin * WEIGHTS.chasing_per_margin // 100
    if table.row(Helm, ship).speed >= ships.STANCE_SPEED:
        spoiled = min(own.output, own.hostile) * spoiled_by(most_evasion(table, ship))
        gain += spoiled * WEIGHTS.evading_for_free // 10_000
    if ships.holds_advantage(table, target, ship):
        gain += own.hostile * WEIGHTS.countering_a_chase // 100
    difficulty = chase_difficulty(table, ship, target) + counter_difficulty(table, ship, target)
    guess = guess_at(moving.piloting_margin(table, who, ship), difficulty)
    return check_worth(table, ship, guess, gain)


def weak_side(table: Table, target: int) -> int:
    """The setback dice that picking the zone would save."""
    defense = table.row(Shields, target).defense
    if table.row(Ship, target).small:
        return abs(defense.fore - defense.aft)
    weakest = min(min(defense.fore, defense.aft), min(defense.port, defense.starboard))
    return max(0, (defense.total + 2) // len(ships.ONE_POINT) - weakest)
