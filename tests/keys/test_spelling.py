import pytest

from sim.keys.spelling import is_slip, suggest


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("thgus", "thugs"),
        ("dxe", "dex"),
        ("agilty", "agility"),
        ("tohit", "to_hit"),
        ("teem 1", "team 1"),
        ("Rifle, 11mm charge", "11mm charge rifle"),
    ],
)
def test_a_slip_is_mended(typed, known):
    assert suggest(typed, [known, "other"]) == f'did you mean "{known}"?'


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("team 2", "team 1"),
        ("teamB", "teamA"),
        ("legion III", "legion II"),
        ("east gang", "west gang"),
        ("wolves", "elves"),
        ("9mm charge rifle", "11mm charge rifle"),
        ("light laser cannon", "heavy laser cannon"),
        ("inaccurate", "accurate"),
    ],
)
def test_a_like_name_for_something_else_is_never_advised(typed, known):
    assert not is_slip(typed, known)
    assert suggest(typed, [known, "other"]) == f"use one of: {known}, other"
