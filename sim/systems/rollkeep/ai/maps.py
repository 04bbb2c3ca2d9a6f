"""What the moves of a map are worth to one who has both a move and an action."""

import math

from events.rollkeep.sheets import Weapon
from sim.plugin import Choice, Clock, Goal, SharedMove, Table, are_enemies, goal_of, goals, maps
from sim.plugin.maps import Footing, Motive, square_of
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.rollkeep.ai import attacking
from sim.systems.rollkeep.ai.danger import danger_at, expects_a_foe, exposure_of, gap_at, outlook_of
from sim.systems.rollkeep.ai.estimates import in_attacks_now
from sim.systems.rollkeep.ai.helping import going_to_help_worth
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.attacks import has_aimed
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.movement import CENTIMETRES, stride
from sim.systems.rollkeep.rules.surveying import UNSEEN, Sighting, Survey


def map_move_worth(table: Table, who: int, choice: Choice) -> int:
    if goals.is_journey(choice):
        return maps.map_worth(table, who, choice)
    if choice.amount == Motive.CLOSER and not are_enemies(table, who, choice.target):
        return going_to_help_worth(table, who, choice.target)
    if goal_of(table, who) != Goal.DEFEAT or not table.row(Survey).foes:
        return maps.map_worth(table, who, choice)
    if choice.move == SharedMove.GO:
        return walk_worth(table, who, choice)
    if choice.move == SharedMove.OVERWATCH:
        return watch_worth(table, who)
    # A door that is opened with no action left gives the foe the first shot.
    return maps.map_worth(table, who, choice) if is_whole(table.row(Turn)) else POINTLESS


def walk_worth(table: Table, who: int, choice: Choice) -> int:
    """The ground that it gains and the action that it leaves, less the danger that it adds."""
    turn, square = table.row(Turn), choice.option
    if choice.amount == Motive.QUEUE or is_in_the_way(table, choice):
        return POINTLESS
    if choice.amount == Motive.SHOT and not is_whole(turn):
        return POINTLESS  # the foe would have the first shot, which next turn's move would take
    if turn.action and shoots_first(table, who):
        return POINTLESS  # it can move afterwards
    outlook, exposure = outlook_of(table, who), exposure_of(table, who)  # `danger_at` reads them
    danger = danger_at(table, square)
    worth, care, shot = ground_worth(table, who, choice, danger), 100, 0
    if is_whole(turn):
        shot = shot_worth(table, who, choice)
        worth += max(shot, aim_worth(table, who), watch_worth(table, who))
        care = WEIGHTS.care_to_a_shot if shot else WEIGHTS.care_in_a_first_move
    elif turn.action:
        care = WEIGHTS.care_in_a_second_move
    if outlook.can_wait:
        care = care * WEIGHTS.care_with_time // 100
    worth -= (danger - exposure.danger) * care // 100
    if worth > 0:
        worth -= held_fire(table, who, square)
    if worth <= 0 or goals.keeps_post(table, who):
        return POINTLESS
    # Shelters are offered by their distance alone, and a foe may bar the way.
    arrives = is_an_advance(choice) or maps.gets_there(table, who, choice, pace(table, who))
    return below_duties(table, who, worth, shot > 0) if arrives else POINTLESS


def below_duties(table: Table, who: int, worth: int, has_a_shot: bool) -> int:
    """Keeps the walks in their order, but under first aid and what the goals ask for."""
    is_free = has_a_shot or not goals.errand_of(table, who).percent
    most = in_attacks(table, who, WEIGHTS.best_walk if is_free else WEIGHTS.walk_from_an_errand)
    return worth if worth <= most else most + math.isqrt(worth - most)


def is_in_the_way(table: Table, choice: Choice) -> bool:
    """The square at a lock is left to whoever picks it, unless a blade can strike from there."""
    strikes = choice.amount == Motive.SHOT and listed_weapon(table).melee
    return not strikes and maps.is_at_a_lock(table, choice.option)


