"""What greedy expects from an attack, and from readying a weapon."""

from events.alternity.actions import Poise
from events.alternity.attacks import Magazine, Stance
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.sheets import METRE, Camp, Character, HouseRules, Style, Weapon
from events.alternity.terms import Degree, Pace
from sim.plugin import (
    NOBODY,
    Choice,
    Combatant,
    Goal,
    Table,
    appeal,
    are_enemies,
    goal_of,
    goals,
    is_present,
    is_standing,
    maps,
    mix,
    side_of,
)
from sim.plugin.conditions import Condition, has
from sim.plugin.space import squared_distance
from sim.plugin.worth import POINTLESS
from sim.systems.alternity.ai.estimates import (
    WeaponEstimate,
    armor_kind,
    called_harm,
    expected_harm,
    success_chance,
    usual_harm,
)
from sim.systems.alternity.ai.targeting import appeal_of, harm_to_drop
from sim.systems.alternity.ai.weights import WEIGHTS
from sim.systems.alternity.rules.actions import actions_left, moment
from sim.systems.alternity.rules.ammunition import can_be_used, is_empty, uses_of
from sim.systems.alternity.rules.arms import style_number
from sim.systems.alternity.rules.autofire import WIDEST_SWEEP
from sim.systems.alternity.rules.blast import SCATTER, blast_band
from sim.systems.alternity.rules.checks import EASIEST_STEP, clamp_step
from sim.systems.alternity.rules.geometry import gap_to, is_in_reach
from sim.systems.alternity.rules.injuries import health
from sim.systems.alternity.rules.intents import Intent, Outlook, Sweep
from sim.systems.alternity.rules.overpowering import OVERPOWERING_STEPS
from sim.systems.alternity.rules.situation import SECOND_OF_TWO, band_of, target_step
from sim.systems.alternity.rules.targets import can_reach, is_left_alone, is_target


def attack_worth(table: Table, who: int, target: int, row: int, step: int) -> int:
    if not is_standing(table, target):
        return POINTLESS
    if table.row(Weapon, row).scatters:
        return throw_worth(table, who, target, row, step)
    estimate = table.row(WeaponEstimate, row)
    harm = expected_harm(estimate, armor_kind(table, who, target, row), step)
    return (
        WEIGHTS.any_attack + harm * estimate.best_style * appeal_of(table, who, target, harm) // 100
    )


def throw_worth(table: Table, who: int, target: int, row: int, step: int) -> int:
    weapon, estimate = table.row(Weapon, row), table.row(WeaponEstimate, row)
    odds = estimate.odds[clamp_step(step) - EASIEST_STEP]
    scatter = SCATTER[band_of(weapon, gap_to(table, who, target))]
    harms, worth = estimate.harm[armor_kind(table, who, target, row)], 0
    if len(weapon.radii) == 0:
        for degree in Degree:
            worth += 0 if scatter[degree] else odds[degree] * harms[degree]
        return worth * appeal(table, who, target) // 1000
    foes = len(table.row(Camp, side_of(table, who)).foes)
    draw = mix(table.luck(who), table.row(Combatant, target).key) >> 31  # 32 random bits
    if draw * foes >> 32 >= WEIGHTS.blasts_weighed:
        return POINTLESS
    accuracy = 0
    for degree in Degree:
        accuracy += (
            odds[degree] * WEIGHTS.halving_scatter // (WEIGHTS.halving_scatter + scatter[degree])
        )
    return blast_worth(table, who, target, row) * accuracy * 100 // 1000


def blast_worth(table: Table, who: int, target: int, row: int) -> int:
    """Never with a bystander in the way, and on open ground never with a friend."""
    weapon, estimate = table.row(Weapon, row), table.row(WeaponEstimate, row)
    at, danger, worth = table.row(Position, target).at, weapon.radii[2] + WEIGHTS.blast_margin, 0
    for other in range(table.count(Position)):
        gap = squared_distance(at, table.row(Position, other).at)
        if gap > danger * danger or not is_present(table, other):
            continue
        if not maps.blast_reaches(table, at, other):
            continue
        if is_left_alone(table, who, other):
            return WEIGHTS.friend_in_blast
        band, harms = blast_band(weapon, gap), estimate.harm[armor_kind(table, who, other, row)]
        if are_enemies(table, who, other):
            worth += harms[band] if is_standing(table, other) else 0
            continue
        at_worst = max(harms[Degree.ORDINARY], harms[Degree.GOOD])  # it may scatter their way
        if band > Degree.ORDINARY or not may_risk(table, other, target, at_worst):
            return WEIGHTS.friend_in_blast
        worth -= harms[Degree.ORDINARY] * WEIGHTS.harm_to_a_friend // 100
    return worth


