"""How a class declares the keys of one table of a scenario file.

    @frozen(kw_only=True)
    class Weapon:
        reach: Annotated[int, Between(1, 10)] = key(2, "Metres.", also=("range",))

An annotation may be `int`, `float`, `bool`, `str`, a `Literal` of words, an `Enum`,
`tuple[X, ...]`, `dict[str, X]`, another such class, a `Notation`, or a union of those.
"""

from typing import Any, ClassVar, Self

import attrs

REQUIRED: Any = attrs.NOTHING


@attrs.frozen
class Between:
    """Inclusive bounds: of a number, or of the length of a list or table."""

    low: float
    high: float


def key(
    default: Any, doc: str, also: tuple[str, ...] = (), needs: str | dict[str, Any] | None = None
) -> Any:
    """A key with its default (or REQUIRED), a sentence for the user, and its other spellings.

    `needs` names the switch without which it does nothing: a key of the same table, or else a
    path from the top of the file, such as "rules.pricing". A name alone must be true, or given.
    A dict has the value that each switch needs, or a tuple of values: {"defense_mode": "flat"}.
    """
    switches = {needs: True} if isinstance(needs, str) else needs or {}
    metadata = {"doc": doc, "also": also, "needs": switches}
    if default == {}:
        return attrs.field(factory=dict, metadata=metadata)
    return attrs.field(default=default, metadata=metadata)


class Notation:
    """A value with a syntax of its own, such as dice."""

    #: The JSON types that it may be written as.
    WRITTEN_AS: ClassVar[tuple[str, ...]] = ("string",)

    @classmethod
    def parse(cls, value: Any) -> Self:
        """Raises ValueError with what to write instead."""
        raise NotImplementedError
