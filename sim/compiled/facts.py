"""What is known of the numbers in memory, for a program that is tailored to one scenario."""

from collections.abc import Hashable

Bounds = tuple[int, int]
LEAST, MOST = -(2**63), 2**63 - 1
ANY: Bounds = LEAST, MOST


class Facts:
    """For a program that serves any scenario: nothing."""

    #: False once a translation has relied on bounds that it then found too narrow.
    held = True

    def begin_translation(self) -> None:
        pass

    def bounds(self, place: Hashable) -> Bounds:
        return ANY

    def starts_with(self, place: Hashable, bounds: Bounds) -> None:
        pass

    def is_given(self, place: Hashable, bounds: Bounds) -> None:
        pass


class ScenarioFacts(Facts):
    """Each field is taken to stay within its start values, until code is found that changes it.

    Code behind a test that cannot pass is never translated, so it changes nothing. Translation is
    repeated until all that it relied on has held.
    """

    def __init__(self) -> None:
        self._bounds: dict[Hashable, Bounds] = {}
        self._relied_on: set[Hashable] = set()

    def begin_translation(self) -> None:
        self.held, self._relied_on = True, set()

    def bounds(self, place: Hashable) -> Bounds:
        self._relied_on.add(place)
        return self._bounds.get(place, ANY)

    def starts_with(self, place: Hashable, bounds: Bounds) -> None:
        low, high = self._bounds.setdefault(place, bounds)
        self._widen(place, (min(low, bounds[0]), max(high, bounds[1])))

    def is_given(self, place: Hashable, bounds: Bounds) -> None:
        low, high = self._bounds.get(place, ANY)
        if bounds[0] < low or bounds[1] > high:
            self._widen(place, ANY)

    def _widen(self, place: Hashable, bounds: Bounds) -> None:
        if bounds != self._bounds[place]:
            self._bounds[place] = bounds
            self.held &= place not in self._relied_on
