"""JSON files. A fault is told by its line, its key and what belongs there, and never in the parser's own words."""

import re
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct, inspect

from ..language import Phrase
from .errors import LogError

Value = TypeVar("Value")
LONGEST_SHOWN = 60  # characters of a value
_PLAIN_KINDS: dict[type, str] = {
    inspect.IntType: "log.a_number",
    inspect.StrType: "log.a_text",
    inspect.BoolType: "log.true_or_false",
    inspect.DateType: "log.a_date",
    inspect.ListType: "log.a_list",
    inspect.VarTupleType: "log.a_list",
}


class _Versioned(Struct):
    format: int = 1


def decode_json(text: str | bytes, kind: type[Value], path: Path, refusal: str, *, strict: bool = True) -> Value:
    """`refusal` is the key of a text that says what to do, with the fault as its `why`."""
    try:
        return msgspec.json.decode(text, type=kind, strict=strict)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        data = text.encode() if isinstance(text, str) else text
        at, why = _fault(data, kind, error)
        raise LogError(path, data.count(b"\n", 0, at) + 1, Phrase(refusal, why=why)) from None


def checked_format(text: str | bytes, newest: int, path: Path, refusal: str) -> int:
    """Look at this first, since a newer format may have changed any other key."""
    format = decode_json(text, _Versioned, path, refusal).format
    if format > newest:
        raise LogError(path, None, Phrase("library.newer_file"))
    return format


def steps_to(complaint: str) -> list[str]:
    """The keys and the places in lists that lead to the value of which msgspec complains.

    It does not name a key of the user's own, so they end before one.
    """
    _, found, path = complaint.rpartition("`$")
    return re.findall(r"\w+", path.partition("[...]")[0]) if found else []


def missing_key(complaint: str) -> str | None:
    missing = re.match(r"Object missing required field `(\w+)`", complaint)
    return missing[1] if missing else None


def what_belongs(kind: type, steps: list[str]) -> Phrase:
    """As in "It must be {this}."."""
    found = inspect.type_info(kind)
    for step in steps:
        match found:
            case inspect.StructType():
                found = {field.encode_name: field.type for field in found.fields}.get(step, inspect.AnyType())
            case inspect.TupleType():
                found = found.item_types[int(step)]
            case inspect.CollectionType():
                found = found.item_type
        if isinstance(found, inspect.UnionType) and found.includes_none:
            found = next(one for one in found.types if not isinstance(one, inspect.NoneType))
    return _in_words(found)


def _in_words(kind: inspect.Type) -> Phrase:
    match kind:
        case inspect.IntType(ge=int(least), le=int(most)):
            return Phrase("refusal.number_in", least=least, most=most)
        case inspect.StrType(max_length=int(most)):
            return Phrase("log.a_short_text", limit=most)
        case inspect.CollectionType(max_length=int(most)):
            return Phrase("log.a_short_list", limit=most)
        case inspect.LiteralType(values=[*first, last]) if first:
            return Phrase("refusal.one_of", first=", ".join(f'"{one}"' for one in first), last=f'"{last}"')
    return Phrase(_PLAIN_KINDS.get(type(kind), "log.as_written"))


def _fault(data: bytes, kind: type, error: Exception) -> tuple[int, Phrase]:
    """The byte at which it is, and what is wrong there."""
    try:
        data.decode()
    except UnicodeDecodeError as garbled:
        return garbled.start, Phrase("log.not_utf8")
    complaint = str(error)
    if not isinstance(error, msgspec.ValidationError):
        return _broken(data, complaint)
    steps = steps_to(complaint)
    try:
        at, value = _find(data, steps)
    except (msgspec.DecodeError, RecursionError) as further_on:
        return _broken(data, str(further_on))
    missing = missing_key(complaint)
    if missing:
        return at, Phrase("log.key_missing", key=missing)
    keys = [step for step in steps if not step.isdigit()]
    if not keys:
        return at, Phrase("log.other_contents")
    shown = " ".join(value.decode().split())
    if len(shown) > LONGEST_SHOWN:
        shown = shown[:LONGEST_SHOWN] + "…"
    return at, Phrase("log.key_wrong", key=keys[-1], value=shown, allowed=what_belongs(kind, steps))


def _broken(data: bytes, complaint: str) -> tuple[int, Phrase]:
    if "truncated" in complaint:
        return len(data.rstrip()), Phrase("log.cut_off")
    byte = re.search(r"\(byte (\d+)\)", complaint)
    return int(byte[1]) if byte else 0, Phrase("log.bad_punctuation")


def _find(data: bytes, steps: list[str]) -> tuple[int, bytes]:
    """Where a value starts, and its text."""
    value = bytes(msgspec.json.decode(data, type=Raw))
    at = data.index(value)
    for step in steps:
        if step.isdigit():
            *before, wanted = msgspec.json.decode(value, type=list[Raw])[: int(step) + 1] or [Raw(value)]
            for item in map(bytes, before):
                at = data.index(item, at) + len(item)
        else:
            wanted = msgspec.json.decode(value, type=dict[str, Raw]).get(step, Raw(value))
            at = max(at, data.find(f'"{step}"'.encode(), at))
        value = bytes(wanted)
        at = max(at, data.find(value, at))
    return at, value
