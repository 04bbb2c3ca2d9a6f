"""Narration for talents. Their modifiers are told by name, with the roll."""

from events.core.talents import SecondTry, Soaked, TalentUsed
from sim.interface.scene import Narrator

TALENT_LINES = Narrator()
TALENT_LINES.says(
    {
        SecondTry: "{who} rolls again, by {talent}.",
        Soaked: "{who}'s {talent} takes {points} off the hit.",
        TalentUsed: "{who} uses {talent}: {left} left.",
    },
    talent=lambda event, scene: scene.word("talents", event.name),
)
