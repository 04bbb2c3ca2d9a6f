"""A log's bytes: a signature, the format's version, then checksummed frames, only ever appended."""

import struct
from typing import NamedTuple
from zlib import crc32

FORMAT = 1
#: As in PNG, the odd bytes reveal a transfer that took the file for text.
SIGNATURE = b"\x89BFOLD\r\n\x1a\n"
VERSION = struct.Struct("<H")
#: The payload's length and checksum, then a checksum of those two, so that a damaged length is
#: never mistaken for a cut tail. Each payload's checksum runs on from the one before.
LABEL, CHECK = struct.Struct("<II"), struct.Struct("<I")
PREAMBLE = SIGNATURE + VERSION.pack(FORMAT)


class LogError(ValueError):
    """A log that cannot be read as it was written."""


class Frames(NamedTuple):
    version: int
    payloads: list[memoryview]
    end: int  # where the last whole frame ends
    checksum: int  # the last whole frame's


def frame(payload: bytes, previous: int) -> tuple[bytes, int]:
    """A frame to follow the one whose checksum is `previous`, and its own checksum."""
    checksum = crc32(payload, previous)
    label = LABEL.pack(len(payload), checksum)
    return label + CHECK.pack(crc32(label)) + payload, checksum


def check_version(version: int) -> None:
    if version > FORMAT:
        raise LogError(
            f"it has the newer log format {version}, and this release reads up to {FORMAT}; "
            "upgrade Battlefold"
        )
    if version < 1:
        raise LogError(f"it is damaged: there is no log format {version}")


def split(content: bytes) -> Frames:
    """The whole frames. An unfinished last one is left out; any other flaw is an error."""
    if not content.startswith(SIGNATURE[: len(content)]):
        raise LogError("it is not a Battlefold log, or its first bytes are damaged")
    if len(content) < len(PREAMBLE):
        return Frames(FORMAT, [], 0, 0)
    (version,) = VERSION.unpack_from(content, len(SIGNATURE))
    check_version(version)
    view, at, checksum = memoryview(content), len(PREAMBLE), 0
    payloads: list[memoryview] = []
    written = len(content.rstrip(b"\0"))  # a crash can leave zeros where nothing was written
    while at < written and (start := at + LABEL.size + CHECK.size) <= len(content):
        length, expected = LABEL.unpack_from(content, at)
        sound = CHECK.unpack_from(content, at + LABEL.size)[0] == crc32(view[at : at + LABEL.size])
        if sound and start + length > len(content):
            break
        payload = view[start : start + length]
        if not sound or crc32(payload, checksum) != expected:
            raise LogError(
                f"it is damaged: frame {len(payloads) + 1}, at byte {at:,}, fails its checksum; "
                "restore it from a copy"
            )
        payloads.append(payload)
        at, checksum = start + length, expected
    return Frames(version, payloads, at, checksum)
