"""`initiative`, `delay`, `hold`, `act` and `skip`: who goes when."""

from events.core.clock import Clock, Stage
from events.core.roster import Combatant
from events.core.turns import Initiative, InitiativeSet, Seated, Slot, TurnOrder
from sim.engine.combatants import is_present, side_of
from sim.engine.turns import has_acted
from sim.interface.tracks import Cell
from sim.interface.words import IllegalError, Words, longest_opening, split
from sim.play.language.names import Directory, no_use_for
from sim.play.language.phrases import meaningful
from sim.play.rulings.ruling import Ruling


def initiative(ruling: Ruling, words: Words) -> None:
    """Scores are rolled as usual, then dealt out in the stated order."""
    table = ruling.table
    if Initiative not in ruling.state:
        raise IllegalError("this system has phases; state each result: NAME: ROLL RESULT")
    able = [
        who
        for who, each in enumerate(ruling.state[Combatant])
        if each.takes_turns and (is_present(table, who) or table.row(Initiative, who).rolled)
    ]
    order, roller = stated(ruling, words, able), ruling.new_table(ruling.state)
    scores = {
        who: held.score
        if (held := table.row(Initiative, who)).rolled
        else table.rules.initiative(roller, who)
        for who in able
    }
    order += sorted((who for who in able if who not in order), key=lambda who: -scores[who])
    dealt = sorted(scores.values())
    for place in range(1, len(dealt)):
        dealt[place] = max(dealt[place], dealt[place - 1] + 1)
    for who in order:
        table.emit(InitiativeSet(who, dealt.pop()))
    if table.row(Clock).stage != Stage.IN_ROUND or table.row(Clock).position < 0:
        for slot, who in enumerate(order):
            table.emit(Seated(slot, who))


def stated(ruling: Ruling, words: Words, able: list[int]) -> list[int]:
    """A side's name, or a ship's, stands for its next member."""
    meanings = {
        split(name): [who for who in able if side_of(ruling.table, who) == side]
        for side, name in enumerate(ruling.log.names["sides"])
    }
    for name, (_, meant) in ruling.lexicon.combatants.forms.items():
        if len(meant) == 1 and (name not in meanings or name == split(ruling.name(meant[0]))):
            meanings[name] = [each for each in (*meant, *ruling.crew(*meant)) if each in able]
    order: list[int] = []
    while words or not order:
        name = longest_opening(words, meanings)
        if not name:
            ruling.lexicon.combatants.one(words)
        left = [who for who in meanings[name] if who not in order]
        if not left:
            raise IllegalError(f"{' '.join(name)} has no turn left to be given")
        order.append(left[0])
        words = words[len(name) :]
    return order


def delay(ruling: Ruling, words: Words) -> None:
    """Until after another's turn, or a phase; or else by one turn or phase."""
    who, rest = ruling.actor(words)
    rest = tuple(
        word for word in meaningful(rest) if word not in ("until", "after", "turn", "phase")
    )
    phases = ruling.referee.phases
    if phases:
        phase = Directory(phases, "phase").only(rest) if rest else coming_phase(ruling) + 1
        if not coming_phase(ruling) < phase < len(phases):
            raise IllegalError("that phase is no later one of this round")
        return ruling.assign(ruling.referee.put_off(ruling.table, who, phase))
    owners, place = turns_left(ruling, who)
    after = place + 1
    if rest:
        other = ruling.lexicon.combatants.only(rest)
        after = turns_left(ruling, (*ruling.crew(other), other)[0], place + 1)[1]
    if after >= len(owners):
        raise IllegalError(f"nobody acts after {ruling.name(who)} in this round")
    return reseat(ruling, owners, place, after)


def hold(ruling: Ruling, words: Words) -> None:
    """To the end of the round, unless `act` calls for it sooner. The other words say what for."""
    who, _ = ruling.actor(words)
    if phases := ruling.referee.phases:
        coming_phase(ruling)
        return ruling.assign(ruling.referee.put_off(ruling.table, who, len(phases) - 1))
    owners, place = turns_left(ruling, who)
    return reseat(ruling, owners, place, len(owners) - 1)


def act(ruling: Ruling, words: Words) -> None:
    who, rest = ruling.actor(words)
    if rest not in ((), ("now",)):
        raise no_use_for(rest)
    if ruling.referee.phases:
        return ruling.assign(ruling.referee.put_off(ruling.table, who, coming_phase(ruling)))
    owners, place = turns_left(ruling, who)
    return reseat(ruling, owners, place, 0)


def skip(ruling: Ruling, words: Words) -> None:
    """Someone's turn or action in this round is lost."""
    who, rest = ruling.actor(words)
    if rest:
        raise no_use_for(rest)
    if ruling.referee.spend_action(ruling.table, who):
        return
    owners, place = turns_left(ruling, who)
    clock = ruling.table.row(Clock)
    lost = {
        Cell(Clock, 0, "position"): clock.position + 1,
        Cell(Initiative, who, "acted_in"): clock.round,
    }
    reseat(ruling, owners, place, 0)
    ruling.assign(lost)


def coming_phase(ruling: Ruling) -> int:
    clock = ruling.table.row(Clock)
    if clock.stage != Stage.IN_ROUND or clock.position + 1 >= len(ruling.referee.phases):
        raise IllegalError("no phase is left in this round; rule it when the next has begun")
    return clock.position + 1


def turns_left(ruling: Ruling, who: int, start: int = 0) -> tuple[list[int], int]:
    """The owners of this round's slots to come, and which is `who`'s, or else its side's."""
    table = ruling.table
    clock = table.row(Clock)
    if Initiative not in ruling.state or clock.stage != Stage.IN_ROUND:
        raise IllegalError("no turn is left in this round; rule it when the next has begun")
    owners = [
        each.owner for each in ruling.state[Slot][clock.position + 1 : table.row(TurnOrder).slots]
    ]
    places = [at for at, owner in enumerate(owners) if owner == who]
    if ruling.referee.has_side_slots:
        places = [
            at for at, owner in enumerate(owners) if side_of(table, owner) == side_of(table, who)
        ]
    places = [at for at in places if at >= start]
    if has_acted(table, who) or not places:
        raise IllegalError(f"{ruling.name(who)} has no turn left after that in this round")
    return owners, places[0]


def reseat(ruling: Ruling, owners: list[int], place: int, to: int) -> None:
    """For this round only: the next is seated by the scores again."""
    first = ruling.state[Clock][0].position + 1
    owners.insert(to, owners.pop(place))
    seats = {Cell(Slot, slot, "owner"): owner for slot, owner in enumerate(owners, first)}
    ruling.assign(seats | ({Cell(TurnOrder, 0, "settled"): False} if place != to else {}))
