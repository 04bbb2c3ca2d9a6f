"""What greedy thinks of going somewhere."""

from events.alternity.actions import Poise
from events.alternity.attacks import Grenade, Stance
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.sheets import METRE, Battlefield, Character, Shelter, Weapon
from events.alternity.terms import Band, Cover, Degree, Hiding
from sim.plugin import NOBODY, Choice, Goal, Table, goal_of, goals, is_foe, maps
from sim.plugin.morale import heads_against, heads_with
from sim.plugin.space import squared_distance
from sim.plugin.worth import POINTLESS
from sim.systems.alternity.ai import ground
from sim.systems.alternity.ai.estimates import first_aid_chance, usual_harm
from sim.systems.alternity.ai.exchanges import gap_at
from sim.systems.alternity.ai.weights import DECISIVE, WEIGHTS
from sim.systems.alternity.rules.actions import moment
from sim.systems.alternity.rules.geometry import cover_of, distance, distance_to, is_in_reach
from sim.systems.alternity.rules.heights import METRES_FOR_A_DIE
from sim.systems.alternity.rules.intents import Outlook
from sim.systems.alternity.rules.jumps import least_degree
from sim.systems.alternity.rules.movement import charging_pace, rate_of, top_rate
from sim.systems.alternity.rules.situation import band_of


def posture_worth(table: Table, who: int, kneels: bool) -> int:
    """One who shoots would kneel, and any other lie down."""
    if table.row(Position, who).kneeling or kneels != shoots(table, who):
        return POINTLESS
    pays = keeps_down(table, who) or (kneels and is_in_a_long_duel(table, who))
    return usual_harm(table, who) * WEIGHTS.keeping_down if pays else POINTLESS


def move_worth(table: Table, who: int, choice: Choice) -> int:
    move, harm = choice.move, usual_harm(table, who)
    if move == Move.APPROACH:
        return harm * approach_worth(table, who)
    if move == Move.RETREAT:
        if can_outrun_a_fuse(table, who):
            return harm * WEIGHTS.diving_clear
        if holds_out(table, who) and keeps_its_distance(table, who):
            return harm * WEIGHTS.keeping_away
        return harm * WEIGHTS.free_step if gains_by_backing_off(table, who) else POINTLESS
    if move == Move.TAKE_COVER:
        return harm * shelter_worth(table, who, choice.option)
    return harm * (WEIGHTS.escaping if move == Move.ESCAPE else height_worth(table, who, choice))


def shoots(table: Table, who: int) -> bool:
    return not table.row(Weapon, table.row(Stance, who).held).close


def can_outrun_a_fuse(table: Table, who: int) -> bool:
    """A grenade lies near, and will not explode before this phase's moves are made."""
    for slot in range(table.count(Grenade)):
        grenade = table.row(Grenade, slot)
        if grenade.due > moment(table):
            radius = table.row(Weapon, grenade.weapon).radii[2]
            if squared_distance(table.row(Position, who).at, grenade.at) <= radius * radius:
                return True
    return False


def faces_a_shooter(table: Table, who: int) -> bool:
    foe = table.row(Outlook, who).nearest
    return foe != NOBODY and shoots(table, foe)


def holds_out(table: Table, who: int) -> bool:
    """It only has to last, and the nearest foe would attack it."""
    foe = table.row(Outlook, who).nearest
    return foe != NOBODY and goal_of(table, who) == Goal.SURVIVE and is_foe(table, foe, who)


def keeps_its_distance(table: Table, who: int) -> bool:
    """From a blade; or from a gun that is near, where it has room and gives up no cover."""
    if not faces_a_shooter(table, who):
        return True
    outlook = table.row(Outlook, who)
    if outlook.gap >= WEIGHTS.too_close * WEIGHTS.too_close or table.row(Position, who).cover:
        return False
    return ground.has_room_behind(table, who, outlook.nearest)


def has_a_shot(table: Table, who: int) -> bool:
    return table.row(Outlook, who).has_a_shot


def is_in_a_long_duel(table: Table, who: int) -> bool:
    """An action spent on kneeling is repaid only if both shooters will last."""
    if goals.has_objectives(table) or maps.has_map(table) or not has_a_shot(table, who):
        return False
    foe = table.row(Outlook, who).nearest
    if not shoots(table, foe) or goal_of(table, foe) == Goal.ESCAPE:
        return False
    gap = table.row(Outlook, who).gap
    return ground.will_last(table, foe, who, gap) and ground.will_last(table, who, foe, gap)


def gains_by_backing_off(table: Table, who: int) -> bool:
    """Out of a foe's short range, while it stays in one's own."""
    if not has_a_shot(table, who) or not faces_a_shooter(table, who):
        return False
    foe, gap = table.row(Outlook, who).nearest, table.row(Outlook, who).gap
    short = ground.in_hand(table, foe).ranges[0]
    if short >= ground.in_hand(table, who).ranges[0] or gap > short * short:
        return False
    if is_tied_down(table, who):
        return False
    return (
        ground.gain_toward(table, who, foe, -ground.walking_rate(table, who))
        >= WEIGHTS.worth_a_walk
    )


