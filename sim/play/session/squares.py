"""A square of the map, named in a choice to go there. It need not be one of those on offer."""

from events.core.maps import NO_SQUARE, BattleMap, Footing, Terrain
from events.core.notes import Choice, SharedMove
from sim.engine.combatants import is_standing
from sim.interface.words import IllegalError, Words
from sim.play.session.questions import Prompt
from sim.space.maps.addresses import address, read_rectangle, rectangle_of, square_named
from sim.space.maps.answers import answer_for
from sim.space.maps.places import walk_length
from sim.space.maps.squares import has_map, square_of

#: Words between the move and its square: `go over to C3`.
LEADING = ("to", "into", "onto", "over", "square")


def square_answer(question: Prompt, words: Words) -> tuple[int, Words] | None:
    """The answer and the words after the square; None unless the words send someone to one."""
    table, lexicon = question.table, question.lexicon
    if not has_map(table) or not table.stride:
        return None
    walks = ("go", "go_to", *lexicon.system.vocabulary.open_ground_moves)
    rest = next((each.rest for each in lexicon.moves.readings(words) if each.move in walks), ())
    while rest and rest[0] in LEADING:
        rest = rest[1:]
    if not rest or not read_rectangle(rest[0]) or rest[0] in lexicon.known:
        return None
    ground = table.row(BattleMap)
    if (square := square_named(ground, rest[0])) == NO_SQUARE:
        raise IllegalError(
            f"{rest[0].upper()} is no square of the map, which is {rectangle_of(ground)}"
        )
    choice = Choice(SharedMove.GO, option=square)
    if (answer := answer_for(table, question.who, question.choices, choice)) is None:
        raise IllegalError(f"{address(ground, square)} {obstacle(question, choice)}")
    return answer, rest[1:]


def obstacle(question: Prompt, choice: Choice) -> str:
    table, name = question.table, question.scene.name(question.who)
    if table.row(BattleMap).terrain[choice.option] >= Terrain.WINDOW:
        return "is inside a wall or a window"
    for other in range(table.count(Footing)):
        is_there = is_standing(table, other) and square_of(table, other) == choice.option
        if is_there and other != question.who:
            return f"is taken by {question.scene.name(other)}"
    if walk_length(table, question.who, choice) > table.stride:
        return f"is beyond the {table.stride / 100:g} m that {name} can walk, or behind a lock"
    return f"cannot be reached by {name} in this move: a foe, a door or fear is in the way"
