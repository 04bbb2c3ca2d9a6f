"""Effort: a skill, four Fate dice and the modifiers that any action takes."""

from events.fate.attacks import Spin, SpinChanged
from events.fate.notes import Effort, Purpose, Reason, Rerolled
from events.fate.sheets import NOTHING, Character, HouseRules, Skill
from sim.plugin import NOBODY, Table, are_enemies, conditions, record, talents
from sim.systems.fate.rules.skills import IS_PHYSICAL, attempt_at, total_with_stunts

DICE = 4
SUPPLEMENTAL_PENALTY = 1
SHIFTS_FOR_SPIN = 3


@record
class Roll:
    """An effort, while invocations can still change it. Aspects used have a bit each."""

    skill: int
    total: int
    dice: int = 0
    rolled: bool = True
    invoked: int = 0
    own_aspects: int = 0
    scene_aspects: int = 0
    opponents_aspects: int = 0
    block: int = 0  # of a defense: the effort of an ally's block, if there is one

    @property
    def met(self) -> int:
        """An attack has to beat the higher of the defense and the block."""
        return max(self.total, self.block) if self.block else self.total


@record
class Turn:
    """Scratch: how far the turn in progress has come."""

    target: int = NOBODY
    moved: bool = False
    retargeted: bool = False
    mark: int = NOTHING  # of a maneuver, while its skill is chosen
    bound: bool = False  # to the attack that was declared


def ways_to_roll(dice: int) -> dict[int, int]:
    """For tables that are worked out once: in how many ways each total comes up."""
    ways = {0: 1}
    for _ in range(dice):
        totals = range(min(ways) - 1, max(ways) + 2)
        ways = {total: sum(ways.get(total - face, 0) for face in (-1, 0, 1)) for total in totals}
    return ways


def roll_dice(table: Table, who: int) -> int:
    total = 0
    for _ in range(DICE):
        total += table.roll(who, 3) - 2
    return total


def roll_effort(table: Table, who: int, skill: int, base: int, target: int = NOBODY) -> Roll:
    """Close the roll that `table.rolling` opened. `base` is the rating with every modifier."""
    dice = roll_dice(table, who)
    conditions.spend_modifier(table, who)
    if table.noting:
        table.note(Effort(who, skill, table.row(Character, who).ratings[skill], base + dice))
    if talents.has_talents(table):
        attempt = attempt_at(who, skill, target)
        talents.count_uses(table, attempt)
        if dice < 0 and talents.takes_reroll(table, attempt):
            table.rolling(who, Purpose.REROLL)
            dice = roll_dice(table, who)
            table.note(Rerolled(who, base + dice))
    return Roll(skill, base + dice, dice)


def check_total(table: Table, who: int, skill: int) -> int:
    """For any roll but an attack with a weapon."""
    physical = IS_PHYSICAL[skill] != 0
    by_sight = skill != Skill.SPEED and (physical or skill == Skill.ALERTNESS)
    total = total_with_stunts(table, who, skill)
    return total + conditions.check_modifier(table, who, physical, by_sight)


def roll_check(table: Table, who: int, purpose: Purpose, skill: Skill) -> Roll:
    table.rolling(who, purpose)
    return roll_effort(table, who, skill, check_total(table, who, skill))


def action_modifier(table: Table, who: int) -> int:
    """A move lowers the turn's action; spin helps its owner's side and hinders any other."""
    total, owner = 0, table.row(Spin).owner
    if table.row(Turn, who).moved:
        total += table.modifier(who, Reason.MOVING, -SUPPLEMENTAL_PENALTY)
    if owner != NOBODY:
        total += table.modifier(who, Reason.SPIN, -1 if are_enemies(table, who, owner) else 1)
    return total


def roll_action(table: Table, who: int, skill: int, base: int, target: int = NOBODY) -> Roll:
    base += action_modifier(table, who)
    if table.row(Spin).owner != NOBODY:
        table.emit(SpinChanged(NOBODY))
    return roll_effort(table, who, skill, base, target)


def gain_spin(table: Table, defender: int, attack: Roll, defense: Roll) -> None:
    wide = defense.rolled and defense.total - attack.total >= SHIFTS_FOR_SPIN
    if wide and table.row(HouseRules).spin:
        table.emit(SpinChanged(defender))
