"""Which line of a transcript answers a question, and what is taken as said where none does."""

from collections.abc import Iterator

from events.core.marks import Announced, Assumed
from events.core.notes import Choice, Chose, Rolled, SharedMove
from events.core.roster import NOBODY
from events.core.turns import Initiative
from sim.engine.turns import has_acted
from sim.interface.words import IllegalError, split
from sim.play.language.clauses import Clause, Part
from sim.play.session.matching import Match, follow, match
from sim.play.session.questions import Prompt
from sim.play.session.reasons import refusal
from sim.play.transcript.script import EndError, LineError, Script, SkippedError


def choose(script: Script, question: Prompt) -> int | None:
    main = is_main(script, question)
    for at, (clause, _) in script.step.begun.items():
        mine = clause.may_be_detail and question.is_for(clause.who)
        if mine and (found := attempt(script, at, question, follows=True)):
            return take(script, at, question, found)
    for at, clause in candidates(script, question, main):
        if (slot := question.slot_for(clause.who)) is not None:
            return slot
        if script.is_forgiven(at) and (main or plain_answer(script, question) is None):
            script.use(at)
            script.step.opened.add(clause.line)
            return stand_in(script, at, question)
        if not script.is_forgiven(at) and (found := attempt(script, at, question)):
            return take(script, at, question, found)
    # A declaration that only leads to a move is the last resort: an attack may follow the move.
    for at, _ in candidates(script, question, main) if question.precedes_turn else ():
        if not script.is_forgiven(at) and (found := attempt(script, at, question, leads=True)):
            return take(script, at, question, found)
    return unanswered(script, question, main)


def just_chosen(script: Script, question: Prompt) -> Choice | None:
    """The choice just made, if the question only asks for more about it."""
    inputs = (each for each in reversed(script.session.step) if type(each) in (Chose, Rolled))
    last = next(inputs, None)
    return last.choice if type(last) is Chose and last.who == question.who else None


def plain_attack(script: Script, question: Prompt) -> int | None:
    """Among the ways to make an attack that is already chosen."""
    refined = just_chosen(script, question)
    ways = [
        at
        for at, option in enumerate(question.options)
        if refined and option.move == "attack" and option.choice.target == refined.target
    ]
    return ways[0] if len(ways) == 1 and question.who in script.step.acted else None


def plain_answer(script: Script, question: Prompt) -> int | None:
    plain = question.plain()
    return plain_attack(script, question) if plain is None else plain


def asks_how_to_attack(script: Script, question: Prompt) -> bool:
    return question.plain() is None and plain_attack(script, question) is not None


def is_main(script: Script, question: Prompt) -> bool:
    """What someone does with a turn or a phase, as against a reaction or a detail."""
    table = script.session.table
    acting = table.secret or script.clock.actor == question.who
    return bool(acting) and question.who not in script.step.acted and question.offers_action


def candidates(script: Script, question: Prompt, main: bool) -> Iterator[tuple[int, Clause]]:
    """The next line; or, for a declaration, the next few of that combatant."""
    secret, tries = script.session.table.secret, 0
    involved = {question.who, *(choice.target for choice in question.choices)}
    for at, clause in script.ahead():
        mine = question.is_for(clause.who) or question.slot_for(clause.who) is not None
        if clause.part is Part.CHOICE and at not in script.step.begun and mine:
            if at != script.step.last_choice + 1 and asks_how_to_attack(script, question):
                return  # this line is a later attack
            yield at, clause
            tries += 1
            if not secret or tries == 3:
                return
        elif secret or (
            plain_answer(script, question) is None and not main and len(question.choices) > 1
        ):
            continue
        elif clause.line != script.step.active_line and not (
            clause.line in script.step.opened and clause.who in involved
        ):
            return


def attempt(
    script: Script, at: int, question: Prompt, follows: bool = False, leads: bool = False
) -> Match | None:
    words, directly = script.clause(at).words, question.precedes_turn and not leads
    try:
        return follow(question, words) if follows else match(question, words, directly=directly)
    except IllegalError as error:
        if (
            len(question.choices) > 1
            and plain_answer(script, question) is not None
            and (not question.offers_action or question.who in script.step.acted)
        ):
            return None  # a reaction to someone else, further on
        raise LineError(at, error.reason, error.legal) from None


