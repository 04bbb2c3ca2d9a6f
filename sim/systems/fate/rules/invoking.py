"""After the roll: invocations, tags and plain fate points."""

from enum import IntEnum

from events.fate.aspects import Aspects, FatePoints, FreeTag, Invoked, PointSpent
from events.fate.notes import Measured, Move, Purpose, Rerolled
from events.fate.sheets import NOTHING, SKILLS_IN_A_WORD, Aspect, AspectHolder, HouseRules
from events.fate.zones import Position
from sim.plugin import NOBODY, Choice, Table, are_enemies, evolve, record, side_of
from sim.systems.fate.rules.aspects import remove, the_scene
from sim.systems.fate.rules.rolls import Roll, roll_dice

ASPECT_BONUS, PLAIN_BONUS = 2, 1


class Stake(IntEnum):
    TASK = 0
    POISON = 1  # noticing it
    BLOW = 2
    WORDS = 3
    PUSH = 4
    WORK = 5  # its shifts add up from turn to turn, as do those of an escape
    SPRINT = 6


@record
class Stakes:
    """Scratch: what someone who may invoke needs to know."""

    stake: Stake = Stake.TASK
    victim: int = NOBODY
    weapon: int = NOTHING
    margin: int = 0  # the acting side's effort, less what it has to meet
    dice: int = 0  # the chooser's own
    aspects: int = 0  # how many are on offer
    shifts: int = 0  # that would finish the work or reach the next zone, or of the poison's blow
    attacker: int = NOBODY
    under_block: int = 0  # how far a defense has to rise before it counts


def contest(
    table: Table, who: int, target: int, attack: Roll, defense: Roll, stake: Stake, weapon: int
) -> tuple[Roll, Roll]:
    """The attacker invokes first, then the defender, and so on until both pass."""
    passes, attackers_go = 0, True
    while passes < 2:
        chooser, opponent = (who, target) if attackers_go else (target, who)
        roll = attack if attackers_go else defense
        passes += 1
        if roll.rolled and offer_invocations(table, chooser, opponent, roll):
            margin, aspects = attack.total - defense.met, aspects_on_offer(table)
            stakes = Stakes(stake, target, weapon, margin, roll.dice, aspects, 0, who)
            table.put(chooser, evolve(stakes, under_block=roll.met - roll.total))
            choice = table.ask(chooser)
            if choice.move != Move.PASS:
                passes, roll = 0, invoke(table, chooser, roll, choice)
                attack, defense = (roll, defense) if attackers_go else (attack, roll)
        attackers_go = not attackers_go
    return attack, defense


def improve(
    table: Table, who: int, roll: Roll, difficulty: int, stake: Stake, shifts: int = 0
) -> int:
    """The effort of an unopposed roll, once its roller has invoked all they care to."""
    while offer_invocations(table, who, NOBODY, roll):
        margin, aspects = roll.total - difficulty, aspects_on_offer(table)
        table.put(who, Stakes(stake, NOBODY, NOTHING, margin, roll.dice, aspects, shifts))
        choice = table.ask(who)
        if choice.move == Move.PASS:
            break
        roll = invoke(table, who, roll, choice)
    return roll.total


def shifts_over(
    table: Table, who: int, roll: Roll, difficulty: int, stake: Stake, shifts: int = 0
) -> int:
    """Negative for a failure."""
    effort = improve(table, who, roll, difficulty, stake, shifts)
    table.note(Measured(who, effort, difficulty))
    return effort - difficulty


def offer_invocations(table: Table, who: int, opponent: int, roll: Roll) -> bool:
    """Returns whether there is anything to decide."""
    can_pay, scene = table.row(FatePoints, who).left > 0, the_scene(table)
    if can_pay and (own := table.row(Aspects, who).held & ~roll.own_aspects):
        offer_aspects(table, who, who, own, roll.skill)
    if opponent != NOBODY:
        theirs = table.row(Aspects, opponent)
        known = (theirs.held if can_pay else theirs.free) & ~theirs.hidden
        if known & ~roll.opponents_aspects:
            offer_aspects(table, who, opponent, known & ~roll.opponents_aspects, roll.skill)
    if around := table.row(Aspects, scene).held & ~roll.scene_aspects:
        offer_aspects(table, who, scene, around, roll.skill)
    if can_pay and table.row(HouseRules).plain_point_bonus:
        table.offer(Choice(Move.SPEND_POINT, NOBODY, NOTHING, 1))
    if not table.offers:
        return False
    table.offer(Choice(Move.PASS))
    return True


def aspects_on_offer(table: Table) -> int:
    """Each is offered twice, beside passing and perhaps a plain point."""
    return (table.offers - 1) // 2


def offer_aspects(table: Table, who: int, holder: int, slots: int, skill: int) -> None:
    row = table.row(AspectHolder, holder).first
    while slots:
        if slots & 1 and is_relevant(table, who, row, skill):
            price = 0 if has_free_tag(table, who, row) else 1
            if table.row(FatePoints, who).left >= price:
                table.offer(Choice(Move.INVOKE if holder == who else Move.TAG, NOBODY, row, price))
                table.offer(Choice(Move.REROLL, NOBODY, row, price))
        slots, row = slots >> 1, row + 1


def is_relevant(table: Table, who: int, row: int, skill: int) -> bool:
    aspect = table.row(Aspect, row)
    if aspect.holder == who:
        return is_among(skill, aspect.helps, aspect.also_helps)
    if aspect.holder != the_scene(table):
        return is_among(skill, aspect.exposes, aspect.also_exposes)
    return (
        is_among(skill, aspect.helps, aspect.also_helps)
        and aspect.zone in (NOTHING, table.row(Position, who).zone)
        and aspect.side in (NOBODY, side_of(table, who))
    )


def is_among(skill: int, first_word: int, second_word: int) -> bool:
    word = first_word if skill < SKILLS_IN_A_WORD else second_word
    return word >> skill % SKILLS_IN_A_WORD & 1 != 0


def has_free_tag(table: Table, who: int, row: int) -> bool:
    aspect, owner = table.row(Aspect, row), table.row(FreeTag, row).owner
    if aspect.holder == who or not table.row(Aspects, aspect.holder).free >> aspect.slot & 1:
        return False
    return owner == who or (
        table.row(HouseRules).share_free_tags and not are_enemies(table, who, owner)
    )


def invoke(table: Table, who: int, roll: Roll, choice: Choice) -> Roll:
    if choice.move == Move.SPEND_POINT:
        table.emit(PointSpent(who, PLAIN_BONUS, roll.total + PLAIN_BONUS))
        return evolve(roll, total=roll.total + PLAIN_BONUS, invoked=roll.invoked + PLAIN_BONUS)
    aspect = table.row(Aspect, choice.option)
    holder, slot = aspect.holder, aspect.slot
    bonus = 0 if choice.move == Move.REROLL else ASPECT_BONUS
    total, dice = roll.total + bonus, roll.dice
    table.emit(Invoked(who, holder, choice.option, slot, choice.amount, bonus, total))
    if choice.move == Move.REROLL:
        table.rolling(who, Purpose.REROLL)
        dice = roll_dice(table, who)
        total += dice - roll.dice
        table.note(Rerolled(who, total))
    if table.row(Aspects, holder).fragile >> slot & 1:
        remove(table, holder, slot)
    own, on_scene = holder == who, holder == the_scene(table)
    return Roll(
        roll.skill,
        total,
        dice,
        True,
        roll.invoked + bonus,
        roll.own_aspects | own << slot,
        roll.scene_aspects | on_scene << slot,
        roll.opponents_aspects | (not own and not on_scene) << slot,
        roll.block,
    )
