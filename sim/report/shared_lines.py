"""Narration for the events that every system shares. A system's own line for one comes first."""

from events.conditions.afflictions import (
    Afflicted,
    Affliction,
    BleedTick,
    ChanceRolled,
    ConditionEnded,
    ConditionSet,
    HazardStruck,
    Lapse,
    OwnConditionEnding,
    Suffocated,
)
from events.conditions.sheets import Condition, ConditionRules, Hazard
from events.conditions.struggles import (
    AgonyBraved,
    DyingShifted,
    EscapeTried,
    Faltered,
    TurnLostToAgony,
)
from events.core.clock import BattleEnded, Clock, Ending, RoundClosing, RoundStarted, Stage
from events.core.marks import Assumed, Overruled, Remarked
from events.core.notes import Chose, SharedMove
from events.core.roster import NOBODY, Broke, Presence, Status, StatusChanged, Thinned
from events.core.space import Moved
from events.core.turns import Seated, TurnStarted
from sim.conditions.changes import TRACKED_BY_SOURCE
from sim.interface.scene import Narrator, Scene, spoken

SHARED = Narrator()
FATES = {
    Status.DOWN: "is down",
    Status.DEAD: "is dead",
    Status.FLED: "flees",
    Status.ESCAPED: "escapes",
    Status.SURRENDERED: "surrenders",
    Status.WAITING: "has yet to arrive",
}
LAPSES = {
    Lapse.UNSTATED: "",
    Lapse.TIME: ", as its time is up",
    Lapse.GRIP_LOST: ", who cannot hold on",
    Lapse.NERVE_LOST: ", but worse: the stress is too much",
}
KNOCKED_DOWN = (Condition.UNCONSCIOUS, Condition.DYING)
#: Their source is told otherwise, or need not have attacked.
NOT_FROM_AN_ATTACK = (*TRACKED_BY_SOURCE, *KNOCKED_DOWN, Condition.DEMORALIZED)
ENDINGS = {
    Ending.DEFEAT: "no enemy is left standing",
    Ending.ROUT: "the enemy is routed",
    Ending.SURRENDER: "the enemy gives up",
    Ending.ESCAPE: "it has escaped",
    Ending.SURVIVAL: "it has held out",
    Ending.MUTUAL: "no side is left ahead",
    Ending.TIME: "time has run out",
    Ending.GOAL: "its goal is met",
    Ending.FAILURE: "the enemy has failed",
}
DEEDS = {
    SharedMove.FIRST_AID: "gives first aid to {}",
    SharedMove.ESCAPE_GRAPPLE: "tries to break free of {}",
    SharedMove.RELEASE: "lets go of {}",
    SharedMove.RESTART: "works to restart {}",
    SharedMove.FOLLOW: "goes to {}",
}


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def condition_name(condition: Condition) -> str:
    if condition == Condition.OWN:
        return "afflicted"
    return "shut down" if condition == Condition.EMP else spoken(condition)


def describe_affliction(affliction: Affliction, scene: Scene) -> str:
    words = [condition_name(affliction.condition)]
    if affliction.condition == Condition.OWN:
        words = [scene.word("conditions", affliction.level - 1)]
    elif affliction.level and affliction.condition != Condition.EMP:
        words.append(str(affliction.level))
    if affliction.condition in TRACKED_BY_SOURCE and affliction.source != NOBODY:
        words.append(f"by {scene.name(affliction.source)}")
    if affliction.rounds:
        words.append(f"for {counted(affliction.rounds, 'round')}")
    return " ".join(words)


def conditions_of(scene: Scene, who: int) -> list[str]:
    if ConditionRules not in scene.rows:
        return []
    places = scene.row(ConditionRules).places
    afflictions = scene.rows[Affliction][who * places : (who + 1) * places]
    return [describe_affliction(each, scene) for each in afflictions if each.held]


def being(words: str) -> str:
    return f"in {words}" if words.startswith("agony") else words


@SHARED.tells
def round_started(event: RoundStarted, scene: Scene) -> str:
    return f"Round {event.round}" if event.round else "Surprise"


@SHARED.tells
def round_closing(note: RoundClosing, scene: Scene) -> str:
    return f"End of round {note.round}"


@SHARED.tells
def seated(event: Seated, scene: Scene) -> str | None:
    if scene.row(Presence, event.who).status not in (Status.STANDING, Status.DOWN):
        return None
    return f"Initiative {event.slot + 1}: {scene.name(event.who)}."


@SHARED.tells
def turn_started(event: TurnStarted, scene: Scene) -> str:
    return f"{scene.whose(event.who)} turn"


@SHARED.tells
def battle_ended(event: BattleEnded, scene: Scene) -> str:
    result = (
        "A draw" if event.winner == NOBODY else f"Victory for {scene.word('sides', event.winner)}"
    )
    why = scene.labels.get((NOBODY, 0)) or ENDINGS[event.ending]
    return f"{result} in round {scene.row(Clock).round}: {why}."


@SHARED.tells
def status_changed(event: StatusChanged, scene: Scene) -> str:
    joining = "is back in the fight" if event.change.lost else "joins the fight"
    return f"{scene.name(event.who)} {FATES.get(event.status, joining)}."


@SHARED.tells
def broke(note: Broke, scene: Scene) -> str:
    return f"With {note.lost} lost, the nerve of {scene.word('sides', note.side)} breaks."


@SHARED.tells
def thinned(event: Thinned, scene: Scene) -> str:
    return f"{scene.name(event.who)} loses {counted(event.heads, 'member')}."


