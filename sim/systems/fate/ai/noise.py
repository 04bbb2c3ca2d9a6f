"""What the first loud shot costs, or gains, by those who would come at the sound."""

from events.fate.attacks import Alarm
from events.fate.sheets import Character, Weapon
from sim.plugin import Clock, Combatant, Presence, Status, Table, are_enemies
from sim.systems.fate.ai.weights import WEIGHTS


def with_noise(table: Table, who: int, row: int, worth: int) -> int:
    """It changes an attack's worth by half at most, so that one who has only a gun still fights."""
    if not table.row(Weapon, row).loud or table.row(Alarm).raised:
        return worth
    next_round, rounds = table.row(Clock).round + 1, 0
    for other in range(table.count(Combatant)):
        is_waiting = table.row(Presence, other).status == Status.WAITING
        if is_waiting and table.row(Character, other).hears_shots:
            sooner = min(WEIGHTS.longest_respite, table.row(Combatant, other).arrives - next_round)
            rounds += max(0, sooner) * (1 if are_enemies(table, who, other) else -1)
    return worth - max(-worth // 2, min(worth // 2, WEIGHTS.alarm * rounds))
