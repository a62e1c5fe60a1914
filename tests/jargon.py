"""Finding words on a screen that are a parser's or Python's.

Both languages fill the same blanks, so it is enough to look at the Korean: there any word in Latin letters stands out,
unless the user gave it.
"""

import json
import re

from tests.helpers import ROOT

# The names of files, programs and formats, and the words in which a sheet, a lesson, a position and a log are written.
KNOWN = """
    BG Stats CSV JSON PDF UTF CP Windows Excel MB xls xlsx jsonl json txt pigpile replay aliases club tables
    profiles lesson Ada Ben Cleo Cheolsu Younghee Minsu pickup flip up Fix allow Pigs Players Rules Round Rounds round
    player move pigs rounds turn draw pile holds cards clockwise anticlockwise NAME Table Deal Position Say Ask Answer
    then or top washed dealer choosing bonus view Title Teaches Look Hint Right Otherwise Rule Jiwoo Minjun true false
    null rounds pigs quick_start hand_size draw wild_joins voluntary_pickup never first_round always one refill
    pen direction hand face slop draws after
"""


def _log_words(part):
    """A log's keys and their fixed values, without the words of JSON Schema itself."""
    if isinstance(part, dict):
        yield from part.get("properties", ())
        yield from map(str, part.get("enum", [part.get("const", "")]))
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _log_words(inner)


KNOWN += " ".join(_log_words(json.loads((ROOT / "docs" / "log.schema.json").read_bytes())))


def latin_words(text):
    return set(re.findall(r"[A-Za-z][A-Za-z_]+", text))


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


def is_korean_sentence(text):
    """An English one may quote a user's Korean."""
    return bool(re.search("요([.?!]|$)", re.sub('"[^"]*"', '""', text))) and "<svg" not in text


def jargon(page, given=""):
    """In the sentences that a Korean page has been sent since the last call. `given` has all that the user wrote."""
    assert page.lang == "ko"
    known = latin_words(KNOWN.lower())
    own = latin_words(f"{given} {page.app.library.folder}".lower())  # a message may quote a part of one
    korean = set(filter(is_korean_sentence, texts_in(page.received)))
    del page.received[:-1]
    found = {
        text[:300]: {word for word in latin_words(text.lower()) - known if not any(word in one for one in own)}
        for text in korean
    }
    return {text: words for text, words in found.items() if words}
