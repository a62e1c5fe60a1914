"""One line of a log to one event, and back."""

import json
import re
from typing import Any, get_args

import msgspec

from ..engine.events import NEWEST_FORMAT, AnyEvent, Event, OtherRemark
from ..engine.history.ledger import check_format
from ..files.json_text import missing_key, steps_to, what_belongs
from ..files.limits import MAX_DEPTH, MAX_LINE_BYTES
from ..language import Phrase, PigPileError

_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(AnyEvent)}
_CARD_FIELDS = {"card", "cards", "hand", "face_up", "slop", "pile"}
# Earlier releases ignored these fields, so a log in which one has a value of another type must still open.
_MARKS = ("scores_only", "totals_only", "stand_in")
_NEW_IN_FORMAT_2 = ("taken_up_at", "exact")
_STRINGS = re.compile(rb'"[^"\\]*(?:\\.[^"\\]*)*"?')
_SHORT = 2 * MAX_DEPTH  # a line this short can break no limit
_decode = msgspec.json.Decoder(AnyEvent).decode


def decode(line: bytes, format: int = NEWEST_FORMAT) -> Event:
    """`format` is the log's, for a line after the first."""
    if len(line) > _SHORT:
        _check_limits(line)
    try:
        if not line.isascii():
            line.decode()  # the decoder skips unknown fields without looking at their bytes
        event: Event = _decode(line)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return _decode_odd(line, str(error), format)
    return event


def decode_all(lines: list[bytes]) -> list[Event] | None:
    """The quick way through a log. None if any line is odd; `decode` then takes them one by one, and says why."""
    try:
        for line in [line for line in lines if len(line) > _SHORT]:
            _check_limits(line)
        b"\n".join(lines).decode()
        return list(map(_decode, lines))
    except (msgspec.DecodeError, UnicodeError, RecursionError, PigPileError):
        return None


def is_whole_json(line: bytes) -> bool:
    try:
        json.loads(line.decode(errors="replace"), parse_int=float)
    except (ValueError, RecursionError):
        return False
    return True


def _check_limits(line: bytes) -> None:
    if len(line) > MAX_LINE_BYTES:
        raise PigPileError(Phrase("log.line_too_long", limit=MAX_LINE_BYTES))
    if line.count(b"[") + line.count(b"{") > MAX_DEPTH:
        depth = 0
        for byte in _STRINGS.sub(b"", line):
            if byte in b"[{":
                depth += 1
            elif byte in b"]}":
                depth -= 1
            if depth > MAX_DEPTH:
                raise PigPileError(Phrase("log.too_deep", limit=MAX_DEPTH))


def _decode_odd(line: bytes, complaint: str, format: int) -> Event:
    """The slow path: a remark of unknown type, a field that its format ignores, or why the line is no event."""
    try:
        fields = json.loads(line.decode())
    except UnicodeError:
        raise PigPileError(Phrase("log.not_utf8")) from None
    except ValueError as error:
        raise PigPileError(Phrase("log.not_json", column=getattr(error, "colno", 1))) from None
    kind = fields.get("type") if isinstance(fields, dict) else None
    if not isinstance(kind, str):
        raise PigPileError(Phrase("log.not_an_event"))
    if kind in _TYPES:
        if kind == "game_started":
            check_format(fields.get("format"))  # a newer format may have changed any other field
            format = fields.get("format", format)
        ignorable = _MARKS + _NEW_IN_FORMAT_2 if format == 1 else _MARKS
        for ignored in ignorable:
            if f"`$.{ignored}" in complaint:
                rest = {name: value for name, value in fields.items() if name != ignored}
                return decode(json.dumps(rest).encode(), format)
        raise PigPileError(_field_problem(kind, fields, complaint))
    if fields.get("remark") is not True:
        unquoted = _formatted(kind).removeprefix('"').removesuffix('"')
        raise PigPileError(Phrase("log.unknown_type", type=unquoted))
    if type(fields.get("seq")) is not int:
        raise PigPileError(Phrase("log.not_an_event"))
    return OtherRemark(seq=fields["seq"])


def _field_problem(kind: str, fields: dict[str, Any], complaint: str) -> Phrase:
    missing = missing_key(complaint)
    if missing:
        return Phrase("log.missing_field", type=kind, field=missing)
    steps = steps_to(complaint)
    if not steps:  # Python's own parser is more lenient: it takes NaN and lone surrogates
        column = re.search(r"byte (\d+)", complaint)
        return Phrase("log.not_json", column=column[1] if column else 1)
    value: Any = fields
    try:
        for step in steps:
            key = int(step) if step.isdigit() else step
            value = value[key]
    except (LookupError, TypeError):  # a key given twice, with different shapes
        value = fields.get(steps[0])
    if _CARD_FIELDS.intersection(steps):
        hint = Phrase("log.hint_cards")
    else:
        hint = Phrase("log.hint_other", allowed=what_belongs(_TYPES[kind], steps))
    field = "".join(f"[{step}]" if step.isdigit() else f".{step}" for step in steps).removeprefix(".")
    last_key = [step for step in steps if not step.isdigit()][-1]
    return Phrase("log.bad_field", type=kind, field=field, key=last_key, value=_formatted(value), hint=hint)


def _formatted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return text if len(text) <= 60 else text[:60] + "…"