def take(script: Script, at: int, question: Prompt, found: Match) -> int:
    clause, step, table = script.clause(at), script.step, script.session.table
    if question.precedes_turn:
        if is_also_the_turn(script, at, found):
            return found.option
        script.progress.declared += (at,)
    step.opened.add(clause.line)
    step.acted.add(question.who)
    option, step.last_choice = question.chosen(found.option), at
    step.choices.setdefault(clause.line, (question.who, split(option.move), option.choice.target))
    if not table.secret:
        step.active_line = clause.line
    if not found.rest:
        script.use(at)
    else:
        legal = step.begun.get(at, (0, question.legal))[1]
        step.begun[at] = clause.leaving(found.rest, question.lexicon), legal
    return found.option


def is_also_the_turn(script: Script, at: int, found: Match) -> bool:
    """Where turns follow declarations, a line with a weapon or dice serves for both."""
    following = script.clauses[at + 1 : at + 2]
    return bool(found.rest) or any(each.line == script.clauses[at].line for each in following)


def as_declared(script: Script, question: Prompt) -> int | None:
    """A turn with no line of its own is taken as it was declared."""
    for at in reversed(script.progress.declared):
        if question.is_for(script.clauses[at].who):
            found = attempt(script, at, question)
            script.step.acted.add(question.who)
            return found and found.option
    return None


def unanswered(script: Script, question: Prompt, main: bool) -> int | None:
    at, plain = script.progress.head, plain_answer(script, question)
    forced = len(question.choices) == 1
    in_turn = main and not script.session.table.secret
    head = None if script.finished else script.clause(at)
    if (
        head
        and question.is_for(head.who)
        and len(question.legal) > len(script.progress.passed_over)
    ):
        script.progress.passed_over = question.legal
        if head.part is Part.CHOICE and question.begins_anew:
            script.progress.obstacle = refusal(question, head.words).reason
    if not in_turn and (forced or plain is not None):
        return plain
    if in_turn and (declared := as_declared(script, question)) is not None:
        return declared
    if head is None:
        raise EndError
    if head.part is Part.RULING and not in_turn:
        script.use(at)
        script.session.events.append(Announced(head.text))
        return choose(script, question)
    if not main and not question.offers_action and question.choices[0].move != SharedMove.TAKE_SLOT:
        return unrecorded(script, question)
    if forced and head.part is Part.DICE and question.is_for(head.who):
        return None
    if at in script.remedies and script.remedies[at].early:
        return stand_in(script, at, question)
    if head.part is Part.CHOICE and question.is_for(head.who):
        error = refusal(question, head.words)
        raise LineError(at, error.reason, error.legal)
    reason = f"{script.name(question.who)} is to choose first"
    if head.part is Part.CHOICE and script.progress.passed_over and not script.absence(at):
        why = script.progress.obstacle or f"that was not possible for {script.name(head.who)}"
        reason = f"{why}; and now {reason}"
        raise LineError(
            at,
            reason,
            [*script.progress.passed_over, *question.legal],
            early=True,
            is_extra=bool(script.progress.obstacle) or is_extra(script, question),
        )
    reason = script.absence(at) or "no such roll is due; " * (head.part is Part.DICE) + reason
    raise LineError(
        at,
        reason,
        question.legal,
        early=not script.absence(at),
        is_extra=is_extra(script, question),
    )


def is_extra(script: Script, question: Prompt) -> bool:
    """The next line is one deed too many, and no sign that the chooser's turn was left out."""
    head, table = script.clause(script.progress.head), script.session.table
    if head.who == NOBODY or Initiative not in table.start or not has_acted(table, head.who):
        return False
    later = [
        each for _, each in script.ahead() if each.part is Part.CHOICE and each.who != head.who
    ]
    return not later or question.is_for(later[0].who)


def unrecorded(script: Script, question: Prompt) -> int:
    """A detail that notes leave out, and that has no plain answer, is chosen and marked."""
    option = script.session.advice(question)
    script.session.events.append(Assumed(question.legal[option]))
    return option


def stand_in(script: Script, at: int, question: Prompt) -> int | None:
    """Do nothing, where that is a choice. A turn that offers no such choice is skipped."""
    if (
        plain_answer(script, question) is None
        and is_main(script, question)
        and not script.session.table.secret
    ):
        raise SkippedError(at, question.who)
    script.step.acted.add(question.who)
    if (excuse := Announced(script.excuse(at))) not in script.session.step:
        script.session.events.append(excuse)
    return plain_answer(script, question)
