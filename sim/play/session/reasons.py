"""Why some words mean no choice on offer, and what is possible instead."""

from collections.abc import Sequence

from events.core.roster import NOBODY, Presence, Status
from sim.engine.combatants import are_enemies
from sim.interface.referee import Arm
from sim.interface.scene import spoken
from sim.interface.words import IllegalError, Words, split
from sim.keys.spelling import quote
from sim.play.language.moves import Reading
from sim.play.language.phrases import abbreviates, is_form_of, meaningful
from sim.play.session.questions import Prompt
from sim.report.shared_lines import FATES, being, conditions_of
from sim.space.maps.sight import sees

ABSENT = FATES | {Status.FLED: "has fled", Status.ESCAPED: "has escaped"}
ABSENT |= {Status.SURRENDERED: "has surrendered"}
NO_SUCH_ARM = {"shoot": "to shoot with", "throw": "to throw", "strike": "to strike with"}


def refusal(question: Prompt, words: Words, unused: Words = ()) -> IllegalError:
    """`unused` are the words that the nearest choice leaves."""
    moves = question.lexicon.moves
    readings = moves.readings(words)
    wanted = {move for each in readings for move in (each.move, *moves.openers(each.move))}
    pairs = zip(question.options, question.legal, strict=True)
    alike = [text for option, text in pairs if option.move in wanted]
    reason = obstacle(question, readings, wanted) if readings else ""
    if not reason and unused:
        reason = f"there is no use for {quote(' '.join(meaningful(unused)))} with that choice"
    elif not reason and alike:
        reason = "that target, or that way of doing it, cannot be chosen"
    elif not reason:
        said = quote(" ".join(words[: readings[0].length] if readings else words))
        held = " and ".join(map(being, conditions_of(question.scene, question.who)))
        reason = f"{said} is not possible now" + f"; {name(question)} is {held}" * bool(held)
    return IllegalError(reason, alike or question.legal)


def name(question: Prompt) -> str:
    return question.scene.name(question.who)


def obstacle(question: Prompt, readings: Sequence[Reading], wanted: set[str]) -> str:
    table, who, reading = question.table, question.who, readings[0]
    named = next(question.lexicon.combatants.within(reading.rest), None)
    target = named.meant[0] if named and len(named.meant) == 1 else NOBODY
    if target != NOBODY and target not in (choice.target for choice in question.choices):
        status = table.row(Presence, target).status
        if status != Status.STANDING:
            return f"{question.scene.name(target)} {ABSENT.get(status, f'is {spoken(status)}')}"
    if "attack" not in wanted or not (question.offers_action or question.refines):
        return ""
    if question.refines:
        settled = question.option(question.last) if question.last else ""
        changed = target not in (NOBODY, question.choices[0].target) or arms_named(
            question, reading
        )
        return f"{settled} is already chosen; undo it to choose again" if changed else ""
    if target != NOBODY and not are_enemies(table, who, target):
        return f"the target, {question.scene.name(target)}, is no enemy of {name(question)}"
    if target != NOBODY and not sees(table, who, target):
        return f"{question.scene.name(target)} is out of the sight of {name(question)}"
    return trouble_with_arms(question, reading, target)


def trouble_with_arms(question: Prompt, reading: Reading, target: int) -> str:
    named = arms_named(question, reading)
    arms = [arm for arm in named or question.arms if reading.use in (None, arm.use)]
    if not arms and reading.use and question.arms:
        what = f"the {named[0].name} is" if named else f"{name(question)} has"
        return f"{what} nothing {NO_SUCH_ARM[reading.use]}"
    gap = 0 if target == NOBODY else distance_to(question, target)
    reaching = [arm for arm in arms if arm.reach >= gap]
    if arms and not reaching:
        arm, unit = max(arms, key=lambda arm: arm.reach), question.lexicon.system.referee.unit
        unit = unit.removesuffix("s") if gap == 1 else unit
        return f"out of range: {gap} {unit}, the {arm.name} reaches {arm.reach}"
    if reaching and all(arm.trouble for arm in reaching):
        return f"the {reaching[0].name} {reaching[0].trouble}"
    return ""


def distance_to(question: Prompt, target: int) -> int:
    return question.table.rules.distance(question.table, question.who, target)


def arms_named(question: Prompt, reading: Reading) -> list[Arm]:
    """Those with the most of their name among the words."""

    def given(arm: Arm) -> int:
        return sum(
            any(is_form_of(typed, word) or abbreviates(typed, word) for typed in reading.rest)
            for word in meaningful(split(arm.name))
            if not word.isdigit()
        )

    most = max(map(given, question.arms), default=0)
    return [arm for arm in question.arms if most and given(arm) == most]
