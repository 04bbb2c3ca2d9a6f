"""For declaring a scenario's keys, and complaining about them."""

from sim.engine.dice import name_key
from sim.keys.common import PlayerKeys, Round, Share
from sim.keys.declaring import REQUIRED, Notation
from sim.keys.problems import Place
from sim.keys.reading import INVALID, read, spellings_of
from sim.keys.setup import Entrant
from sim.keys.spelling import as_text, match, plain, quote, suggest, typo_of
from sim.limits import MOST_DICE

__all__ = [
    "INVALID",
    "MOST_DICE",
    "REQUIRED",
    "Entrant",
    "Notation",
    "Place",
    "PlayerKeys",
    "Round",
    "Share",
    "as_text",
    "match",
    "name_key",
    "plain",
    "quote",
    "read",
    "spellings_of",
    "suggest",
    "typo_of",
]
