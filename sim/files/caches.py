"""Files in the user's cache folder, each with a checksum. Any of them can be made again."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

CHECKSUM_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    return Path(os.environ.get("BATTLEFOLD_CACHE") or user_cache_path("battlefold"))


def fetch(path: Path) -> bytes | None:
    """None unless the file is there and whole."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, content = stored[:CHECKSUM_BYTES], stored[CHECKSUM_BYTES:]
    if checksum != hashlib.sha256(content).digest():
        return None
    with suppress(OSError):
        os.utime(path)
    return content


def store(path: Path, content: bytes, most_kept: int) -> None:
    """Renamed into place, so that no other process sees half a file. The stalest of its kind go."""
    with suppress(OSError):  # a read-only cache only costs the next run its time
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        unfinished.write_bytes(hashlib.sha256(content).digest() + content)
        unfinished.replace(path)
        by_age = sorted(path.parent.glob(f"*{path.suffix}"), key=lambda each: each.stat().st_mtime)
        for stale in by_age[:-most_kept]:
            stale.unlink()
