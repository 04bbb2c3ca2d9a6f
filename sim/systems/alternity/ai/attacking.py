"""What greedy expects from an attack, a parry or a last resort."""

from events.alternity.actions import LastResorts
from events.alternity.attacks import Magazine, Stance
from events.alternity.injuries import Injuries
from events.alternity.notes import Move, Purpose
from events.alternity.positions import Position
from events.alternity.sheets import METRE, Camp, Character, HouseRules, Weapon
from events.alternity.terms import Cost, Degree
from sim.engine.dice import below, mix
from sim.plugin import (
    NOBODY,
    Choice,
    Combatant,
    Presence,
    Status,
    Table,
    appeal,
    are_enemies,
    is_present,
    is_standing,
    side_of,
)
from sim.plugin.space import squared_distance
from sim.systems.alternity.rules.arms import style_number
from sim.systems.alternity.rules.autofire import WIDEST_SWEEP
from sim.systems.alternity.rules.blast import SCATTER, blast_band
from sim.systems.alternity.rules.checks import EASIEST_STEP, clamp_step
from sim.systems.alternity.rules.geometry import gap_to
from sim.systems.alternity.rules.injuries import health
from sim.systems.alternity.rules.intents import Intent, Sweep, Threat
from sim.systems.alternity.rules.parry import is_committed, parry_step
from sim.systems.alternity.rules.situation import SECOND_OF_TWO, band_of, target_step

#: Percentages: of autofire wasted on one target, and of a hit on someone already named.
LONE_AUTOFIRE, NAMED_AGAIN = 55, 60
#: The hardest target sets the step of every attack, so one much harder is left out.
HARDER_STEPS_BORNE = 1
#: A friend this near the edge of a blast could be caught by its scatter.
SAFE_MARGIN = 2 * METRE
#: In a larger fight, greedy sizes up a blast on only about this many foes.
BLASTS_WEIGHED = 8
#: The least harm that a last resort point is spent on, to deal it and to avoid it.
WORTH_A_POINT, WORTH_SAVING = 550, 350


def expected(weapon: Weapon, kind: int, step: int, lift: int = 0) -> int:
    """The harm of one attack. `lift` is 1 for a called shot."""
    odds, harm = weapon.odds[clamp_step(step) - EASIEST_STEP], weapon.harm[kind]
    return (odds[2] * harm[2 + lift] + odds[3] * harm[3 + lift] + odds[4] * harm[4]) // 1000


def attack_worth(table: Table, who: int, target: int, row: int, step: int) -> int:
    if table.row(Presence, target).status != Status.STANDING:
        return -1
    weapon = table.row(Weapon, row)
    if weapon.scatters:
        return throw_worth(table, who, target, weapon, step)
    harm = expected(weapon, table.row(Character, target).armor.kind, step)
    return 3 + harm * weapon.flair * appeal(table, who, target) // 100


def throw_worth(table: Table, who: int, target: int, weapon: Weapon, step: int) -> int:
    odds = weapon.odds[clamp_step(step) - EASIEST_STEP]
    scatter = SCATTER[band_of(weapon, gap_to(table, who, target))]
    harms, worth = weapon.harm[table.row(Character, target).armor.kind], 0
    if len(weapon.radii) == 0:
        for degree in Degree:
            worth += 0 if scatter[degree] else odds[degree] * harms[degree]
        return worth * appeal(table, who, target) // 1000
    foes = len(table.row(Camp, side_of(table, who)).foes)
    if below(mix(table.luck(who), table.row(Combatant, target).key), foes) >= BLASTS_WEIGHED:
        return -1
    accuracy = 0
    for degree in Degree:
        accuracy += odds[degree] * 2 // (2 + scatter[degree])
    return blast_worth(table, who, target, weapon) * accuracy // 10


def blast_worth(table: Table, who: int, target: int, weapon: Weapon) -> int:
    """Never with a friend in the way."""
    at, danger, worth = table.row(Position, target).at, weapon.radii[2] + SAFE_MARGIN, 0
    for other in range(table.count(Position)):
        gap = squared_distance(at, table.row(Position, other).at)
        if gap > danger * danger or not is_present(table, other):
            continue
        if not are_enemies(table, who, other):
            return -100
        if is_standing(table, other):
            worth += weapon.harm[table.row(Character, other).armor.kind][blast_band(weapon, gap)]
    return worth