def ground_worth(table: Table, who: int, choice: Choice, danger: int) -> int:
    """It presses on, but not far ahead of its allies."""
    outlook, move = outlook_of(table, who), max(1, pace(table, who))
    gap = gap_at(table, choice.option)
    if is_an_advance(choice):
        gained = maps.walk_between(table, square_of(table, who), choice.option)
    else:
        gained = max(-move, min(move, outlook.gap - gap))
    # With no deadline on either side, each would wait for another to go first.
    is_ready = not danger or has_aimed(table, who)
    may_lead = is_ready and not (outlook.deadline or outlook.can_wait)
    front = exposure_of(table, who).front - move * may_lead
    lead, before = max(0, front - gap), max(0, front - outlook.gap)
    ahead = min(2 * move, lead) - min(2 * move, before)
    return (
        in_attacks_now(table, who, gained * urge(table, who) - ahead * WEIGHTS.going_ahead) // move
    )


def urge(table: Table, who: int) -> int:
    """It grows with the rounds, so that two cautious sides still meet."""
    outlook, round = outlook_of(table, who), table.row(Clock).round
    if outlook.can_wait:
        percent = 0
    elif outlook.deadline:
        percent = WEIGHTS.pressed + WEIGHTS.last_round * round // outlook.deadline
    else:
        percent = WEIGHTS.advancing + WEIGHTS.each_round * round
    return percent + WEIGHTS.closing_with_a_blade * listed_weapon(table).melee


def shot_worth(table: Table, who: int, choice: Choice) -> int:
    """Of its best attack from where the walk ends."""
    listed, best = listed_weapon(table), 0
    for index in range(table.row(Survey).foes):
        foe = table.row(Sighting, index).foe
        post = square_of(table, foe)
        if shot := maps.shot_between(table, choice.option, post, CENTIMETRES * listed.range):
            best = max(best, shot * attacking.priority(table, who, foe, listed.range) // 100)
    if not best and choice.amount == Motive.SHOT:
        best = 100  # through a door that the walk opens
    percent = WEIGHTS.to_an_aimed_shot if has_aimed(table, who) else WEIGHTS.to_a_shot
    return in_attacks_now(table, who, best * percent // 100)


def aim_worth(table: Table, who: int) -> int:
    """With nobody in sight, an aim is for next turn's shot, if a move may bring one."""
    if table.row(Survey).nearest_metres < UNSEEN:
        return attacking.aim_worth(table, who)
    reach = CENTIMETRES * listed_weapon(table).range + pace(table, who)
    if outlook_of(table, who).gap > reach:
        return POINTLESS
    return in_attacks_now(table, who, WEIGHTS.aiming_unseen)


def watch_worth(table: Table, who: int) -> int:
    if listed_weapon(table).melee or has_a_long_shot(table):
        return POINTLESS
    outlook = outlook_of(table, who)
    if outlook.deadline:
        return WEIGHTS.spare_move  # the foe has no need to come
    is_patient = outlook.can_wait or table.row(Footing, who).watches < WEIGHTS.patience
    if not (is_patient and expects_a_foe(table, who)):
        return WEIGHTS.spare_move
    return in_attacks_now(table, who, WEIGHTS.sure_ambush if outlook.can_wait else WEIGHTS.ambush)


def held_fire(table: Table, who: int, square: int) -> int:
    """It counts for ever less as a deadline nears."""
    deadline, percent = outlook_of(table, who).deadline, WEIGHTS.held_shot
    if deadline and not table.row(Turn).action:
        return 0  # someone has to draw it, and the danger where the walk ends is counted
    if deadline:
        percent -= WEIGHTS.braving_held_shots * table.row(Clock).round // deadline
    return maps.held_fire(table, who, square, pace(table, who)) * max(0, percent) // 100


def shoots_first(table: Table, who: int) -> bool:
    """It has a shot from where it is. A long one will do for a side that can wait."""
    if table.row(Survey).nearest_metres <= listed_weapon(table).range:
        return True
    return has_a_long_shot(table) and outlook_of(table, who).can_wait


def has_a_long_shot(table: Table) -> bool:
    """Or a better one."""
    listed = listed_weapon(table)
    return table.row(Survey).nearest_metres <= min(2 * listed.range, listed.longest_range)


def listed_weapon(table: Table) -> Weapon:
    return table.row(Weapon, table.row(Survey).weapon)


def is_whole(turn: Turn) -> bool:
    return turn.move and turn.action


def is_an_advance(choice: Choice) -> bool:
    return choice.amount in (Motive.SHOT, Motive.CLOSER)


def pace(table: Table, who: int) -> int:
    return CENTIMETRES * stride(table, who)
