"""Greedy's view of each choice. An attack is worth its expected harm, in percent of appeal."""

from events.alternity.actions import Poise
from events.alternity.attacks import Magazine, Stance
from events.alternity.notes import Move
from events.alternity.sheets import Battlefield, Character, HouseRules, Weapon
from events.alternity.terms import Medium, Pace, Skill
from sim.plugin import NOBODY, Choice, Goal, SharedMove, Table, appeal, goal_of
from sim.plugin.conditions import Condition, ConditionRules
from sim.plugin.worth import in_attacks, remedy_worth
from sim.systems.alternity.ai import attacking, moving
from sim.systems.alternity.rules.actions import actions_left, has_action, moment
from sim.systems.alternity.rules.ammunition import can_be_used, is_empty
from sim.systems.alternity.rules.intents import Intent, Outlook

#: The appeal of a typical target, by which other actions are put on the scale of attacks.
USUAL_APPEAL = 120
#: Percentages of a good attack.
GETTING_READY, DODGE_TO_SURVIVE, LAST_SHOT_AIMED, GOOD_DODGER = 55, 250, 150, 160
#: A weapon must be this much better, in percent, to be worth changing to.
WORTH_DRAWING = 140
SKILLED_SCORE = 14
#: The first aid score at which waking an ally would be worth all that the layer says.
SURE_TO_WAKE = 30


def worth(table: Table, who: int, choice: Choice) -> int:
    move = choice.move
    if move == Move.WAIT or move == Move.DECLINE:
        return 0
    if 0 < move <= Move.GUARDED_ATTACK:
        if table.row(Intent, who).move == Move.ATTACK:
            return attacking.style_worth(table, who, choice)
        return attacking.attack_worth(table, who, choice.target, choice.option, choice.amount)
    if move >= Move.KNEEL:
        if move < Move.MOVE and table.row(Outlook, who).settled:
            return -1
        return moving.move_worth(table, who, choice)
    if move in (Move.DRAW, Move.RELOAD, Move.UNJAM):
        return upkeep_worth(table, who, choice)
    if move == Move.AIM:
        return aim_worth(table, who, choice.target)
    if move == Move.DODGE:
        return dodge_worth(table, who)
    if move == Move.NEXT_TARGET:
        return attacking.next_target_worth(table, who, choice.target)
    if move == Move.LAST_RESORT:
        return attacking.last_resort_worth(table, who, choice)
    if move == Move.CHANGE_MODE:
        return mode_worth(table, who, Medium(choice.option))
    if move < 0:
        return treatment_worth(table, who, choice)
    return attacking.defence_worth(table, who, choice)


def good_attack(table: Table, who: int) -> int:
    return table.row(Character, who).par * USUAL_APPEAL


def treatment_worth(table: Table, who: int, choice: Choice) -> int:
    if choice.move == SharedMove.STAND and moving.keeps_down(table, who):
        return -1
    worth = remedy_worth(table, who, choice)
    if choice.move != SharedMove.FIRST_AID:
        return worth
    if moving.odds_against(table, who) > moving.EVEN_ODDS:
        worth //= 3
    if choice.option == Condition.UNCONSCIOUS:
        score = table.row(Character, who).checks[table.row(HouseRules).first_aid_skill].score
        return worth * score // SURE_TO_WAKE
    own_dying = choice.option == Condition.DYING and table.row(ConditionRules).own_dying_rules
    return 2 if own_dying and not table.row(Battlefield).hours_to_surgery else worth


def upkeep_worth(table: Table, who: int, choice: Choice) -> int:
    row, gap = choice.option, table.row(Outlook, who).gap
    if choice.move == Move.RELOAD and not is_empty(table, row):
        return -1
    held = table.row(Stance, who).held
    no_better = (
        choice.move == Move.DRAW and table.row(Weapon, row).par <= table.row(Weapon, held).par
    )
    if no_better and table.row(Outlook, who).settled and can_be_used(table, held):
        return -1
    lunge = table.row(Character, who).rates[Pace.RUN]
    promise = attacking.promise_of(table, row, gap, lunge)
    if choice.move != Move.DRAW:
        return 2 + promise * GETTING_READY
    in_hand = attacking.promise_of(table, held, gap, lunge)
    return 2 + promise * GETTING_READY if 100 * promise > WORTH_DRAWING * in_hand else -1


def aim_worth(table: Table, who: int, target: int) -> int:
    """Two shots beat one that is aimed, so only the very last is worth it."""
    if target != NOBODY:
        return appeal(table, who, target)
    held = table.row(Stance, who).held
    magazine, weapon = table.row(Magazine, held), table.row(Weapon, held)
    if magazine.clips or magazine.shots != weapon.styles[0].shots or magazine.jammed:
        return -1
    if table.row(Outlook, who).gap > weapon.reach * weapon.reach or has_aimed(table, who):
        return -1
    return weapon.par * LAST_SHOT_AIMED if actions_left(table, who) > 1 else -1


def has_aimed(table: Table, who: int) -> bool:
    return table.row(Poise, who).aimed_when == moment(table) - 1


def dodge_worth(table: Table, who: int) -> int:
    if table.row(Outlook, who).nearest == NOBODY:
        return -1
    if goal_of(table, who) == Goal.SURVIVE:
        return in_attacks(table, who, DODGE_TO_SURVIVE)
    character = table.row(Character, who)
    if not has_action(table, who):
        return -1
    skilled = character.dodges_and_acts and character.checks[Skill.DODGE].score >= SKILLED_SCORE
    if skilled and moving.odds_against(table, who) >= 2 * moving.EVEN_ODDS:
        return in_attacks(table, who, GOOD_DODGER)
    return 1


def mode_worth(table: Table, who: int, mode: Medium) -> int:
    """Into a mode that is faster, when there is some way to go."""
    character, now = table.row(Character, who), table.row(Stance, who).mode
    if moving.top_rate(character, mode) <= moving.top_rate(character, now):
        return -1
    if goal_of(table, who) == Goal.ESCAPE:
        return in_attacks(table, who, 2 * moving.ESCAPING)
    return in_attacks(table, who, GETTING_READY) if moving.is_out_of_range(table, who) else -1
