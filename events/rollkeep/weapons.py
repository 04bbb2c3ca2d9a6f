"""Attacks, ammunition, and what is in the hand."""

from events.folding import reducer
from events.records import event, record


@record
class Hand:
    weapon: int  # its row; for an empty hand, that of the fighter's unarmed attack


@record
class Magazine:
    shots: int
    reloads: int  # or UNLIMITED


@event
class Attack:
    who: int
    target: int
    weapon: int
    hit: bool
    shots: int


@event
class Drew:
    who: int
    weapon: int
    free: bool


@event
class Reloaded:
    who: int
    weapon: int
    magazine: Magazine
    free: bool


@reducer(at="weapon")
def spend_shots(magazine: Magazine, event: Attack) -> Magazine:
    return Magazine(magazine.shots - event.shots, magazine.reloads)


@reducer(at="who")
def draw(hand: Hand, event: Drew) -> Hand:
    return Hand(event.weapon)


@reducer(at="weapon")
def reload(magazine: Magazine, event: Reloaded) -> Magazine:
    return event.magazine
