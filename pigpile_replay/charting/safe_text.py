"""Text that Vega can take.

Vega keys plain objects by a chart's values, so one such as "constructor" finds JavaScript's own member. And a control
character is not XML, on which vl-convert aborts the whole process.
"""

import re
from functools import lru_cache
from typing import Any

from ..language.printing import UNPRINTABLE, spelled_out

PROTOTYPE_NAMES = frozenset({
    "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__", "__proto__", "constructor",
    "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf",
})  # fmt: skip
_WITHOUT_TEXT = frozenset({int, float, bool, type(None)})
_INVISIBLE = "\u200b"
_EXPRESSIONS = frozenset({"calculate", "expr", "filter", "labelExpr", "signal", "test"})
_ANY_NAME = "|".join(PROTOTYPE_NAMES)
_QUOTED_NAME = re.compile(rf"""(["'])({_ANY_NAME})\1""")
_COLUMN = re.compile(rf"\bdatum\.({_ANY_NAME})\b")
_ESCAPE = re.compile(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|([bfv0])|.)")
_SHORT_ESCAPES = {"b": "\b", "f": "\f", "v": "\v", "0": "\0"}


@lru_cache(maxsize=4096)  # every row repeats the names of its columns
def safe_text(text: str) -> str:
    """It looks the same, except that a control character is spelled out, as <U+0007>. Different texts stay so."""
    return text + _INVISIBLE if text in PROTOTYPE_NAMES else spelled_out(text)


def safe_spec(part: Any, key: str = "") -> Any:
    """A Vega-Lite specification with every text safe, changed alike in its data, its domains and its expressions."""
    if isinstance(part, dict):
        safe = {}
        for name, value in part.items():
            safe_name = safe_text(name) if isinstance(name, str) else name
            safe[safe_name] = value if type(value) in _WITHOUT_TEXT else safe_spec(value, name)  # a call is slow
        return safe
    if isinstance(part, list | tuple):
        return [safe_spec(item, key) for item in part]
    if not isinstance(part, str):
        return part
    return safe_text(_safe_expression(part) if key in _EXPRESSIONS else part)


def _safe_expression(code: str) -> str:
    def escape(found: re.Match[str]) -> str:
        digits = found[1] or found[2]
        letter = chr(int(digits, 16)) if digits else _SHORT_ESCAPES.get(found[3], "")
        half_of_a_pair = "\ud800" <= letter <= "\udfff"
        return letter if UNPRINTABLE.match(letter) and not half_of_a_pair else found[0]

    code = _COLUMN.sub(rf'datum["\1{_INVISIBLE}"]', _ESCAPE.sub(escape, code))
    return _QUOTED_NAME.sub(rf"\1\2{_INVISIBLE}\1", code)
