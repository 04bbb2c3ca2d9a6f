"""A command that the user can paste into this machine's shell."""

import re
import shlex
import sys


def command_line(*words: object) -> str:
    return " ".join(map(windows_word if sys.platform == "win32" else shlex.quote, map(str, words)))


def windows_word(word: str) -> str:
    """cmd.exe knows only double quotes. `list2cmdline` would leave & and | outside them."""
    if re.fullmatch(r"[\w.:/\\=+%-]+", word):
        return word
    # Backslashes are doubled only before a quote, and a doubled quote stays inside the quotes.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'
