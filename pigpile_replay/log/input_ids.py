"""Marking the lines that an input from a page wrote, so that it is applied once even across a crash.

The mark is one more field on each line, which readers of format 1 ignore.
"""

import re
from typing import Annotated

from msgspec import Meta, Struct

from .lines import decode

_MARK_TO_LINE_END = re.compile(rb'"input_id":"\w+:(?P<number>\d{1,10})"[^\r\n]*')


class InputId(Struct, frozen=True):
    """A page picks a random `sender` when it loads, and numbers its inputs upwards."""

    sender: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
    number: Annotated[int, Meta(ge=0, le=2**31)]


def mark(lines: bytes, input_id: InputId) -> bytes:
    return lines.replace(b"}\n", f',"input_id":"{input_id.sender}:{input_id.number}"}}\n'.encode())


def written_up_to(data: bytes, input_id: InputId) -> int | None:
    """The seq of the sender's last line, if that came from this input or a later one."""
    start = data.rfind(f'"input_id":"{input_id.sender}:'.encode())
    if start < 0:
        return None
    found = _MARK_TO_LINE_END.match(data, start)
    if not found or int(found["number"]) < input_id.number:
        return None
    line_start = data.rfind(b"\n", 0, start) + 1
    return decode(data[line_start : found.end()]).seq