def is_tied_down(table: Table, who: int) -> bool:
    """By the goals, or by a hiding place that any move would give away."""
    if table.row(Stance, who).hiding != Hiding.SEEN:
        return True
    if post_of(table, who) >= 0:
        return True
    return goals.keeps_post(table, who) or is_wanted_elsewhere(table, who)


def post_of(table: Table, who: int) -> int:
    """The place where a shooter waits for foes who must come there, until it has one to fight."""
    place = goals.place_to_defend(table, who)
    if place < 0 or not shoots(table, who) or is_out_of_range(table, who):
        return -1
    outlook, short = table.row(Outlook, who), ground.in_hand(table, who).ranges[0]
    is_engaged = outlook.nearest != NOBODY and outlook.gap <= short * short
    return -1 if is_engaged or table.row(Stance, who).hiding != Hiding.SEEN else place


def falling_back_worth(table: Table, who: int, place: int) -> int:
    if maps.has_map(table):
        covers_it = relies_on_a_lock(table, who, place)
    else:
        short = ground.in_hand(table, who).ranges[0]
        covers_it = 2 * METRE * distance_to(table, who, place) <= short
    return POINTLESS if covers_it else WEIGHTS.falling_back


def relies_on_a_lock(table: Table, who: int, place: int) -> bool:
    """It holds the foe up, so a guard stays where it sees the door, or has a foe about to come.

    Either must be within its own run, so that it could be there in one phase.
    """
    if not maps.is_locked_out(table, who, place):
        return False
    here, run = maps.square_of(table, who), rate_of(table, who, charging_pace(table, who))
    if maps.nearest_foe(table, who) != NOBODY and gap_at(table, who, here) <= run:
        return True
    return maps.overlooks_a_lock(table, who, place, run)


def is_wanted_elsewhere(table: Table, who: int) -> bool:
    if goal_of(table, who) == Goal.ESCAPE:
        return True
    errand = goals.errand_of(table, who)
    if errand.other != NOBODY:
        return not is_in_reach(table, who, errand.other)
    return errand.place >= 0 and distance_to(table, who, errand.place) > 0


def keeps_down(table: Table, who: int) -> bool:
    return (
        holds_out(table, who)
        and not is_wanted_elsewhere(table, who)
        and faces_a_shooter(table, who)
    )


def is_out_of_range(table: Table, who: int) -> bool:
    return table.row(Outlook, who).out_of_range


def odds_against(table: Table, who: int) -> int:
    """The foes who stand, in percent of the friends."""
    return 100 * heads_against(table, who).standing // max(1, heads_with(table, who).standing)


def wants_to_help(table: Table, who: int) -> bool:
    patient = table.row(Outlook, who).patient
    if patient == NOBODY or goals.keeps_post(table, who) or is_in_reach(table, who, patient):
        return False
    if first_aid_chance(table, who, 0) < WEIGHTS.fair_chance:
        return False
    foe = table.row(Outlook, who).nearest
    if odds_against(table, who) > WEIGHTS.outnumbered or (
        foe != NOBODY and is_in_reach(table, who, foe)
    ):
        return False
    sprint = top_rate(table.row(Character, who), table.row(Stance, who).mode)
    return distance(table, who, patient) * METRE <= sprint


def approach_worth(table: Table, who: int) -> int:
    if table.row(Outlook, who).patient != NOBODY and wants_to_help(table, who):
        return WEIGHTS.running_to_help
    return closing_worth(table, who)


def closing_worth(table: Table, who: int) -> int:
    outlook, stance = table.row(Outlook, who), table.row(Stance, who)
    if (
        outlook.nearest == NOBODY
        or goal_of(table, who) == Goal.SURVIVE
        or goals.keeps_post(table, who)
    ):
        return POINTLESS
    weapon = table.row(Weapon, stance.held)
    if weapon.close:
        lunge = weapon.reach + rate_of(table, who, charging_pace(table, who))
        arrived = lunge if table.row(Poise, who).all_out else weapon.reach
        return WEIGHTS.closing_in if outlook.gap > arrived * arrived else POINTLESS
    if is_out_of_range(table, who):
        return WEIGHTS.closing_in
    if table.row(Poise, who).all_out or post_of(table, who) >= 0:
        return POINTLESS
    if not maps.has_map(table) and has_a_shot(table, who) and not is_tied_down(table, who):
        if ground.gains_by_advancing(table, who):
            return WEIGHTS.free_step
        return 1 if ground.way_to_better_range(table, who, outlook.nearest) else POINTLESS
    band = band_of(weapon, outlook.gap)
    if band == Band.SHORT or weapon.range_steps[band - 1] >= weapon.range_steps[band]:
        return POINTLESS
    if stance.hiding == Hiding.SNEAK:
        return WEIGHTS.stalking
    # Walking costs a shooter nothing, so one in the open closes on those who shoot back.
    exposed = cover_of(table, outlook.nearest, who) == Cover.NONE and faces_a_shooter(table, who)
    return WEIGHTS.advancing_fire if exposed else 1


