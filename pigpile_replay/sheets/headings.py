"""The lines above a game or a table: `Title:`, `Date:` and the like, and those that might be meant as such."""

import re
from difflib import get_close_matches

from ..engine.options import full_rules, read_rule
from ..engine.players import check_players
from ..engine.positions.notation import plain, read_list, split_speaker
from ..language import Phrase, PigPileError
from .dates import is_date, lacks_year
from .listing import shortened
from .questions import Place
from .tables.labels import meaning_of
from .tables.reading import Reading
from .words import HEADINGS, meaning

_NOT_CONTENT = re.compile(r"[#＃].*|sep=.?")  # a comment, or what Excel puts above a CSV
_ABOUT_RULES = re.compile(r"rule|variant|option|규칙|룰")
_ABOUT_DEALER = re.compile(r"deal|딜러")


def heading_in(line: str, place: Place, reading: Reading, above_scores: bool = False) -> tuple[str, str] | None:
    """Which heading the line is, and what it says. None for a caption, which is passed over.

    A scoresheet's unknown heading is a question. Above a table of scores it is one only if it could change the games.
    """
    word, text = _word_and_text(line)
    heading = meaning(word, HEADINGS)
    if heading is None:
        if _NOT_CONTENT.fullmatch(line.strip()):
            return None
        close = get_close_matches(plain(word), list(HEADINGS), n=1, cutoff=0.8)
        if close:
            raise PigPileError(Phrase("sheet.misspelt_heading", word=word, close=close[0].title()))
        is_unknown = bool(word and text) and meaning_of(word) != "other"
        if bears_on_games(line) or (is_unknown and not above_scores):
            heading = _ask(line, place, reading, above_scores=above_scores)
    if heading is None:
        reading.pass_over(place, [line])
        return None
    if heading != "title":  # which may hold a #
        text = _without_comment(text)
    return heading, text


def bears_on_games(line: str) -> bool:
    """Whether a line seems to give a date, rules or the dealer."""
    word, text = _word_and_text(line)
    text = _without_comment(text)
    if not text:
        return False
    if _ABOUT_RULES.search(plain(word)) or _ABOUT_DEALER.search(plain(word)):
        return True
    return is_date(text) or _are_rules(text)


def _ask(line: str, place: Place, reading: Reading, above_scores: bool) -> str | None:
    word, text = _word_and_text(line)
    text = _without_comment(text)
    if is_date(text) and not lacks_year(text):
        fitting = ["date"]
    elif _are_rules(text):
        fitting = ["rules"]
    elif _ABOUT_DEALER.search(plain(word)):
        fitting = ["dealer"]
    elif _are_players(text) and not above_scores:
        fitting = ["players", "title"]
    else:
        fitting = ["title"]
    about = (plain(word), "" if fitting == ["date"] else plain(text))  # "When:" is a date whichever day follows
    question = Phrase("sheet.unknown_heading", text=shortened(line))
    answer = reading.ask("heading", about, place, question, [*fitting, "skip"])
    return None if answer == "skip" else answer


def _word_and_text(line: str) -> tuple[str, str]:
    if is_date(line):  # its colon belongs to the time
        return "", line
    _, word, text = split_speaker(line, ())
    return word, text


def _without_comment(text: str) -> str:
    """A # within quotes or within a word begins none."""
    return re.sub(r'("[^"]*")|(?:^|\s)#.*', lambda found: found[1] or "", text).strip()


def _are_rules(text: str) -> bool:
    try:
        full_rules(dict(read_rule(plain(one)) for one in read_list(text)))
    except PigPileError:
        return False
    return "=" in text


def _are_players(text: str) -> bool:
    try:
        check_players(read_list(text))
    except PigPileError:
        return False
    return True
