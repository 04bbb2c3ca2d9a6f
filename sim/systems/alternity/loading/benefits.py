"""What each weapon skill is like, and what its ranks bring."""

from events.alternity.notes import Move, Reason
from events.alternity.sheets import Style
from events.alternity.terms import Skill
from sim.systems.alternity.loading.derived import reached
from sim.systems.alternity.loading.options import Options
from sim.systems.alternity.rules.ammunition import SHOTS_IN_A_BURST
from sim.systems.alternity.rules.situation import CALLED_SHOT

MELEE = (Skill.BLADE, Skill.BLUDGEON, Skill.POWERED, Skill.POWER_MARTIAL_ARTS, Skill.NATURAL)
UNARMED = (
    *(Skill.MELEE_COMBAT, Skill.POWER_MARTIAL_ARTS),
    *(Skill.NATURAL, Skill.DEFENSIVE_MARTIAL_ARTS),
)
PRIMITIVE = (Skill.BOW, Skill.CROSSBOW, Skill.FLINTLOCK, Skill.SLING)
ONE_HANDED = (*MELEE, *UNARMED, Skill.PISTOL, Skill.SMG, Skill.SLING, Skill.THROW)

#: Steps at short, medium and long range. A flintlock or a shotgun takes a pistol's or a rifle's.
PISTOL_STEPS, RIFLE_STEPS, BOW_STEPS = (-1, 1, 3), (-1, 0, 1), (-1, 1, 2)
RANGE_STEPS = {
    **dict.fromkeys((Skill.BOW, Skill.CROSSBOW, Skill.SLING, Skill.THROW), BOW_STEPS),
    **dict.fromkeys((Skill.PISTOL, Skill.SMG, Skill.FLINTLOCK, Skill.SHOTGUN), PISTOL_STEPS),
    **dict.fromkeys((Skill.RIFLE, Skill.DIRECT_FIRE), RIFLE_STEPS),
    Skill.INDIRECT_FIRE: (2, -2, 0),
}
THROW_RANGES = (1, 2, 4)  # times STR, in metres

# The rank at which each skill gains a benefit.
STEADY_AIM = {Skill.PISTOL: 5, Skill.RIFLE: 3}
EASY_AUTOFIRE = {Skill.RIFLE: 6, Skill.SMG: 3}
FOURTH_AUTOFIRE_ATTACK = {Skill.SMG: 9}
QUICK_DRAW, QUICK_CLIP = {Skill.PISTOL: 3}, {Skill.SMG: 6}
DOUBLE_STRIKE, MULTISTRIKE = dict.fromkeys(MELEE, 6), dict.fromkeys(MELEE, 9)
DISTANCE_PRECISION = {Skill.RIFLE: 5, **dict.fromkeys(PRIMITIVE, 3)}
DOUBLE_SHOT = dict.fromkeys((Skill.PISTOL, Skill.BOW, Skill.SLING), 6)
FAST_LOADING = (6, 12)
BLOCK, REACTION_BLOCK = 2, 4
HEAVY_BLOWS, BOUND_HANDS, KNOCKOUT_RANKS = 7, 5, (3, 6, 9, 12)
NATURAL_DAMAGE_RANKS = RESISTANCE_RANKS = (4, 8, 12)
SHIELD_RESISTANCE_RANKS, FREE_SHIELD_PARRY = (3, 6, 9, 12), 4
DODGE_AND_ACT, EARLY_DODGE, PRACTISED_SNEAK = 3, 7, 6
BREATH_RANKS = (1, 4, 8, 12)

DRAWING_STEPS, CLIP_STEPS, BURST_STEPS = 1, 2, -1


def has_benefit(benefit: dict[Skill, int], skill: Skill, rank: int) -> bool:
    return skill in benefit and rank >= benefit[skill]


def range_steps(skill: Skill, rank: int, two_handed: bool, options: Options) -> tuple[int, ...]:
    like_a_rifle = (skill == Skill.FLINTLOCK and two_handed) or (
        skill == Skill.SHOTGUN and options.shotgun_range_class == "rifle"
    )
    short, medium, long = RIFLE_STEPS if like_a_rifle else RANGE_STEPS[skill]
    if options.published_ranged_benefits and has_benefit(DISTANCE_PRECISION, skill, rank):
        return short, 0, long - 1
    return short, medium, long


def load_actions(skill: Skill, rank: int, two_handed: bool, options: Options) -> int:
    """0 for a weapon that is loaded and shot in one action."""
    if skill in (Skill.BOW, Skill.SLING):
        return 0
    if skill not in PRIMITIVE:
        return 1
    slowest = 2 if skill == Skill.FLINTLOCK and two_handed else 1
    return max(0, slowest - reached(rank, FAST_LOADING) * options.published_ranged_benefits)


def close_styles(skill: Skill, rank: int) -> list[Style]:
    styles = single_styles(0)
    if has_benefit(DOUBLE_STRIKE, skill, rank):
        styles.append(Style(Move.DOUBLE_STRIKE, Reason.MULTIPLE_ATTACKS, (1, 2), 0))
    if has_benefit(MULTISTRIKE, skill, rank):
        styles.append(Style(Move.MULTISTRIKE, Reason.MULTIPLE_ATTACKS, (1, 2, 3), 0))
    return styles


def ranged_styles(
    skill: Skill, rank: int, modes: set[str], scatters: bool, options: Options
) -> list[Style]:
    styles = []
    if "fire" in modes:
        styles += single_styles(1)[:1] if scatters else single_styles(1)
        if options.published_ranged_benefits and has_benefit(DOUBLE_SHOT, skill, rank):
            styles.append(Style(Move.DOUBLE_SHOT, Reason.MULTIPLE_ATTACKS, (1, 2), 2))
    if "burst" in modes:
        styles.append(Style(Move.BURST, Reason.BURST, (BURST_STEPS,), SHOTS_IN_A_BURST))
    if "auto" in modes:
        first = 0 if has_benefit(EASY_AUTOFIRE, skill, rank) else 1
        steps = range(first, first + 3 + has_benefit(FOURTH_AUTOFIRE_ATTACK, skill, rank))
        styles.append(Style(Move.AUTOFIRE, Reason.AUTOFIRE, tuple(steps), 3 * SHOTS_IN_A_BURST))
    return styles


def single_styles(shots: int) -> list[Style]:
    plain = Style(Move.ATTACK, Reason.DIFFICULTY, (0,), shots)
    return [plain, Style(Move.CALLED_SHOT, Reason.CALLED_SHOT, (CALLED_SHOT,), shots)]
