"""What greedy thinks of each choice. A foe surely done is worth about 1000."""

from events.fate.notes import Move
from events.fate.sheets import NOTHING
from sim.plugin import Choice, Table, conditions
from sim.systems.fate.ai import attacking, defending, moving
from sim.systems.fate.ai.helping import aid_worth
from sim.systems.fate.ai.invoking import invocation_worth
from sim.systems.fate.rules.skills import skill_total
from sim.systems.fate.rules.social import SOCIAL_SKILLS


def worth(table: Table, who: int, choice: Choice) -> int:
    move, target, option = choice.move, choice.target, choice.option
    if move == Move.ATTACK:
        if option == NOTHING:
            return attacking.target_worth(table, who, target)
        return attacking.weapon_worth(table, who, target, option)
    if move in (Move.PASS, Move.IGNORE, Move.TAKE_HIT):
        return 0
    if move == Move.AVOID:
        return defending.avoiding_worth(table, who, target)
    if move == Move.MANEUVER:
        return attacking.maneuver_worth(table, who, target, option)
    if move == Move.FULL_DEFENSE:
        return defending.full_defense_worth(table, who)
    if move == Move.OTHER_ACTION:
        return max(attacking.best_words_worth(table, who), moving.errand_worth(table, who))
    if move == Move.PUSH:
        return attacking.push_worth(table, who, target)
    if move == Move.RETARGET:
        return attacking.retargeting_worth(table, who)
    if move == Move.BLOCK:
        return defending.best_block_worth(table, who)
    if Move.INVOKE <= move <= Move.SPEND_POINT:
        return invocation_worth(table, who, choice)
    if Move.INTIMIDATE <= move <= Move.CONVINCE:
        return attacking.words_worth(table, who, target, SOCIAL_SKILLS[move - Move.INTIMIDATE])
    if Move.MOVE <= move <= Move.ESCAPE:
        return moving.movement_worth(table, who, choice)
    if move == Move.PUSH_INTO:
        return moving.shoving_worth(table, who, option)
    if move == Move.USE_SKILL:
        return skill_total(table, who, option)
    if move == Move.READ:
        return attacking.reading_worth(table, who, target)
    if conditions.is_remedy(choice):
        return aid_worth(table, who, choice)
    return defending.reaction_worth(table, who, choice)


def good_attack(table: Table, who: int) -> int:
    return moving.GOOD_ATTACK
