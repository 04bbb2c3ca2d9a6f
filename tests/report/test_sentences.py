from events.core.notes import Choice
from sim.plugin import Narrator, Scene

SCENE = Scene({}, {"combatants": ("Ann", "{option}")}, None)


def told(sentence, **words):
    narrator = Narrator()
    narrator.says({Choice: sentence}, **words)
    return narrator.lines[Choice](Choice(0, 1, 2, 3), SCENE)


def test_a_sentence_names_combatants_and_leaves_braces_in_their_names_alone():
    assert told("{target} takes {amount:+}.") == "{option} takes +3."


def test_a_word_wins_over_the_field_of_the_same_name():
    assert told("{option}", option=lambda event, scene: 2 * event.option) == "4"


def test_a_function_may_leave_an_event_untold():
    assert told(lambda event: None) is None