def style_worth(table: Table, who: int, choice: Choice) -> int:
    weapon, kind = table.row(Weapon, choice.option), table.row(Character, choice.target).armor.kind
    if choice.move == Move.ATTACK:
        return 1 + expected(weapon, kind, choice.amount)
    if choice.move == Move.CALLED_SHOT:
        return expected(weapon, kind, choice.amount + weapon.styles[1].steps[0], 1)
    worth = 0
    for steps in weapon.styles[style_number(weapon, choice.move)].steps:
        worth += expected(weapon, kind, choice.amount + steps)
    if choice.move == Move.AUTOFIRE and not is_in_a_crowd(table, who, choice.target):
        return worth * LONE_AUTOFIRE // 100 if table.row(HouseRules).autofire_repeat_target else 0
    if choice.move == Move.TWO_WEAPONS:
        second = table.row(Weapon, table.row(Character, who).off_hand)
        step = choice.amount - weapon.attack.step + second.attack.step + SECOND_OF_TWO
        return worth + expected(second, kind, step)
    if choice.move == Move.GUARDED_ATTACK and weapon.close:
        theirs = table.row(Weapon, table.row(Stance, choice.target).held)
        needs_guard = theirs.close and not table.row(Character, who).free_parries
        return worth + (theirs.par // 6 if needs_guard else 0)
    return worth


def is_in_a_crowd(table: Table, who: int, target: int) -> bool:
    for foe in table.row(Camp, side_of(table, who)).foes:
        near = foe != target and gap_to(table, target, foe) <= WIDEST_SWEEP * WIDEST_SWEEP
        if near and is_standing(table, foe):
            return True
    return False


def next_target_worth(table: Table, who: int, target: int) -> int:
    """The far end of a sweep is best far off, which leaves room for someone between."""
    first, sweep = table.row(Intent, who).target, table.row(Sweep, who)
    if target in (first, sweep.second, sweep.third):
        return appeal(table, who, target) * NAMED_AGAIN // 100
    weapon = table.row(Weapon, table.row(Intent, who).option)
    harder = target_step(table, who, target, weapon) - target_step(table, who, first, weapon)
    if harder > HARDER_STEPS_BORNE:
        return 1
    width = gap_to(table, first, target) // (METRE * METRE) if sweep.second == NOBODY else 0
    return appeal(table, who, target) + 100 + 3 * width


def threatened_harm(table: Table, who: int, degree: int) -> int:
    """Of the attack being answered. It weighs more as `who` nears the end."""
    weapon = table.row(Weapon, table.row(Threat, who).weapon)
    harm = weapon.harm[table.row(Character, who).armor.kind][degree]
    return harm * (200 - health(table, who)) // 100


def defence_worth(table: Table, who: int, choice: Choice) -> int:
    degree, cost = table.row(Threat, who).degree, choice.amount
    harm = threatened_harm(table, who, max(Degree.ORDINARY, degree))
    step = clamp_step(parry_step(table, who, choice))
    odds, chance = table.row(Weapon, choice.option).odds[step - EASIEST_STEP], 0
    for result in range(max(Degree.ORDINARY, degree), len(odds)):
        chance += odds[result]
    worth = harm * chance // (1000 if degree >= Degree.ORDINARY else 2000)
    par = table.row(Character, who).par
    if cost in (Cost.FREE, Cost.PREPAID):
        return worth + 1
    if cost in (Cost.HALF_THIS_ACTION, Cost.HALF_NEXT_ACTION):
        return worth - par // 4
    if cost == Cost.THIS_ACTION:
        return worth - (par if is_committed(table, who) else par // 2)
    return worth - par * 2 // 3


def last_resort_worth(table: Table, who: int, choice: Choice) -> int:
    """Points go on staying in the fight, and on a blow that matters."""
    purpose, degree = choice.option, choice.amount
    if purpose == Purpose.INCOMING_HIT:
        saved = threatened_harm(table, who, degree) - threatened_harm(table, who, degree - 1)
        return saved - WORTH_SAVING
    if purpose == Purpose.ATTACK:
        weapon = table.row(Weapon, table.row(Intent, who).option)
        harm = weapon.harm[table.row(Character, choice.target).armor.kind]
        spare = table.row(LastResorts, who).left > 1
        return harm[degree + 1] - harm[degree] - WORTH_A_POINT if spare else -1
    if purpose in (Purpose.PARRY, Purpose.BLOCK):
        hit = table.row(Threat, who).degree
        return threatened_harm(table, who, hit) - WORTH_SAVING if degree + 1 == hit else -1
    if purpose == Purpose.DYING:
        boxes_left = table.row(Character, who).mortal - table.row(Injuries, who).mortal
        return 1 if boxes_left == Degree.ORDINARY - degree else -1
    if purpose in (Purpose.RESIST_PAIN, Purpose.CONDITION):
        return 1 if degree == Degree.CRITICAL_FAILURE else -1
    return 1 if purpose == Purpose.KNOCKOUT and degree == Degree.FAILURE else -1


def promise_of(table: Table, row: int, gap: int, lunge: int) -> int:
    """What a weapon is good for against a foe so far off, were it ready in hand."""
    weapon, magazine = table.row(Weapon, row), table.row(Magazine, row)
    if magazine.shots < weapon.styles[0].shots and not magazine.clips:
        return 0
    reach = weapon.reach + (lunge if weapon.close else 0)
    if gap > reach * reach:
        return weapon.par // 3
    if magazine.jammed:
        return weapon.par // 4
    if weapon.close:
        return weapon.par
    if len(weapon.radii) > 0 and gap <= (weapon.radii[2] + SAFE_MARGIN) * (
        weapon.radii[2] + SAFE_MARGIN
    ):
        return 0
    return weapon.par * (6 - band_of(weapon, gap)) // 6
