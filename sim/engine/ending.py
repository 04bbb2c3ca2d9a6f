"""When a battle is over, and who has won it."""

from events.core.clock import BattleEnded, Clock, Encounter, Ending, Stage
from events.core.roster import NOBODY, Broke, Combatant, Force, Goal, Manner, Presence, Side, Status
from sim.engine.combatants import body_of, set_status, side_of
from sim.engine.table import Table


def outcome(table: Table) -> BattleEnded:
    """A side wins by reaching its goal, or by being the last one left."""
    left, last, achievers, achiever = 0, NOBODY, 0, NOBODY
    for side in range(table.count(Force)):
        if is_in_the_fight(table.row(Force, side)):
            left, last = left + 1, side
        if has_reached_goal(table, side):
            achievers, achiever = achievers + 1, side
    if achievers == 1:
        escaped = table.row(Side, achiever).goal == Goal.ESCAPE
        return BattleEnded(achiever, Ending.ESCAPE if escaped else Ending.SURVIVAL)
    if achievers or not left:
        return BattleEnded(NOBODY, Ending.MUTUAL)
    if left == 1:
        return BattleEnded(last, manner_of_defeat(table, last))
    if rounds_completed(table) >= table.row(Encounter).max_rounds:
        return BattleEnded(NOBODY, Ending.TIME)
    return BattleEnded(NOBODY, Ending.UNDECIDED)


def is_in_the_fight(force: Force) -> bool:
    return force.standing + force.waiting > 0


def rounds_completed(table: Table) -> int:
    clock = table.row(Clock)
    return clock.round - (clock.stage == Stage.IN_ROUND)


def has_reached_goal(table: Table, side: int) -> bool:
    orders = table.row(Side, side)
    if orders.goal == Goal.DEFEAT:
        return False
    force = table.row(Force, side)
    if orders.goal == Goal.ESCAPE:
        return force.escaped > 0 and not is_in_the_fight(force)
    return force.standing > 0 and rounds_completed(table) >= orders.survive_rounds


def manner_of_defeat(table: Table, winner: int) -> Ending:
    """How the last of the losers left the fight; running counts before giving up."""
    latest, manner = -1, Ending.DEFEAT
    for who in range(table.count(Combatant)):
        presence = table.row(Presence, who)
        if side_of(table, who) == winner or not presence.heads or presence.left_in < latest:
            continue
        if presence.left_in > latest:
            latest, manner = presence.left_in, Ending.DEFEAT
        if presence.status in (Status.FLED, Status.ESCAPED):
            manner = Ending.ROUT
        elif presence.status == Status.SURRENDERED and manner != Ending.ROUT:
            manner = Ending.SURRENDER
    return manner


def rout_the_broken(table: Table) -> bool:
    """Every side that has lost enough runs, reinforcements too. Returns whether any did."""
    routed = False
    for side in range(table.count(Force)):
        breaks_at, force = table.row(Side, side).breaks_at, table.row(Force, side)
        if breaks_at and force.lost >= breaks_at and is_in_the_fight(force):
            table.note(Broke(side, force.lost))
            run_away(table, side)
            routed = True
    return routed


def run_away(table: Table, side: int) -> None:
    """The crew of a disabled ship have nothing to run in."""
    for who in range(table.count(Combatant)):
        able = table.row(Presence, who).status in (Status.STANDING, Status.WAITING)
        able = able and table.row(Presence, body_of(table, who)).status != Status.DOWN
        combatant = table.row(Combatant, who)
        if able and combatant.side == side and combatant.manner == Manner.FIGHTS:
            set_status(table, who, Status.FLED)
