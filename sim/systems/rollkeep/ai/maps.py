"""What the moves of a map are worth to one who has both a move and an action."""

from events.rollkeep.sheets import Weapon
from sim.plugin import Choice, Goal, SharedMove, Table, are_enemies, goal_of, goals, maps
from sim.plugin.maps import Motive
from sim.plugin.worth import POINTLESS, in_attacks
from sim.systems.rollkeep.ai.helping import going_to_help_worth
from sim.systems.rollkeep.ai.weights import WEIGHTS
from sim.systems.rollkeep.rules.choices import Turn
from sim.systems.rollkeep.rules.movement import may_go
from sim.systems.rollkeep.rules.surveying import UNSEEN, Survey


def map_move_worth(table: Table, who: int, choice: Choice) -> int:
    motive, seen, turn = choice.amount, table.row(Survey), table.row(Turn)
    if motive == Motive.CLOSER and not are_enemies(table, who, choice.target):
        return going_to_help_worth(table, who, choice.target)
    weapon, whole_turn = table.row(Weapon, seen.weapon), turn.move and turn.action
    fights = not weapon.melee and goal_of(table, who) == Goal.DEFEAT
    if not fights or whole_turn or goals.is_journey(choice) or choice.move == SharedMove.OVERWATCH:
        return maps.map_worth(table, who, choice)
    is_seen = seen.nearest_metres < UNSEEN
    if motive == Motive.HIDING and not turn.action:
        hides = not goals.keeps_post(table, who) and may_go(table, who, choice)
        return in_attacks(table, who, WEIGHTS.ducking_back) if hides else POINTLESS
    if not is_seen and (motive in (Motive.SHOT, Motive.COVER) or choice.move != SharedMove.GO):
        return POINTLESS  # it would give the foe the first shot
    arrives = motive == Motive.SHOT or seen.nearest_metres <= weapon.range
    if turn.action and arrives and seen.nearest_metres <= weapon.longest_range:
        return POINTLESS  # a second move, in place of an attack
    return maps.map_worth(table, who, choice)
