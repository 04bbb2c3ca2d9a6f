"""Reading a line: from a pipe as it comes, and at a terminal with completion and history."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from sim.report.story import printable


def completions(typed: str, phrases: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Each phrase that the end of `typed` begins, and the length of that end. The longest wins."""
    clause = typed.rpartition(";")[2].lstrip().lower().replace("_", " ")
    ends = [clause[at:] for at in range(len(clause)) if not at or clause[at - 1] == " "] or [""]
    listed = list(dict.fromkeys(phrases))
    for end in ends:
        if found := [each for each in listed if each.lower().replace("_", " ").startswith(end)]:
            yield from ((each, len(end)) for each in found)
            return


class Keyboard:
    def __init__(self, phrases: Callable[[], Iterable[str]], status: Callable[[], str]) -> None:
        self.phrases, self.status = phrases, status

    def read(self, prompt: str) -> str:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            return input(prompt)
        sys.stdout.flush()
        return str(self.editor.prompt(prompt, bottom_toolbar=printable(self.status())))

    @cached_property
    def editor(self) -> Any:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import Completer, Completion

        phrases = self.phrases

        class Phrases(Completer):
            def get_completions(self, document: Any, complete_event: Any) -> Iterator[Completion]:
                for phrase, length in completions(document.text_before_cursor, phrases()):
                    yield Completion(printable(phrase), -length)

        return PromptSession(completer=Phrases(), complete_while_typing=False)
