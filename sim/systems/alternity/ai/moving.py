"""What greedy thinks of going somewhere, and of how fast."""

from events.alternity.actions import Poise
from events.alternity.attacks import Grenade, Stance
from events.alternity.notes import Move
from events.alternity.positions import Position
from events.alternity.sheets import METRE, Battlefield, Character, Weapon
from events.alternity.terms import Band, Cover, Hiding, Medium, Pace
from events.core.roster import Force
from sim.plugin import NOBODY, Choice, Goal, Table, goal_of, is_foe, side_of
from sim.plugin.space import squared_distance
from sim.systems.alternity.rules.actions import moment
from sim.systems.alternity.rules.ammunition import can_be_used
from sim.systems.alternity.rules.geometry import distance, is_in_reach
from sim.systems.alternity.rules.heights import METRES_FOR_A_DIE
from sim.systems.alternity.rules.intents import Outlook, Stride
from sim.systems.alternity.rules.movement import charging_pace, length_of_move, rate_of
from sim.systems.alternity.rules.situation import band_of
from sim.systems.alternity.rules.targets import can_reach

#: Each in percent of a good attack, times its appeal.
CLOSING_IN, ADVANCING_FIRE, SHELTERING, STALKING = 30, 95, 190, 200
RUNNING_TO_HELP, KEEPING_AWAY, HUNKERING, ESCAPING = 170, 350, 200, 2000
DIVING_CLEAR = 500
#: All-out movement is for more than this many phases of sprinting.
LONG_WAY = 3
EVEN_ODDS = 100


def move_worth(table: Table, who: int, choice: Choice) -> int:
    move, par = choice.move, table.row(Character, who).par
    if move in (Move.KNEEL, Move.LIE_DOWN):
        if not keeps_down(table, who):
            return -1
        shoots = not table.row(Weapon, table.row(Stance, who).held).close
        already_low = table.row(Position, who).kneeling
        return par * HUNKERING if (move == Move.KNEEL) == shoots and not already_low else -1
    if move == Move.APPROACH:
        if choice.target == NOBODY:
            return par * approach_worth(table, who)
        return destination_worth(table, who, choice.target)
    if move == Move.RETREAT:
        if can_outrun_a_fuse(table, who):
            return par * DIVING_CLEAR
        chased = goal_of(table, who) == Goal.SURVIVE and not faces_a_shooter(table, who)
        return par * KEEPING_AWAY if chased else -1
    if move == Move.TAKE_COVER:
        return par * shelter_worth(table, who, choice.option)
    if move == Move.ESCAPE:
        return par * ESCAPING
    if move in (Move.CLIMB, Move.JUMP_DOWN):
        return par * height_worth(table, who, choice)
    return pace_worth(table, who, Pace(choice.option), move == Move.ALL_OUT)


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
    return foe != NOBODY and not table.row(Weapon, table.row(Stance, foe).held).close


def keeps_down(table: Table, who: int) -> bool:
    return goal_of(table, who) == Goal.SURVIVE and faces_a_shooter(table, who)


def is_out_of_range(table: Table, who: int) -> bool:
    foe, held = table.row(Outlook, who).nearest, table.row(Stance, who).held
    return foe != NOBODY and not can_reach(table, who, foe, table.row(Weapon, held))


def odds_against(table: Table, who: int) -> int:
    """The foes who stand, in percent of the friends."""
    everyone, friends = 0, table.row(Force, side_of(table, who)).standing
    for side in range(table.count(Force)):
        everyone += table.row(Force, side).standing
    return EVEN_ODDS * (everyone - friends) // max(1, friends)


def wants_to_help(table: Table, who: int) -> bool:
    patient = table.row(Outlook, who).patient
    if patient == NOBODY or is_in_reach(table, who, patient):
        return False
    foe = table.row(Outlook, who).nearest
    if odds_against(table, who) > EVEN_ODDS or (foe != NOBODY and is_in_reach(table, who, foe)):
        return False
    sprint = top_rate(table.row(Character, who), table.row(Stance, who).mode)
    return distance(table, who, patient) * METRE <= sprint


