"""Places on each kind of ground."""

from events.core.space import Box, Point
from sim.interface.goals import read_stretch
from sim.keys.ground import bounds_of
from sim.keys.problems import Place
from sim.space.areas import circle, grid_gap, nearest_point, rectangle, squares, straight_gap


def test_a_circle_is_round_on_the_plane_and_square_on_a_grid():
    area = circle(Point(10, 0), 4)
    assert (straight_gap(area, Point(13, 4)), grid_gap(area, Point(13, 4))) == (1, 0)


def test_a_rectangle_is_entered_at_its_nearest_point():
    area = rectangle(Point(6, 3), Point(4, 5))
    assert nearest_point(area, Point(0, 4)) == Point(4, 4)
    assert [grid_gap(area, each) for each in (Point(0, 4), Point(5, 5))] == [4, 0]


def test_a_set_of_squares_has_nothing_between_them():
    area = squares([Point(0, 0), Point(9, 0)])
    assert (grid_gap(area, Point(7)), nearest_point(area, Point(7))) == (2, Point(9))


def test_a_stretch_is_written_by_its_ends_in_either_order():
    area = read_stretch([6, 4], Place(), bounds_of(None))
    assert [grid_gap(area, Point(x)) for x in range(3, 9)] == [1, 0, 0, 0, 1, 2]


def test_a_size_bounds_the_ground_from_the_origin():
    assert bounds_of((40, 2.5), 100) == Box(Point(), Point(4000, 250))
