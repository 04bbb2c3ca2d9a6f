"""Poison, from the lab to the blow."""

from events.fate.attacks import Poisoned, PoisonNoticed, PoisonServed
from events.fate.notes import Purpose, Reason
from events.fate.sheets import Dose, HouseRules, Poison, Skill, Track
from sim.plugin import NOBODY, Clock, Table, is_present, is_standing
from sim.systems.fate.rules.harm import Blow, suffer
from sim.systems.fate.rules.invoking import ASPECT_BONUS, Stake, improve, shifts_over
from sim.systems.fate.rules.rolls import check_total, roll_check, roll_effort

POOR_LAB_PENALTY = 1
QUALITY_COST = 1  # killing and knocking out are free
NOTICE_DIFFICULTY, HARD_TO_DETECT = 2, 2


def lab_hours(effort: int, lab: int, invocations: int = 0) -> int:
    """The most that a Poisons effort can put into a brew; the maker may settle for less."""
    return max(0, effort - POOR_LAB_PENALTY * (effort > lab) + ASPECT_BONUS * invocations)


def strength_of(hours: int, qualities: int = 0) -> int:
    return max(0, 2 * (hours - QUALITY_COST * qualities))


def works_on(table: Table, poison: int, who: int) -> bool:
    victims = table.row(Poison, poison).victims
    for victim in victims:
        if victim == who:
            return True
    return len(victims) == 0


def is_delivered(table: Table, poison: int, margin: int) -> bool:
    """A weapon has to break the skin, but a topical poison needs only a touch."""
    return margin > 0 or (margin == 0 and table.row(Poison, poison).topical)


def deliver(table: Table, row: int, who: int, source: int) -> None:
    """One blow of the poison's Strength, on Health."""
    if not is_present(table, who):
        return
    poison = table.row(Poison, row)
    shifts = poison.strength if works_on(table, row, who) else 0
    if shifts and table.row(HouseRules).poison_resist_roll:
        endurance = roll_check(table, who, Purpose.RESIST_POISON, Skill.ENDURANCE)
        shifts = max(0, shifts - max(0, improve(table, who, endurance, 0, Stake.TASK)))
    table.emit(Poisoned(who, row, shifts))
    if shifts:
        outright = poison.lethal and table.row(HouseRules).poison_kills_outright
        blow = Blow(source, poison.cause, shifts, Track.HEALTH, poison.lethal, True, outright)
        suffer(table, who, blow, True)


def serve_doses(table: Table) -> None:
    """Poison that is not forced on its victim can be noticed, and so avoided."""
    for row in range(table.count(Dose)):
        dose = table.row(Dose, row)
        who = dose.who
        if dose.round != table.row(Clock).round or not is_standing(table, who):
            continue
        table.emit(PoisonServed(who, dose.poison))
        table.rolling(who, Purpose.NOTICE_POISON)
        base = check_total(table, who, Skill.ALERTNESS)
        base += table.modifier(who, Reason.CIRCUMSTANCES, dose.modifier)
        roll = roll_effort(table, who, Skill.ALERTNESS, base)
        poison = table.row(Poison, dose.poison)
        if shifts_over(table, who, roll, poison.difficulty, Stake.POISON, poison.strength) < 0:
            deliver(table, dose.poison, who, NOBODY)
        else:
            table.emit(PoisonNoticed(who))