@SHARED.tells
def chose(event: Chose, scene: Scene) -> str | None:
    if event.choice.move == SharedMove.COWER:
        return f"{scene.name(event.who)} cowers."
    if event.choice.move == SharedMove.GO_TO:
        return f"{scene.name(event.who)} makes for {scene.word('places', event.choice.option)}."
    if event.choice.move == SharedMove.WORK:
        return f"{scene.name(event.who)} works on {scene.word('tasks', event.choice.option)}."
    if event.choice.move not in DEEDS:
        return None
    deed = DEEDS[SharedMove(event.choice.move)].format(scene.name(event.choice.target))
    return f"{scene.name(event.who)} {deed}."


@SHARED.tells
def moved(event: Moved, scene: Scene) -> str:
    return f"{scene.name(event.who)} moves to ({event.to.x}, {event.to.y})."


@SHARED.tells
def hazard_struck(event: HazardStruck, scene: Scene) -> str:
    return f"Hazard: {scene.word('hazards', event.name)}."


@SHARED.tells
def chance_rolled(event: ChanceRolled, scene: Scene) -> str:
    risk = f"{event.chance}% chance of being {being(condition_name(event.condition))}"
    result = "it happens" if event.took_hold else "spared"
    return f"{scene.name(event.who)} runs a {risk}: {scene.show_dice()}, {result}."


@SHARED.tells
def suffocated(event: Suffocated, scene: Scene) -> str:
    return f"{scene.name(event.who)} is dying without air, which kills outright."


def starts_with(scene: Scene, who: int, condition: Condition) -> bool:
    """Everyone arrives between rounds."""
    return scene.row(Clock).stage != Stage.IN_ROUND and any(
        hazard.name == NOBODY and who in hazard.victims and effect.condition == condition
        for hazard in scene.rows[Hazard]
        for effect in hazard.effects
    )


def is_hazard_striking(scene: Scene, who: int, condition: Condition) -> bool:
    return any(
        hazard.name != NOBODY and who in hazard.victims and effect.condition == condition
        for hazard in scene.rows[Hazard]
        if hazard.round == scene.row(Clock).round
        for effect in hazard.effects
    )


def worsens(event: ConditionSet, before: Scene) -> bool:
    return event.was_held and event.affliction.level > before.row(Affliction, event.place).level


def condition_worsened(event: ConditionSet, scene: Scene) -> str:
    state, source = being(describe_affliction(event.affliction, scene)), event.affliction.source
    cause = "" if source in (NOBODY, event.who) else f", from {scene.whose(source)} attack"
    return f"{scene.name(event.who)} is now {state}{cause}."


@SHARED.tells
def condition_set(event: ConditionSet, scene: Scene) -> str:
    state = being(describe_affliction(event.affliction, scene))
    who, condition = scene.name(event.who), event.affliction.condition
    if event.was_held:
        return f"{who} is now {state}."
    if starts_with(scene, event.who, condition):
        return f"{who} starts {state}."
    bits, source = scene.row(Afflicted, event.who).bits, event.affliction.source
    if condition == Condition.PRONE and any(bits >> each & 1 for each in KNOCKED_DOWN):
        return f"{who} is {state} as a result."
    attacked = source not in (NOBODY, event.who) and condition not in NOT_FROM_AN_ATTACK
    cause = f", from {scene.whose(source)} attack" if attacked else ""
    if source == NOBODY and is_hazard_striking(scene, event.who, condition):
        cause = ", from the hazard"
    return f"{who} is {state}{cause}."


@SHARED.tells
def own_condition_ending(note: OwnConditionEnding, scene: Scene) -> str:
    return f"{scene.name(note.who)} is no longer {scene.word('conditions', note.level - 1)}."


@SHARED.tells
def remarked(note: Remarked, scene: Scene) -> str:
    return note.words


@SHARED.tells
def condition_ended(event: ConditionEnded, scene: Scene) -> str | None:
    if event.condition == Condition.OWN:
        return None
    state = being(
        describe_affliction(Affliction(True, event.condition, source=event.source), scene)
    )
    return f"{scene.name(event.who)} is no longer {state}{LAPSES[event.lapse]}."


@SHARED.tells
def bled(event: BleedTick, scene: Scene) -> str:
    return f"{scene.name(event.who)} bleeds at level {event.level}."


@SHARED.tells
def dying_shifted(event: DyingShifted, scene: Scene) -> str:
    lost = counted(event.toughness_lost, "rank")
    return f"{scene.name(event.who)}: dying penalty {event.penalty}, {lost} of toughness lost."


@SHARED.tells
def escape_tried(event: EscapeTried, scene: Scene) -> str | None:
    return None if event.escaped else f"{scene.name(event.who)} is held fast."


@SHARED.tells
def agony_braved(event: AgonyBraved, scene: Scene) -> str:
    return f"{scene.name(event.who)} masters the agony."


@SHARED.tells
def turn_lost(event: TurnLostToAgony, scene: Scene) -> str:
    return f"{scene.name(event.who)} loses the turn to agony."


@SHARED.tells
def faltered(event: Faltered, scene: Scene) -> str:
    return f"{scene.name(event.who)} loses heart, and can only move this turn."


@SHARED.tells
def overruled(event: Overruled, scene: Scene) -> str:
    verb, _, rest = event.words.partition(" ")
    return f"Note: {rest}" if verb.lower().rstrip(":") == "note" else f"Ruling: {event.words}"


@SHARED.tells
def assumed(event: Assumed, scene: Scene) -> str:
    return f"[not in the notes, so assumed: {event.words}]"