def destination_worth(table: Table, who: int, other: int) -> int:
    outlook = table.row(Outlook, who)
    if other == outlook.patient and wants_to_help(table, who):
        return WEIGHTS.any_chore
    quarry = ground.next_quarry(table, who) if has_a_shot(table, who) else NOBODY
    if other == (outlook.nearest if quarry == NOBODY else quarry):
        return 1
    return -distance(table, who, other) - (0 if is_foe(table, who, other) else DECISIVE)


def shelter_worth(table: Table, who: int, number: int) -> int:
    """Better cover within a run, for those who shoot or only have to last."""
    shelter, position = table.row(Battlefield).shelters[number], table.row(Position, who)
    if shelter.cover <= position.cover:
        return POINTLESS
    run = rate_of(table, who, charging_pace(table, who))
    gap = squared_distance(position.at, shelter.at)
    if gap > run * run or is_tied_down(table, who):
        return POINTLESS
    farther = WEIGHTS.shelter_distance * gap // (run * run + 1)
    if not holds_out(table, who):
        return firing_post_worth(table, who, shelter, gap) - farther
    foe = table.row(Position, table.row(Outlook, who).nearest).at
    too_near = run * WEIGHTS.shelter_from_foe // 100
    if not faces_a_shooter(table, who) or squared_distance(foe, shelter.at) <= max(
        gap, too_near * too_near
    ):
        return POINTLESS
    share = WEIGHTS.any_shelter + WEIGHTS.each_grade_of_cover * (shelter.cover - position.cover)
    return WEIGHTS.keeping_away * share // 100 - farther


def firing_post_worth(table: Table, who: int, shelter: Shelter, gap: int) -> int:
    """Going there spoils one shot at most, so where it pays it comes before any attack."""
    if shelter.cover == Cover.TOTAL or not shoots(table, who) or is_out_of_range(table, who):
        return POINTLESS
    foe = table.row(Outlook, who).nearest
    if foe == NOBODY or goal_of(table, foe) == Goal.ESCAPE:
        return POINTLESS
    walk = ground.walking_rate(table, who)
    is_a_run = gap > walk * walk
    if is_a_run and has_a_shot(table, who) and only_gives_ground(table, who, shelter):
        return POINTLESS
    gain = ground.gain_at(table, who, shelter.at, shelter.cover)
    if gain < (WEIGHTS.worth_a_run if is_a_run else WEIGHTS.worth_a_walk):
        return POINTLESS
    if not has_a_shot(table, who):
        return WEIGHTS.sheltering
    return WEIGHTS.free_step + gain // WEIGHTS.worth_a_walk * WEIGHTS.shelter_distance


def only_gives_ground(table: Table, who: int, shelter: Shelter) -> bool:
    """The cover is little better, and the foe's next walk would undo what the range gains."""
    outlook = table.row(Outlook, who)
    is_farther = squared_distance(shelter.at, table.row(Position, outlook.nearest).at) > outlook.gap
    return is_farther and shelter.cover - table.row(Position, who).cover == 1


def height_worth(table: Table, who: int, choice: Choice) -> int:
    """Up to a foe out of range, or down to get to one; a short drop is quicker than a climb."""
    foe, here = table.row(Outlook, who).nearest, table.row(Position, who).at
    escaping = is_wanted_elsewhere(table, who)
    harmless = here.z < METRES_FOR_A_DIE * METRE or table.row(Battlefield).weightless
    if not escaping and not harmless and must_climb_to(table, foe, who):
        return POINTLESS
    if choice.target != NOBODY:
        if escaping or not is_out_of_range(table, who):
            return POINTLESS
        if choice.move == Move.CLIMB:
            return WEIGHTS.closing_in + 1
        # A long shot is worth it only across a gap that is safe to fall into.
        across = harmless and table.row(Position, foe).at.z <= here.z
        likely = least_degree(table, who, foe) <= (Degree.GOOD if across else Degree.ORDINARY)
        return WEIGHTS.closing_in + 2 if likely else POINTLESS
    if not escaping and not is_out_of_range(table, who):
        return POINTLESS
    urge = WEIGHTS.escaping if escaping else WEIGHTS.closing_in - 1
    if not escaping and table.row(Position, foe).at.z > here.z and not harmless:
        urge = 1
    return urge if harmless == (choice.move == Move.JUMP_DOWN) else POINTLESS


def must_climb_to(table: Table, foe: int, who: int) -> bool:
    """A foe below who can only fight by coming up, and is better met at the top."""
    if foe == NOBODY or table.row(Position, foe).at.z >= table.row(Position, who).at.z:
        return False
    comes = goal_of(table, foe) == Goal.DEFEAT and not goals.has_objectives(table)
    return comes and not shoots(table, foe) and not table.row(Character, foe).hampered
