"""Logs with sound checksums and any content, as another program might write them."""

import msgpack

from events.log import frames


def forged(content, change):
    """`change` is given the list of [kind, content] frames, and returns the new one."""
    parts = [msgpack.unpackb(payload) for payload in frames.split(content).payloads]
    made, checksum = [frames.PREAMBLE], 0
    for part in change(parts):
        frame, checksum = frames.frame(msgpack.packb(part), checksum)
        made.append(frame)
    return b"".join(made)
