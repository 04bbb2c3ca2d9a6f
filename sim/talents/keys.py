"""The keys that say what a talent does, and who has it."""

from typing import Annotated

from attrs import frozen

from sim.keys.declaring import Between, key

HIGHEST_RANK = 10
#: `["Adversary 2", "Command"]`, or `{ adversary = 2, command = true }`.
TalentList = (
    Annotated[tuple[str, ...], Between(0, 200)]
    | Annotated[dict[str, bool | Annotated[int, Between(0, HIGHEST_RANK)]], Between(0, 200)]
)
Phrases = Annotated[tuple[str, ...], Between(0, 30)]


@frozen(kw_only=True)
class TalentKeys:
    """An entry of `[talents]`. A system may add effects of its own to these."""

    description: str = key("", "What the book says, for the reader.")
    checks: Phrases = key(
        (), "Skills, attack, melee attack or ranged attack; by default, all.", also=("skills",)
    )
    when: Phrases = key((), 'What must all hold, such as "hurt" or "foe prone".')
    bonus: Annotated[int, Between(-10, 10)] = key(0, "On its owner's checks; below 0, a penalty.")
    reroll: bool = key(False, "A failed check may be rolled once more.")
    against: Annotated[int, Between(-10, 10)] = key(
        0, "Penalties on attacks against its owner.", also=("upgrade",)
    )
    soak: Annotated[int, Between(0, 100)] = key(0, "Damage taken off each hit on its owner.")
    uses: Annotated[int, Between(1, 100)] | None = key(None, "In one fight; by default, any.")

    @property
    def acts_on_rolls(self) -> bool:
        return bool(self.bonus or self.reroll or self.against or self.soak)

    def uses_at(self, rank: int) -> int:
        """A rank multiplies each number, but a reroll has none besides its uses."""
        return (self.uses or 0) * (rank if self.reroll else 1)

    def effects(self, rank: int) -> list[str]:
        """In words, for `check`."""
        checks = ", ".join(self.checks)
        attacks = f"attacks against it{f' ({checks})' * bool(checks)}"
        words = {
            f"{units(self.bonus * rank)} on {checks or 'every check'}": self.bonus,
            f"a reroll of {checks or 'any check'}": self.reroll,
            f"{units(-self.against * rank)} on {attacks}": self.against,
            f"{self.soak * rank} less damage from {attacks}": self.soak,
        }
        return [text for text, given in words.items() if given]


def units(bonuses: int) -> str:
    one, many = ("bonus", "bonuses") if bonuses > 0 else ("penalty", "penalties")
    return f"{abs(bonuses)} {one if abs(bonuses) == 1 else many}"


@frozen(kw_only=True, slots=False)
class Talented:
    """The keys of anyone who can have talents. A ship's go to all of its crew."""

    talents: TalentList = key((), 'Such as ["Adversary 2"].', also=("stunts", "perks"))
    flaws: TalentList = key((), "More of them, for a sheet that lists these apart.")
    powers: TalentList = key(
        (), "The same, of psionic or like powers.", also=("psionics", "psionic_powers")
    )


@frozen(kw_only=True, slots=False)
class TalentScene:
    """A system's own `scene` class builds on this."""

    circumstances: tuple[str, ...] = key((), "What holds all through the fight, for talents.")
