"""The scheduler's turn mode: by initiative order, or by slots that a side fills."""

from events.core.clock import Clock, Stage
from events.core.notes import Choice, SharedMove
from events.core.roster import Combatant
from events.core.turns import Initiative, InitiativeSet, Seated, Slot, TurnOrder, TurnStarted
from sim.engine.combatants import are_enemies, is_present, is_standing
from sim.engine.rounds import (
    MOMENTS_IN_A_ROUND,
    begin_battle,
    begin_step,
    close_round,
    line_up,
    open_round,
)
from sim.engine.table import Table


def step_by_initiative(table: Table, roll_each_round: bool = False) -> None:
    """Each combatant owns a slot. Those who are down keep theirs, for what ticks on their turn."""
    if plays_between_turns(table, roll_each_round):
        return
    for slot in range(table.row(Clock).position + 1, table.row(TurnOrder).slots):
        who = table.row(Slot, slot).owner
        if is_present(table, who):
            begin_slot(table, slot)
            play_turn(table, slot, who)
            return
    close_round(table)


def step_by_side_slots(table: Table, roll_each_round: bool = False) -> None:
    """A slot belongs to its owner's side, which fills it with anyone who has yet to act."""
    if plays_between_turns(table, roll_each_round):
        return
    for slot in range(table.row(Clock).position + 1, table.row(TurnOrder).slots):
        owner = table.row(Slot, slot).owner
        begin_slot(table, slot)
        for who in range(table.count(Combatant)):
            if not are_enemies(table, owner, who) and is_waiting_to_act(table, who):
                table.offer(Choice(SharedMove.TAKE_SLOT, who))
        if table.offers:
            chooser = owner if is_standing(table, owner) else stand_in(table)
            play_turn(table, slot, table.ask(chooser).target)
            return
    close_round(table)


def stand_in(table: Table) -> int:
    """Who chooses for an owner who is out: one of those on offer, by name and not by the file."""
    found = table.row(Choice, 0).target
    for index in range(1, table.offers):
        who = table.row(Choice, index).target
        if table.row(Combatant, who).key > table.row(Combatant, found).key:
            found = who
    return found


def has_acted(table: Table, who: int) -> bool:
    """In this round; the turn in progress counts."""
    return table.row(Initiative, who).acted_in == table.row(Clock).round


def is_waiting_to_act(table: Table, who: int) -> bool:
    return (
        table.row(Combatant, who).takes_turns
        and is_standing(table, who)
        and not has_acted(table, who)
        and table.rules.can_fill_slot(table, who)
    )


def plays_between_turns(table: Table, roll_each_round: bool) -> bool:
    stage = table.row(Clock).stage
    if stage == Stage.NOT_BEGUN:
        begin_battle(table)
    elif stage == Stage.BETWEEN_ROUNDS:
        open_round(table)
        roll_initiative(table, roll_each_round)
        if not table.row(TurnOrder).settled:
            settle_order(table)
        table.rules.begin_round(table)
    return stage != Stage.IN_ROUND


def roll_initiative(table: Table, again: bool) -> None:
    for who in range(table.count(Combatant)):
        due = not table.row(Initiative, who).rolled or (again and is_standing(table, who))
        if due and table.row(Combatant, who).takes_turns and is_present(table, who):
            table.emit(InitiativeSet(who, table.rules.initiative(table, who)))


def settle_order(table: Table) -> None:
    """Those already seated keep their order in a tie, so that a newcomer reshuffles nobody."""
    combatants = table.count(Combatant)
    table.queued = 0
    for who in range(combatants):
        initiative = table.row(Initiative, who)
        if initiative.rolled:
            line_up(table, who, initiative.score * (combatants + 1) + seniority(table, who))
    for slot in range(table.queued):
        table.emit(Seated(slot, table.queue[slot]))


def seniority(table: Table, who: int) -> int:
    slots = table.row(TurnOrder).slots
    for slot in range(slots):
        if table.row(Slot, slot).owner == who:
            return slots - slot
    return 0


def begin_slot(table: Table, slot: int) -> None:
    """A turn's dice go by its owner, not its place, so variants of a scenario share their luck."""
    key = table.row(Combatant, table.row(Slot, slot).owner).key
    begin_step(table, table.row(Clock).round, key % (MOMENTS_IN_A_ROUND // 2))


def play_turn(table: Table, slot: int, who: int) -> None:
    table.emit(TurnStarted(who, slot, table.row(Clock).round))
    table.rules.take_turn(table, who)
