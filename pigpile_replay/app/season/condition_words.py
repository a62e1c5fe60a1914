"""A condition of a search for moments, in a few words."""

from ...charting.season.dimensions import label_of
from ...language import Language, PigPileError, say

# These read as the chart's labels do.
_DIMENSIONS = {
    "phase": "phase",
    "zone": "zone",
    "from_dealer": "from_dealer",
    "seats": "table_size",
    "rules": "options",
    "month": "month",
}


def condition_words(name: str, value: int | str, lang: Language) -> str:
    if name == "face_up":
        return say("moments.where_face_up", lang, card=label_of("top", value, lang))
    if name == "who":
        return str(value)
    if name == "top":
        return f"{say('moments.top', lang)}: {label_of('top', value, lang)}"
    if name in ("pile_from", "pile_to"):
        return f"{say(f'moments.{name}', lang)} {value}"
    if name not in _DIMENSIONS:
        return say(f"moments.where_{name}", lang, n=value)
    try:
        return label_of(_DIMENSIONS[name], value, lang)
    except PigPileError:  # rules that were typed into the address
        return str(value)
