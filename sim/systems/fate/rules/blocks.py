"""Blocks: an effort that stands as the difficulty of one action, until the blocker's next turn."""

from events.fate.attacks import Hand
from events.fate.notes import BlockMet, Move, Purpose
from events.fate.sheets import NOTHING, Conflict, HouseRules, Skill, Track, Weapon
from events.fate.zones import Block, BlockEnded, Blocks, BlockSet, Position
from sim.plugin import (
    NOBODY,
    Choice,
    Combatant,
    Table,
    are_enemies,
    conditions,
    evolve,
    is_standing,
)
from sim.systems.fate.rules.invoking import Stake, improve
from sim.systems.fate.rules.minions import is_attached, numbers_bonus
from sim.systems.fate.rules.rolls import Roll, check_total, roll_action
from sim.systems.fate.rules.skills import better_of


def blocking_skill(table: Table, who: int, track: Track) -> Skill:
    if track == Track.SOCIAL:
        return better_of(table, who, Skill.DIPLOMACY, Skill.LEADERSHIP)
    weapon = table.row(Hand, who).weapon
    armed = Skill.MELEE_COMBAT if weapon == NOTHING else table.row(Weapon, weapon).skill
    return better_of(table, who, armed, Skill.MIGHT)


def may_protect(table: Table, who: int, ward: int) -> bool:
    return (
        ward != who
        and not are_enemies(table, who, ward)
        and is_standing(table, ward)
        and not is_attached(table, ward)
        and table.row(Position, ward).zone == table.row(Position, who).zone
    )


def block(table: Table, who: int) -> None:
    """Name what is blocked: foes leaving this zone, or blows or words aimed at an ally in it."""
    conflict = table.row(HouseRules).conflict
    table.offer(Choice(Move.BAR_THE_WAY))
    for ally in range(table.count(Combatant)):
        if may_protect(table, who, ally):
            if conflict != Conflict.SOCIAL:
                table.offer(Choice(Move.PROTECT, ally, Track.HEALTH))
            if conflict != Conflict.PHYSICAL:
                table.offer(Choice(Move.PROTECT, ally, Track.SOCIAL))
    choice = table.ask(who)
    track = Track(choice.option)
    skill = blocking_skill(table, who, track)
    table.rolling(who, Purpose.BLOCK)
    base = check_total(table, who, skill) + numbers_bonus(table, who)
    effort = improve(table, who, roll_action(table, who, skill, base), 0, Stake.BLOCK)
    conditions.count_roll(table, who, effort > 0)
    table.emit(BlockSet(who, Block(True, choice.target, track, effort)))


def drop_block(table: Table, who: int) -> None:
    if table.row(Block, who).held:
        table.emit(BlockEnded(who))


def strongest_blocker(table: Table, who: int, ward: int, track: Track) -> int:
    """Whose block stands against `who`: an attack on `ward`, or with NOBODY, leaving the zone."""
    found, effort = NOBODY, 0
    for blocker in range(table.count(Block) if table.row(Blocks).count else 0):
        held = table.row(Block, blocker)
        if not held.held or held.ward != ward or held.track != track or held.effort <= effort:
            continue
        zone = table.row(Position, who if ward == NOBODY else ward).zone
        is_there = is_standing(table, blocker) and table.row(Position, blocker).zone == zone
        if is_there and (ward != NOBODY or are_enemies(table, who, blocker)):
            found, effort = blocker, held.effort
    return found


def behind_block(table: Table, who: int, ward: int, track: Track, defense: Roll) -> Roll:
    """The ward can still invoke on their own defense, to raise it over the block."""
    blocker = strongest_blocker(table, who, ward, track)
    if blocker == NOBODY:
        return defense
    effort = table.row(Block, blocker).effort
    table.note(BlockMet(blocker, effort))
    return evolve(defense, block=effort)
