"""The worth of defending, blocking, conceding and compels."""

from events.fate.defense import Guard, Intent
from events.fate.notes import Move
from events.fate.sheets import Character, Compel, Conflict, HouseRules, Skill, Track
from events.fate.zones import Block, Blocks
from sim.plugin import NOBODY, Choice, Combatant, Goal, Side, Table, goal_of, is_foe
from sim.plugin.morale import heads_with
from sim.plugin.worth import POINTLESS
from sim.systems.fate.ai.estimates import SURE, chance_of, expected_worth, shifts_to_finish
from sim.systems.fate.ai.weights import WEIGHTS
from sim.systems.fate.rules.blocks import blocking_skill, may_protect, strongest_blocker
from sim.systems.fate.rules.declaring import menace
from sim.systems.fate.rules.defense import defense_total, expected_defense
from sim.systems.fate.rules.minions import group_of, members_left
from sim.systems.fate.rules.movement import distance
from sim.systems.fate.rules.skills import skill_total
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
        return defense
    if move == Move.DODGE:
        return skill_total(table, who, Skill.ACROBATICS)
    if move == Move.BAR_THE_WAY:
        return barring_worth(table, who)
    if move == Move.PROTECT:
        return protecting_worth(table, who, choice.target, Track(choice.option))
    if move == Move.ACCEPT_COMPEL:
        return WEIGHTS.accepting - COMPEL_COSTS[table.row(Compel, choice.option).limit]
    return POINTLESS


def full_defense_worth(table: Table, who: int) -> int:
    """To hold out, or to draw blows while badly hurt. `Guard` is still the last round's."""
    if goal_of(table, who) == Goal.SURVIVE:
        return WEIGHTS.holding_out
    is_hunted = table.row(Guard, who).avoided > 0 and stress_of(table, who, Track.HEALTH).severe
    return WEIGHTS.covering_up if is_hunted and has_ally(table, who) else POINTLESS


def has_ally(table: Table, who: int) -> bool:
    """Someone else who stands and takes turns. A side's count includes each of its minions."""
    group = group_of(table, who)
    own = (group != who) + (0 if group == NOBODY else members_left(table, group))
    return heads_with(table, who).standing > own


def avoiding_worth(table: Table, who: int, attacker: int) -> int:
    """The harm kept off from this attacker, less what the others gain by the penalty."""
    rules, avoided = table.row(HouseRules), table.row(Guard, who).avoided
    threat = menace(table, attacker) - table.row(Character, who).armor[Skill.MELEE_COMBAT]
    needed, margin = shifts_to_finish(table, who, Track.HEALTH), threat - defense_total(table, who)
    now = expected_worth(margin, needed, True)
    then = expected_worth(margin + rules.assailant_penalty * (avoided > 0), needed, True)
    ignored = expected_worth(threat - rules.ignored_defense, needed, False)
    return 1 + ignored - then - avoided * (then - now)


def best_block_worth(table: Table, who: int) -> int:
    """A block hurts nobody, so it pays only beside an ally."""
    if not has_ally(table, who):
        return 0
    best = barring_worth(table, who)
    track = Track.SOCIAL if table.row(HouseRules).conflict == Conflict.SOCIAL else Track.HEALTH
    for ally in range(table.count(Combatant)):
        if stress_of(table, ally, track).severe and may_protect(table, who, ally):
            best = max(best, protecting_worth(table, who, ally, track))
    return best


def barring_worth(table: Table, who: int) -> int:
    """One blocker in a zone is enough, against foes who want to leave it."""
    anyone_fleeing = False
    for side in range(table.count(Side)):
        anyone_fleeing = anyone_fleeing or table.row(Side, side).goal == Goal.ESCAPE
    for foe in range(table.count(Combatant) if anyone_fleeing else 0):
        is_here = is_foe(table, who, foe) and not distance(table, who, foe)
        if is_here and goal_of(table, foe) == Goal.ESCAPE:
            if strongest_blocker(table, foe, NOBODY, Track.HEALTH) != NOBODY:
                return 0
            total = skill_total(table, who, blocking_skill(table, who, Track.HEALTH))
            return WEIGHTS.barring_the_way * chance_of(WEIGHTS.firm_block, total, False) // SURE
    return 0


def protecting_worth(table: Table, who: int, ally: int, track: Track) -> int:
    """Only for the badly hurt, and against blows only while someone is after them."""
    if not stress_of(table, ally, track).severe or stress_of(table, who, track).severe:
        return 0
    for other in range(table.count(Block) if table.row(Blocks).count else 0):
        if table.row(Block, other).ward == ally:
            return 0
    hunted = track == Track.SOCIAL
    for foe in range(table.count(Combatant)):
        hunted = hunted or (table.row(Intent, foe).target == ally and is_foe(table, ally, foe))
    own = skill_total(table, ally, Skill.RESOLVE if track == Track.SOCIAL else Skill.DEFENSE)
    total = skill_total(table, who, blocking_skill(table, who, track))
    return hunted * WEIGHTS.protecting * max(0, total - own - 1)
