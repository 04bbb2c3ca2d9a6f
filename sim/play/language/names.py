"""Whom some words mean: by a whole name, or by any short form of one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sim.interface.words import IllegalError, Words, split
from sim.keys.spelling import quote, suggest
from sim.play.language.phrases import ARTICLES, Likeness, short_forms


class Naming(NamedTuple):
    meant: tuple[int, ...]  # several, where a short form is ambiguous
    start: int
    end: int
    likeness: Likeness


class Directory:
    """Of combatants, or of sides, places or skills."""

    def __init__(self, names: Sequence[str], kind: str) -> None:
        self.names, self.kind = names, kind
        self.forms: dict[Words, tuple[Likeness, list[int]]] = {}
        #: Short forms that leave out a copy's number, so that no other number may follow them.
        self.unnumbered: set[Words] = set()
        for index, name in enumerate(names):
            words = split(name)
            for form, likeness in short_forms(words):
                closest, meant = self.forms.setdefault(form, (likeness, []))
                if likeness < closest:
                    self.forms[form] = likeness, [index]
                elif likeness == closest and index not in meant[-1:]:
                    meant.append(index)
                if any(map(str.isdigit, words)) and not any(map(str.isdigit, form)):
                    self.unnumbered.add(form)
        self.longest = max(map(len, self.forms), default=0)

    def at(self, words: Words, start: int = 0) -> Naming | None:
        for end in range(min(len(words), start + self.longest), start, -1):
            if (form := words[start:end]) in self.forms:
                likeness, meant = self.forms[form]
                numbered = any(map(str.isdigit, words[end : end + 1]))
                if likeness and numbered and form in self.unnumbered:
                    return None
                return Naming(tuple(meant), start, end, likeness)
        return None

    def within(self, words: Words) -> Iterator[Naming]:
        start = 0
        while start < len(words):
            if found := self.at(words, start):
                yield found
            start = found.end if found else start + 1

    def opening(self, words: Words) -> Naming | None:
        """An article may come first."""
        return self.at(words) or (self.at(words, 1) if words and words[0] in ARTICLES else None)

    def one(self, words: Words) -> tuple[int, Words]:
        """The one that the words begin with, and the rest of them."""
        found = self.opening(words)
        if not words:
            raise IllegalError(f"name a {self.kind}; {suggest('', self.names)}")
        if found is None:
            name = " ".join(words[: 1 + any(map(str.isdigit, words[1:2]))])
            fix = suggest(name, self.names)
            raise IllegalError(f"there is no {self.kind} {quote(name)}; {fix}")
        if len(found.meant) > 1:
            name = quote(" ".join(words[: found.end]))
            meanings = [self.names[each] for each in found.meant]
            raise IllegalError(f"{name} could mean several; say which", meanings)
        return found.meant[0], words[found.end :]

    def only(self, words: Words) -> int:
        """For words that are all one name."""
        index, rest = self.one(words)
        if rest:
            raise no_use_for(rest)
        return index


def no_use_for(words: Words, legal: Sequence[str] = ()) -> IllegalError:
    return IllegalError(f"there is no use for {quote(' '.join(words))}", legal)
