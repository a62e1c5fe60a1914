"""What this computer's fonts can draw into a PNG."""

import unicodedata
from functools import cache

from wcwidth import iter_graphemes

_IN_NO_FONT = "\U000dfffd"
_FLAG_LETTERS = {0x1F1E6 + n: ord("A") + n for n in range(26)}
_AS_EMOJI = "\ufe0f"
_KEYCAP = "\u20e3"
_FIRST_PICTOGRAPH = "\U0001f000"
_LAST_PICTOGRAPH = "\U0001faff"


@cache
def has_glyph(letter: str) -> bool:
    """Without a font, every letter comes out as the same box."""
    return _drawn(letter) not in (_drawn(_IN_NO_FONT), _drawn(""))


def is_emoji(cluster: str) -> bool:
    first = cluster[0]
    is_wide_symbol = unicodedata.category(first) == "So" and unicodedata.east_asian_width(first) == "W"
    return _FIRST_PICTOGRAPH <= first <= _LAST_PICTOGRAPH or is_wide_symbol or _AS_EMOJI in cluster


def with_missing_emoji_spelled(words: str) -> str:
    """A flag that no font has becomes its letters, as [KR], and another emoji its name in Unicode, as [pig]."""
    return "".join(_drawable(cluster) if is_emoji(cluster) else cluster for cluster in iter_graphemes(words))


def _drawable(emoji: str) -> str:
    parts = [part for part in emoji if unicodedata.category(part) not in ("Cf", "Mn")]  # joiners have no shape
    if all(map(has_glyph, parts)):
        return emoji
    if ord(emoji[0]) in _FLAG_LETTERS:
        return f"[{emoji.translate(_FLAG_LETTERS)}]"
    if emoji.endswith(_KEYCAP):
        return f"[{emoji[0]}]"
    name = unicodedata.name(emoji[0], "").lower() or f"U+{ord(emoji[0]):04X}"
    return f"[{name}]"


@cache
def _drawn(letter: str) -> bytes:
    import vl_convert

    text = f'<text y="20" font-family="sans-serif">{"".join(f"&#{ord(one)};" for one in letter)}</text>'
    return vl_convert.svg_to_png(f'<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30">{text}</svg>')
