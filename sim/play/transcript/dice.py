"""Which of a transcript's dice a roll takes. A roll that has none is drawn."""

from collections.abc import Iterator, Sequence
from random import Random

from events.core.marks import Announced
from events.core.roster import NOBODY, Combatant
from sim.interface.words import IllegalError, split, starts_with
from sim.play.language.clauses import Clause, Part
from sim.play.rolls import Roll
from sim.play.transcript.script import LineError, Script


def faces_for(script: Script, roll: Roll) -> Sequence[int]:
    at = dice_for(script, roll)
    words = ("?",) if at is None or script.is_forgiven(at) else roll.meant_by(script.clause(at))
    key = (script.step_number, script.step.draws)
    random = Random(f"{script.session.log.seed} {key} {script.salts.get(key, 0)}")
    try:
        faces, drawn = roll.read(words, random)
    except IllegalError as error:
        what = f"{script.name(roll.who)} rolls {roll.dice} for {roll.purpose or 'it'}"
        raise LineError(at or 0, error.reason, [what], is_of_dice=True) from None
    script.step.draws += 1
    if drawn:
        script.drawn.append(key)
        script.session.remark(drawn=" ".join(words))
    if at is not None:
        if script.is_forgiven(at):
            script.session.events.append(Announced(script.excuse(at)))
        if script.clauses[at].line in script.step.opened:
            script.step.active_line = script.clauses[at].line
            script.step.rolled.add(script.clauses[at].line)
        script.use(at)
    return faces


def dice_for(script: Script, roll: Roll) -> int | None:
    """Dice that say what they are for; else the next on the line being resolved, unless the
    roller has a line of dice there; else the next of the roller's own."""
    step, purpose = script.step, split(roll.purpose)
    own = (NOBODY, roll.who, script.session.table.row(Combatant, roll.who).aboard)
    active, waiting, passed = None, None, set[int]()
    for at, clause in dice_ahead(script):
        is_active, first = clause.line == step.active_line, clause.line not in passed
        passed.add(clause.line)
        if clause.purpose:
            mine = clause.who in own or (clause.attached and is_active)
            if mine and starts_with(purpose, clause.purpose):
                return at if active is None or not is_active else active
        elif first and clause.attached and is_active:
            if clause.who in own and waiting is None and is_own_action(script, clause.line, roll):
                return at
            active = at
        elif first and clause.who in own and not clause.attached:
            return at if waiting is None else waiting
        elif (
            first
            and clause.who in own
            and waiting is None
            and is_own_action(script, clause.line, roll)
        ):
            waiting = at
    return active if waiting is None else waiting


def dice_ahead(script: Script) -> Iterator[tuple[int, Clause]]:
    """Up to the first line that has not been reached. Declarations reach ahead."""
    step = script.step
    for at, clause in script.ahead():
        if clause.part is Part.DICE:
            if not clause.attached or clause.line in step.opened:
                yield at, clause
        elif at not in step.begun and clause.line >= max(step.opened, default=0):
            return


def is_own_action(script: Script, line: int, roll: Roll) -> bool:
    """Whether a roll belongs to the roller's own line, and is not a reaction to someone else's."""
    step, purpose = script.step, split(roll.purpose)
    if line == step.active_line or step.active_line not in step.choices:
        return True
    who, move, target = step.choices[step.active_line]
    if who == roll.who and purpose == move:
        return False
    return (
        line in step.rolled or purpose in script.session.lexicon.moves.spelled or roll.who != target
    )
