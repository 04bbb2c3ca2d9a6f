"""The worth of defending, blocking, conceding and compels."""

from events.fate.aspects import FatePoints
from events.fate.defense import Guard
from events.fate.notes import Move
from events.fate.sheets import (
    NOTHING,
    Character,
    Compel,
    Conflict,
    HouseRules,
    Limit,
    Skill,
    Track,
    Weapon,
    Zone,
)
from events.fate.zones import Block, Blocks
from sim.plugin import NOBODY, Choice, Combatant, Goal, Table, goal_of, goals, is_foe, is_standing
from sim.plugin.turns import Initiative
from sim.plugin.worth import POINTLESS
from sim.systems.fate.ai.attacking import blow_worth, shove_worth
from sim.systems.fate.ai.barring import barring_worth, block_total
from sim.systems.fate.ai.contests import edge_against
from sim.systems.fate.ai.estimates import Hurry, expected_worth, hurt_penalty, shifts_to_finish
from sim.systems.fate.ai.helping import has_ally
from sim.systems.fate.ai.invoking import attacks_to_come, is_to_attack
from sim.systems.fate.ai.priorities import is_singled_out
from sim.systems.fate.ai.running import wants_to_leave
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.attacks import is_in_range, is_usable, may_close_with
from sim.systems.fate.rules.blocks import may_protect
from sim.systems.fate.rules.defense import defense_total, expected_defense
from sim.systems.fate.rules.minions import is_attached, numbers_bonus
from sim.systems.fate.rules.movement import distance, zone_of
from sim.systems.fate.rules.skills import best_of, skill_total
from sim.systems.fate.rules.social import resisting_skill
from sim.systems.fate.rules.stress import stress_of

#: By Limit.
COMPEL_COSTS = (WEIGHTS.no_action, WEIGHTS.no_attack, WEIGHTS.no_defense, WEIGHTS.no_movement)


def defense_worth(table: Table, who: int, choice: Choice) -> int:
    move = choice.move
    if move == Move.AVOID:
        return avoiding_worth(table, who, choice.target)
    if move == Move.FULL_DEFENSE:
        return full_defense_worth(table, who)
    if move == Move.BLOCK:
        return best_block_worth(table, who)
    if move == Move.CONCEDE:
        return 1 if 0 < table.row(Character, who).concedes_at <= choice.option else POINTLESS
    if move == Move.DEFEND:
        defense, _ = expected_defense(table, who, choice.target, 0)
        can_pay = table.row(FatePoints, who).left > 0  # what it invokes lasts the round
        return defense + (can_pay and attacks_to_come(table, who) > 0)
    if move == Move.DODGE:
        return skill_total(table, who, Skill.ACROBATICS)
    if move == Move.BAR_THE_WAY:
        return barring_worth(table, who)
    if move == Move.PROTECT:
        return protecting_worth(table, who, choice.target, Track(choice.option))
    if move == Move.ACCEPT_COMPEL:
        return accepting_worth(table, who, table.row(Compel, choice.option).limit)
    return POINTLESS


def accepting_worth(table: Table, who: int, limit: Limit) -> int:
    delays = limit == Limit.MOVEMENT and wants_to_leave(table, who)
    if limit == Limit.ACTION:
        delays = goal_of(table, who) == Goal.ESCAPE or goals.errand_of(table, who).percent > 100
    return WEIGHTS.accepting - COMPEL_COSTS[limit] - WEIGHTS.no_errand * delays


def full_defense_worth(table: Table, who: int) -> int:
    """To hold out, or to draw blows while badly hurt. `Guard` is still the last round's."""
    if goals.has_objectives(table) and goals.ward_of(table, who) != NOBODY:
        return POINTLESS
    if goal_of(table, who) == Goal.SURVIVE:
        if goals.is_noncombatant(table, who):
            return WEIGHTS.last_stand if is_in_danger(table, who) else POINTLESS
        is_nearly_over = 0 < goals.rounds_to_last(table, who) <= WEIGHTS.last_rounds
        return WEIGHTS.last_stand if is_nearly_over else WEIGHTS.holding_out
    is_hunted = table.row(Guard, who).avoided > 0 and stress_of(table, who, Track.HEALTH).severe
    return WEIGHTS.covering_up if is_hunted and has_ally(table, who) else POINTLESS


def is_in_danger(table: Table, who: int) -> bool:
    for other in range(table.count(Combatant)):
        if (
            is_standing(table, other)
            and is_foe(table, other, who)
            and is_in_range(table, other, who)
        ):
            return True
    return False


def harm_from(
    table: Table, attacker: int, who: int, defense: int, opposed: bool, rolled: bool = True
) -> int:
    """What their best weapon, or a push at an edge, would do to `who` against such a defense."""
    character, zones, worst = table.row(Character, attacker), distance(table, attacker, who), 0
    lead = numbers_bonus(table, attacker) - hurt_penalty(table, attacker) - defense
    for row in character.weapons:
        weapon = table.row(Weapon, row)
        if weapon.range + 1 >= zones and is_usable(table, attacker, row):
            margin = lead + character.ratings[weapon.skill] + weapon.modifier
            margin -= table.row(Character, who).armor[weapon.skill] + (zones > min(1, weapon.range))
            edge = edge_against(table, who, attacker, weapon.skill, rolled)
            worst = max(worst, blow_worth(table, who, row, margin, edge, opposed, False))
    if zones <= 1 and table.row(Zone, zone_of(table, who)).edge:
        dodge = table.row(Character, who).ratings[Skill.ACROBATICS] if opposed else defense
        margin = lead + character.ratings[Skill.MIGHT] - zones - max(0, dodge - defense)
        worst = max(worst, shove_worth(table, attacker, who, margin, opposed))
    return worst


