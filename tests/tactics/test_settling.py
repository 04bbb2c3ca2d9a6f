"""Which weights several practised sides bring. Here weights are only a row or column of a table."""

import numpy as np
import pytest

from sim.batch.practice.settling import settle


def settled(percents):
    """`percents` are the first side's wins, by its weights and then the second's."""
    played = []

    def winners_with(lineup):
        played.append((row := int(lineup[0][0]), column := int(lineup[1][0])))
        return np.where(np.arange(100) < percents[row][column], 0, 1)

    sizes = enumerate(np.shape(percents))
    lineup = settle({side: np.arange(size)[:, None] for side, size in sizes}, winners_with)
    assert len(played) == len(set(played))
    return lineup[0].tolist(), lineup[1].tolist()


@pytest.mark.parametrize(
    ("percents", "picks"),
    [
        ([[50, 50], [50, 50]], (0, 0)),
        ([[50, 49], [51, 50]], (0, 0)),
        ([[50, 30], [70, 55]], (1, 1)),
        ([[50, 60], [70, 80]], (1, 0)),
        ([[50, 30, 40], [70, 20, 35], [60, 55, 45]], (2, 2)),
    ],
)
def test_sides_change_their_weights_until_none_clearly_gains(percents, picks):
    assert settled(percents) == ([picks[0]], [picks[1]])


def test_in_a_circle_of_answers_each_side_keeps_all_that_it_had_on_the_way_round():
    """Both sides' first weights lead into the circle, and are no part of it."""
    assert settled([[20, 10, 10], [90, 40, 60], [85, 80, 50]]) == ([1, 2], [1, 2])


def test_one_lineup_of_a_circle_is_kept_if_that_leaves_less_to_gain():
    """It leaves 2 points, and an even mix would leave 10."""
    assert settled([[48, 52], [90, 50]]) == ([1], [1])


def test_sides_may_take_turns_all_the_way_to_their_last_weights():
    ladder = [[50, 50, 50, 50], [60, 40, 45, 45], [55, 60, 40, 45], [55, 55, 60, 50]]
    assert settled(ladder) == ([3], [3])


def test_weights_that_repeat_are_not_played_again():
    same = [np.zeros(1), np.zeros(1)]
    assert settle({0: same, 2: same}, winners_with=None).keys() == {0, 2}


def test_a_long_chain_of_answers_is_cut_short():
    """Each side beats the other by going one further, and the first has the ties."""
    rows, columns = np.indices((9, 9))
    percents = np.select([rows == columns, columns == rows + 1], [90 - rows, 10 + rows], 50)
    assert max(max(each) for each in settled(percents)) == 3
