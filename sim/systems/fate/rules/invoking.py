"""After the roll: invocations, tags and plain fate points."""

from enum import IntEnum

from events.fate.aspects import Aspects, FatePoints, FreeTag, Invoked, PointSpent
from events.fate.notes import Measured, Move, Purpose, Rerolled
from events.fate.sheets import NOTHING, SKILLS_IN_A_WORD, Aspect, AspectHolder, HouseRules, Mark
from events.fate.zones import Position
from sim.plugin import NOBODY, Choice, Table, are_enemies, evolve, record, side_of
from sim.systems.fate.rules.aspects import remove, the_scene
from sim.systems.fate.rules.bits import lowest_bit
from sim.systems.fate.rules.rolls import Roll, roll_dice

ASPECT_BONUS, PLAIN_BONUS = 2, 1
#: The slots of what a fight puts on someone, which never helps its holder.
MARKS = (1 << len(Mark)) - 1


class Stake(IntEnum):
    TASK = 0
    POISON = 1  # noticing it
    BLOW = 2
    WORDS = 3
    PUSH = 4
    WORK = 5  # its shifts add up from turn to turn, as do those of an escape
    SPRINT = 6
    BLOCK = 7
    AMBUSH = 8  # spotting it


@record
class Stakes:
    """Scratch: what someone who may invoke needs to know."""

    stake: Stake = Stake.TASK
    victim: int = NOBODY
    weapon: int = NOTHING
    shifts: int = 0  # that would finish the work or reach the next zone, or of the poison's blow
    attacker: int = NOBODY  # or whoever makes an unopposed roll
    attack: Roll = Roll(0, 0)
    defense: Roll = Roll(0, 0)  # or the difficulty

    @property
    def margin(self) -> int:
        return self.attack.total - self.defense.met


def contest(
    table: Table, who: int, target: int, attack: Roll, defense: Roll, stake: Stake, weapon: int
) -> tuple[Roll, Roll]:
    """The attacker invokes first, then the defender, and so on until both pass."""
    stakes, defender_passed = Stakes(stake, target, weapon, attacker=who), False
    while True:
        choice = ask_to_invoke(table, who, target, stakes, attack, defense)
        if choice.move != Move.PASS:
            attack = invoke(table, who, attack, choice)
        elif defender_passed:
            return attack, defense
        answer = ask_to_invoke(table, target, who, stakes, attack, defense)
        defender_passed = answer.move == Move.PASS
        if not defender_passed:
            defense = invoke(table, target, defense, answer)
        elif choice.move == Move.PASS:
            return attack, defense


def improve(
    table: Table, who: int, roll: Roll, difficulty: int, stake: Stake, shifts: int = 0
) -> int:
    """The effort of an unopposed roll, once its roller has invoked all they care to."""
    stakes, fixed = Stakes(stake, shifts=shifts, attacker=who), Roll(0, difficulty, rolled=False)
    while True:
        choice = ask_to_invoke(table, who, NOBODY, stakes, roll, fixed)
        if choice.move == Move.PASS:
            return roll.total
        roll = invoke(table, who, roll, choice)


def shifts_over(
    table: Table, who: int, roll: Roll, difficulty: int, stake: Stake, shifts: int = 0
) -> int:
    """Negative for a failure."""
    effort = improve(table, who, roll, difficulty, stake, shifts)
    table.note(Measured(who, effort, difficulty))
    return effort - difficulty


def ask_to_invoke(
    table: Table, who: int, opponent: int, stakes: Stakes, attack: Roll, defense: Roll
) -> Choice:
    roll = attack if who == stakes.attacker else defense
    if not roll.rolled or not offer_invocations(table, who, opponent, roll):
        return Choice(Move.PASS)
    table.put(who, evolve(stakes, attack=attack, defense=defense))
    return table.ask(who)


def offer_invocations(table: Table, who: int, opponent: int, roll: Roll) -> bool:
    """Returns whether there is anything to decide."""
    can_pay, scene = table.row(FatePoints, who).left > 0, the_scene(table)
    if can_pay:
        own = table.row(Aspects, who).held & ~MARKS & ~roll.own_aspects
        offer_own_aspects(table, who, own, roll.skill)
    if opponent != NOBODY:
        theirs = table.row(Aspects, opponent)
        known = (theirs.held if can_pay else theirs.free) & ~theirs.hidden
        offer_tags(table, who, opponent, known & ~roll.opponents_aspects, roll.skill)
    around = table.row(Aspects, scene).held if can_pay else table.row(Aspects, scene).free
    offer_tags(table, who, scene, around & ~roll.scene_aspects, roll.skill)
    if can_pay and table.row(HouseRules).plain_point_bonus:
        table.offer(Choice(Move.SPEND_POINT, NOBODY, NOTHING, 1))
    if not table.offers:
        return False
    table.offer(Choice(Move.PASS))
    return True


def offer_own_aspects(table: Table, who: int, slots: int, skill: int) -> None:
    while slots:
        row = table.row(AspectHolder, who).first + lowest_bit(slots)
        if helps(table.row(Aspect, row), skill):
            table.offer(Choice(Move.INVOKE, NOBODY, row, 1))
            table.offer(Choice(Move.REROLL, NOBODY, row, 1))
        slots &= slots - 1


def offer_tags(table: Table, who: int, holder: int, slots: int, skill: int) -> None:
    while slots:
        row = table.row(AspectHolder, holder).first + lowest_bit(slots)
        if can_tag(table, who, holder, table.row(Aspect, row), skill):
            price = 0 if has_free_tag(table, who, row) else 1
            if table.row(FatePoints, who).left >= price:
                table.offer(Choice(Move.TAG, NOBODY, row, price))
                table.offer(Choice(Move.REROLL, NOBODY, row, price))
        slots &= slots - 1


def can_tag(table: Table, who: int, holder: int, aspect: Aspect, skill: int) -> bool:
    if holder != the_scene(table):
        return is_among(skill, aspect.exposes, aspect.also_exposes)
    return (
        helps(aspect, skill)
        and aspect.zone in (NOTHING, table.row(Position, who).zone)
        and aspect.side in (NOBODY, side_of(table, who))
    )


def helps(aspect: Aspect, skill: int) -> bool:
    return is_among(skill, aspect.helps, aspect.also_helps)


def is_among(skill: int, first_word: int, second_word: int) -> bool:
    if skill < SKILLS_IN_A_WORD:
        return first_word >> skill & 1 != 0
    return second_word >> skill - SKILLS_IN_A_WORD & 1 != 0


def has_free_tag(table: Table, who: int, row: int) -> bool:
    aspect, owner = table.row(Aspect, row), table.row(FreeTag, row).owner
    if not table.row(Aspects, aspect.holder).free >> aspect.slot & 1:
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