def approach_worth(table: Table, who: int) -> int:
    outlook, stance = table.row(Outlook, who), table.row(Stance, who)
    if outlook.patient != NOBODY and wants_to_help(table, who):
        return RUNNING_TO_HELP
    if outlook.nearest == NOBODY or goal_of(table, who) == Goal.SURVIVE:
        return -1
    weapon = table.row(Weapon, stance.held)
    if weapon.close:
        lunge = weapon.reach + rate_of(table, who, charging_pace(table, who))
        arrived = lunge if table.row(Poise, who).all_out else weapon.reach
        return CLOSING_IN if outlook.gap > arrived * arrived else -1
    if is_out_of_range(table, who):
        return CLOSING_IN
    band = band_of(weapon, outlook.gap)
    if band == Band.SHORT or weapon.range_steps[band - 1] >= weapon.range_steps[band]:
        return -1
    if table.row(Poise, who).all_out:
        return -1
    if stance.hiding == Hiding.SNEAK:
        return STALKING
    # Walking costs a shooter nothing, so one in the open closes on those who shoot back.
    exposed = table.row(Position, who).cover == Cover.NONE and faces_a_shooter(table, who)
    return ADVANCING_FIRE if exposed else 1


def destination_worth(table: Table, who: int, other: int) -> int:
    outlook = table.row(Outlook, who)
    if other == outlook.patient and wants_to_help(table, who):
        return 2
    if other == outlook.nearest:
        return 1
    return -distance(table, who, other) - (0 if is_foe(table, who, other) else 1 << 20)


def shelter_worth(table: Table, who: int, number: int) -> int:
    """Better cover within a run, for those who shoot or only have to last."""
    shelter, position = table.row(Battlefield).shelters[number], table.row(Position, who)
    survives = goal_of(table, who) == Goal.SURVIVE
    if shelter.cover <= position.cover or not faces_a_shooter(table, who):
        return -1
    shoots = not table.row(Weapon, table.row(Stance, who).held).close
    if not survives and (not shoots or shelter.cover == Cover.TOTAL or is_out_of_range(table, who)):
        return -1
    run, gap = (
        rate_of(table, who, charging_pace(table, who)),
        squared_distance(position.at, shelter.at),
    )
    if gap > run * run or table.row(Stance, who).hiding != Hiding.SEEN:
        return -1
    foe = table.row(Position, table.row(Outlook, who).nearest).at
    if squared_distance(foe, shelter.at) <= max(gap, run * run // 4):
        return -1
    gain = shelter.cover - position.cover
    return (KEEPING_AWAY if survives else SHELTERING) * (2 + gain) // 4 - 10 * gap // (
        run * run + 1
    )


def height_worth(table: Table, who: int, choice: Choice) -> int:
    """Up to a foe out of range, or down to get to one; a short drop is quicker than a climb."""
    foe, here = table.row(Outlook, who).nearest, table.row(Position, who).at
    escaping = goal_of(table, who) == Goal.ESCAPE
    if choice.target != NOBODY:
        return CLOSING_IN + 1 if is_out_of_range(table, who) and not escaping else -1
    if not escaping and not is_out_of_range(table, who):
        return -1
    harmless = here.z < METRES_FOR_A_DIE * METRE or table.row(Battlefield).weightless
    urge = ESCAPING if escaping else CLOSING_IN - 1
    if not escaping and table.row(Position, foe).at.z > here.z and not harmless:
        urge = 1
    return urge if harmless == (choice.move == Move.JUMP_DOWN) else -1


def top_rate(character: Character, mode: Medium) -> int:
    rate = 0
    for pace in character.paces[mode]:
        rate = max(rate, character.rates[pace])
    return rate


def pace_worth(table: Table, who: int, pace: Pace, all_out: bool) -> int:
    """The slowest pace that gets there; a walk, for one who is shooting on the way."""
    if pace == Pace.SNEAK:
        return 1 << 30
    stride, stance = table.row(Stride, who), table.row(Stance, who)
    weapon, rate = table.row(Weapon, stance.held), rate_of(table, who, pace)
    length = length_of_move(table, who, stride.move, stride.toward)
    if stride.move == Move.APPROACH and is_foe(table, who, stride.toward) and not weapon.close:
        if can_be_used(table, stance.held) and can_reach(table, who, stride.toward, weapon):
            return -rate - int(all_out)
        length = max(METRE, length - weapon.reach)
    long_way = length > LONG_WAY * top_rate(table.row(Character, who), stance.mode)
    hurried = stride.move == Move.ESCAPE or (stride.move == Move.APPROACH and long_way)
    haste = 1 if all_out == (hurried and length > rate) else 0
    return 1000 * min(rate, length) - rate // 10 * 2 + haste
