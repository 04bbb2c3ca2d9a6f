"""Sneaking, hiding and surprise."""

from events.alternity.actions import PHASES, ActionsGranted
from events.alternity.attacks import Revealed, Stance, StayedHidden
from events.alternity.notes import Purpose, Reason
from events.alternity.positions import Position
from events.alternity.sheets import Battlefield, Camp, Character
from events.alternity.terms import Cover, Degree, Hiding, Phase, Skill, Surprise
from sim.plugin import NOBODY, Clock, Table, is_present, is_standing, maps, side_of
from sim.plugin.space import Nearest
from sim.plugin.turns import open_surprise_phase
from sim.systems.alternity.rules.geometry import Arc, arc_of, cover_of
from sim.systems.alternity.rules.rolling import forced_check, try_skill
from sim.systems.alternity.rules.targets import is_in_sight, tie_break

#: Steps on the observer's Awareness check, by the Degree of the Stealth check.
UNNOTICED, UNNOTICED_WITH_RANK = (-2, 0, 1, 2, 3), (-2, 1, 2, 3, 4)


def spring_surprise(table: Table) -> None:
    """If anyone is surprised, the others act once in a phase before round 1."""
    anyone_surprised = False
    for who in range(table.count(Character)):
        if table.row(Character, who).surprise != Surprise.READY and is_standing(table, who):
            anyone_surprised = True
    if not anyone_surprised:
        return
    open_surprise_phase(table, PHASES)
    for who in range(table.count(Character)):
        if is_standing(table, who) and is_ready(table, who):
            table.emit(ActionsGranted(who, 0, Phase.MARGINAL, False, 0))
    for who in range(table.count(Character)):
        if is_standing(table, who):
            keep_hidden(table, who)


def is_ready(table: Table, who: int) -> bool:
    surprise = table.row(Character, who).surprise
    if surprise == Surprise.CHECK:
        return forced_check(table, who, Purpose.SURPRISE, Skill.INTUITION) >= Degree.ORDINARY
    return surprise == Surprise.READY


def keep_hidden(table: Table, who: int) -> None:
    """Each round: a Stealth check, and then the keenest foe's Awareness."""
    hiding = table.row(Stance, who).hiding
    if hiding == Hiding.SEEN:
        return
    observer = keenest_foe(table, who)
    if observer == NOBODY:
        return
    if is_in_plain_sight(table, who):
        table.emit(Revealed(who))
        return
    character, sneaks = table.row(Character, who), hiding == Hiding.SNEAK
    skill = Skill.SNEAK if sneaks else Skill.CONCEAL
    resistance = table.row(Character, observer).wil_resistance
    stealth = try_skill(table, who, Purpose.STEALTH, skill, False, Reason.RESISTANCE, resistance)
    practised = character.sneaks_well if sneaks else character.conceals_well
    steps = UNNOTICED_WITH_RANK[stealth] if practised else UNNOTICED[stealth]
    sense = sense_of(table, observer)
    purpose = Purpose.AWARENESS if sense == Skill.PERCEPTION else Purpose.INTUITION
    noticed = try_skill(table, observer, purpose, sense, True, Reason.STEALTH, steps)
    if noticed >= Degree.ORDINARY:
        table.emit(Revealed(who))
    else:
        table.emit(StayedHidden(who, stealth))


def sense_of(table: Table, who: int) -> Skill:
    return Skill.PERCEPTION if expects_trouble(table, who) else Skill.INTUITION


def expects_trouble(table: Table, who: int) -> bool:
    """One who can be surprised does not, until the surprise phase is over and a foe is seen."""
    if table.row(Character, who).surprise == Surprise.READY:
        return True
    if table.row(Clock).round == 0:
        return False
    for foe in table.row(Camp, side_of(table, who)).foes:
        if is_present(table, foe) and is_in_sight(table, foe) and maps.sees(table, who, foe):
            return True
    return False


def keenest_foe(table: Table, who: int) -> int:
    keenest = Nearest()
    for foe in table.row(Camp, side_of(table, who)).foes:
        if is_standing(table, foe) and maps.sees(table, foe, who):
            score = table.row(Character, foe).checks[sense_of(table, foe)].score
            keenest = keenest.or_nearer(foe, -score, tie_break(table, foe))
    return keenest.who


def is_in_plain_sight(table: Table, who: int) -> bool:
    """In daylight, without cover, and in front of a foe."""
    if not table.row(Battlefield).daylight:
        return False
    for foe in table.row(Camp, side_of(table, who)).foes:
        looks = arc_of(table.row(Position, foe), table.row(Position, who).at) == Arc.FRONT
        sees = looks and is_standing(table, foe) and maps.sees(table, foe, who)
        if sees and cover_of(table, foe, who) == Cover.NONE:
            return True
    return False


def reveal(table: Table, who: int) -> None:
    if table.row(Stance, who).hiding != Hiding.SEEN:
        table.emit(Revealed(who))