def avoiding_worth(table: Table, who: int, attacker: int) -> int:
    """The harm kept off from this attacker, less what the others gain by the penalty."""
    if would_push_off(table, attacker, who):
        return 1
    rules, guard = table.row(HouseRules), table.row(Guard, who)
    before = attacks_before(table, who, attacker)
    # The first costs nothing, unless that place is better kept for one who strikes sooner.
    penalty = rules.assailant_penalty * (guard.avoided + before > 0)
    defense = defense_total(table, who) + guard.dice - penalty
    if not penalty and defense > rules.ignored_defense:
        return 1
    saved = harm_from(table, attacker, who, rules.ignored_defense, False, False)
    saved -= harm_from(table, attacker, who, defense, not guard.rolled)
    if runs_first(table, who, attacker):
        saved = saved * WEIGHTS.outrun // 100
    if is_singled_out(table, attacker, who) or goal_of(table, who) == Goal.SURVIVE:
        return 1 + saved  # it has to outlast the later attacks too
    return 1 + saved - penalty * WEIGHTS.lowering * before


def would_push_off(table: Table, attacker: int, who: int) -> bool:
    """Against one who is ignored there is no dodging or invoking, and a short push is the end."""
    if not table.row(Zone, zone_of(table, who)).edge:
        return False
    zones = distance(table, attacker, who)
    if zones > 1 or (zones and not may_close_with(table, attacker, who)):
        return False
    ratings = table.row(Character, attacker).ratings
    return ratings[Skill.MIGHT] + WEIGHTS.edge_push - zones > ratings[Skill.MELEE_COMBAT]


def runs_first(table: Table, who: int, attacker: int) -> bool:
    """`who` is making for an exit in another zone, and has the earlier turn."""
    if goal_of(table, who) != Goal.ESCAPE or table.row(Zone, zone_of(table, who)).exit:
        return False
    return table.row(Initiative, who).score > table.row(Initiative, attacker).score


def attacks_before(table: Table, who: int, attacker: int) -> int:
    """Those that are still to come at `who`. The first may settle it, so later ones matter less."""
    count, score = 0, table.row(Initiative, attacker).score
    for other in range(table.count(Combatant)):
        if is_to_attack(table, other, who):
            count += table.row(Initiative, other).score > score
    return count


def best_block_worth(table: Table, who: int) -> int:
    """A block hurts nobody, so it pays only where a goal is at stake."""
    if not goals.has_objectives(table) and not table.row(Hurry, who).is_chase:
        return 0
    if goals.errand_of(table, who).task != NOTHING:  # a worker has better things to do
        return 0
    best = barring_worth(table, who)
    track = Track.SOCIAL if table.row(HouseRules).conflict == Conflict.SOCIAL else Track.HEALTH
    for ally in range(table.count(Combatant) if goals.has_objectives(table) else 0):
        if may_protect(table, who, ally):
            best = max(best, protecting_worth(table, who, ally, track))
    return best


def protecting_worth(table: Table, who: int, ally: int, track: Track) -> int:
    """The harm that a block would keep off an ally whom a goal needs."""
    for other in range(table.count(Block) if table.row(Blocks).count else 0):
        if other != who and table.row(Block, other).ward == ally and is_standing(table, other):
            return 0
    worth, block = 0, block_total(table, who, track)
    for foe in range(table.count(Combatant)):
        if not is_standing(table, foe) or not is_foe(table, foe, ally) or is_attached(table, foe):
            continue
        if is_singled_out(table, foe, ally):
            worth += harm_blocked(table, foe, ally, track, block)
    if not worth:
        return 0
    fights = goal_of(table, ally) == Goal.DEFEAT and not goals.errand_of(table, ally).percent
    return worth * (WEIGHTS.guarding_a_fighter if fights else WEIGHTS.guarding) // 100


def harm_blocked(table: Table, foe: int, ally: int, track: Track, block: int) -> int:
    if track == Track.HEALTH:
        # A block lasts into the next round, when this round's Defense dice no longer count.
        harm = harm_from(table, foe, ally, skill_total(table, ally, Skill.DEFENSE), True)
        armor = table.row(Character, ally).armor[Skill.MELEE_COMBAT]  # a block takes its place
        return max(0, harm - harm_from(table, foe, ally, block - armor, True))
    skills = table.row(Character, foe).social_attacks
    if not len(skills):
        return 0
    skill, needed = best_of(table, foe, skills), shifts_to_finish(table, ally, track)
    attack = skill_total(table, foe, skill)
    harm = expected_worth(
        attack - skill_total(table, ally, resisting_skill(table, ally, skill)), needed, True
    )
    return max(0, harm - expected_worth(attack - block, needed, True))