def may_risk(table: Table, friend: int, foe: int, harm: int) -> bool:
    """Between walls there is seldom room to spare, so a fighter may be at the edge of a blast.

    It must be likely to stay up after that harm, and not be one whose fall decides the fight.
    """
    if not (maps.has_map(table) and is_standing(table, friend) and goals.may_attack(table, friend)):
        return False
    if goals.is_decisive(table, foe, friend):
        return False
    return 100 * harm <= harm_to_drop(table, friend) * WEIGHTS.most_risked


def style_worth(table: Table, who: int, choice: Choice) -> int:
    weapon, magazine = table.row(Weapon, choice.option), table.row(Magazine, choice.option)
    style = weapon.styles[style_number(weapon, choice.move)]
    worth = style_harm(table, who, choice, style)
    if style.shots <= weapon.styles[0].shots:
        return worth
    # Extra shots cost the share of the ammunition that they are.
    supply = magazine.shots + magazine.clips * weapon.capacity
    harm = table.row(WeaponEstimate, choice.option).usual_harm
    return worth - harm * (style.shots - weapon.styles[0].shots) // max(1, supply)


def style_harm(table: Table, who: int, choice: Choice, style: Style) -> int:
    weapon = table.row(Weapon, choice.option)
    kind = armor_kind(table, who, choice.target, choice.option)
    estimate = table.row(WeaponEstimate, choice.option)
    if choice.move == Move.ATTACK:
        return 1 + expected_harm(estimate, kind, choice.amount)
    if choice.move == Move.CALLED_SHOT:
        return called_harm(estimate, kind, choice.amount + style.steps[0])
    if choice.move == Move.OVERPOWER:
        return overpowering_worth(table, who, choice)
    worth = 0
    for steps in style.steps:
        worth += expected_harm(estimate, kind, choice.amount + steps)
    if choice.move == Move.AUTOFIRE and not is_in_a_crowd(table, who, choice.target):
        # Further hits are wasted on one who is nearly down.
        first = expected_harm(estimate, kind, choice.amount + style.steps[0])
        repeats = table.row(HouseRules).autofire_repeat_target
        return first + (worth - first) * health(table, choice.target) // 100 if repeats else 0
    if choice.move == Move.TWO_WEAPONS:
        second = table.row(Character, who).off_hand
        step = choice.amount - weapon.attack.step + table.row(Weapon, second).attack.step
        return worth + expected_harm(table.row(WeaponEstimate, second), kind, step + SECOND_OF_TWO)
    if choice.move == Move.GUARDED_ATTACK and weapon.close:
        theirs = table.row(Stance, choice.target).held
        if table.row(Weapon, theirs).close and not table.row(Character, who).free_parries:
            worth += table.row(WeaponEstimate, theirs).usual_harm * WEIGHTS.guarding // 12
    return worth


def overpowering_worth(table: Table, who: int, choice: Choice) -> int:
    """A hold stops a fugitive or a long gun, and leaves a foe open to one's friends."""
    target = choice.target
    if has(table, target, Condition.GRAPPLED):
        return POINTLESS
    odds = table.row(WeaponEstimate, choice.option).odds
    chance = success_chance(odds, choice.amount + OVERPOWERING_STEPS)
    harm, share = usual_harm(table, who), 0
    theirs = table.row(Weapon, table.row(Stance, target).held)
    if not (theirs.light or theirs.close) or goal_of(table, target) == Goal.ESCAPE:
        harm, share = max(harm, usual_harm(table, target)), WEIGHTS.overpowering_to_disarm
    else:
        for friend in table.row(Camp, side_of(table, who)).friends:
            if friend != who and is_standing(table, friend) and is_in_reach(table, friend, target):
                harm, share = max(harm, usual_harm(table, friend)), WEIGHTS.overpowering_for_an_ally
    return harm * share * chance // (100 * 1000)


def is_in_a_crowd(table: Table, who: int, target: int) -> bool:
    for foe in table.row(Camp, side_of(table, who)).foes:
        near = foe != target and gap_to(table, target, foe) <= WIDEST_SWEEP * WIDEST_SWEEP
        if near and is_target(table, who, foe):
            return True
    return False


def next_target_worth(table: Table, who: int, target: int) -> int:
    """The far end of a sweep is best far off, which leaves room for someone between."""
    first, sweep = table.row(Intent, who).target, table.row(Sweep, who)
    if target in (first, sweep.second, sweep.third):
        is_decisive = goals.is_decisive(table, who, target)
        share = WEIGHTS.decisive_again if is_decisive else WEIGHTS.target_named_again
        return appeal(table, who, target) * share // 100
    weapon = table.row(Weapon, table.row(Intent, who).option)
    harder = target_step(table, who, target, weapon) - target_step(table, who, first, weapon)
    if harder > WEIGHTS.harder_steps:
        return 1
    width = gap_to(table, first, target) // (METRE * METRE) if sweep.second == NOBODY else 0
    return appeal(table, who, target) + WEIGHTS.fresh_target + WEIGHTS.wide_sweep * width


def weapon_worth(table: Table, row: int, gap: int, lunge: int) -> int:
    """What a weapon is good for against a foe so far off, were it ready in hand."""
    weapon, magazine = table.row(Weapon, row), table.row(Magazine, row)
    if magazine.shots < weapon.styles[0].shots and not magazine.clips:
        return 0
    harm = table.row(WeaponEstimate, row).usual_harm
    reach = weapon.reach + (lunge if weapon.close else 0)
    if gap > reach * reach:
        return harm * WEIGHTS.out_of_reach // 12
    if magazine.jammed:
        return harm * WEIGHTS.jammed // 12
    if weapon.close:
        return harm
    danger = weapon.radii[2] + WEIGHTS.blast_margin if len(weapon.radii) > 0 else 0
    if danger and gap <= danger * danger:
        return 0
    return harm * (12 - WEIGHTS.each_range_band * band_of(weapon, gap)) // 12


def is_well_armed(table: Table, who: int) -> bool:
    """The weapon in hand will serve against the nearest foe."""
    outlook, held = table.row(Outlook, who), table.row(Stance, who).held
    if outlook.has_a_shot:
        return len(table.row(Weapon, held).radii) == 0
    return outlook.settled and can_be_used(table, held)


def upkeep_worth(table: Table, who: int, choice: Choice) -> int:
    row, gap = choice.option, table.row(Outlook, who).gap
    if table.row(Outlook, who).nearest == NOBODY:
        gap = WEIGHTS.unseen_foe * WEIGHTS.unseen_foe
    if choice.move == Move.RELOAD and not is_empty(table, row):
        return POINTLESS
    held = table.row(Stance, who).held
    draws = choice.move == Move.DRAW
    better = table.row(WeaponEstimate, row).usual_harm > table.row(WeaponEstimate, held).usual_harm
    if draws and not better and is_well_armed(table, who):
        return POINTLESS
    lunge = table.row(Character, who).rates[Pace.RUN]
    harm = weapon_worth(table, row, gap, lunge)
    if draws and 100 * harm <= WEIGHTS.better_weapon * weapon_worth(table, held, gap, lunge):
        return POINTLESS
    weapon = table.row(Weapon, row)
    is_quick = weapon.quick_draw and not is_empty(table, row) if draws else row == held
    goes_with_a_shot = is_quick and can_be_used(table, row)
    nearest = table.row(Outlook, who).nearest
    if goes_with_a_shot and nearest != NOBODY and can_reach(table, who, nearest, weapon):
        return WEIGHTS.any_chore
    return WEIGHTS.any_chore + harm * WEIGHTS.getting_ready


def aim_worth(table: Table, who: int, target: int) -> int:
    """Two shots beat one that is aimed, so it takes the last shot, or an action to spare."""
    if target != NOBODY:
        return appeal(table, who, target)
    held = table.row(Stance, who).held
    magazine, weapon = table.row(Magazine, held), table.row(Weapon, held)
    is_last = not magazine.clips and magazine.shots == weapon.styles[0].shots
    uses = weapon.uses_per_round
    has_time = uses > 0 and actions_left(table, who) > uses - uses_of(table, held)
    if not (is_last or has_time) or not can_be_used(table, held):
        return POINTLESS
    in_range = table.row(Outlook, who).gap <= weapon.reach * weapon.reach
    has_aimed = table.row(Poise, who).aimed_when == moment(table) - 1
    if not in_range or has_aimed or actions_left(table, who) <= 1:
        return POINTLESS
    return table.row(WeaponEstimate, held).usual_harm * WEIGHTS.aiming
