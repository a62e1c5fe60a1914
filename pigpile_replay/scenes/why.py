"""The rule behind an event, said with its own cards and the game's options."""

from functools import lru_cache

from ..engine import events as ev
from ..engine.cards import HOG_WILD, Cards, Named
from ..engine.rules.turns import is_move
from ..engine.table import Table
from ..language import Phrase, Text, in_every_language

Why = tuple[Text, str]  # the explanation, and the lesson that teaches it


def why(event: ev.Event, before: Table) -> Why | None:
    options = before.options
    match event:
        case ev.Played():
            return _why_played(event, before)
        case ev.Drew() if options.draw == "refill":
            return _why("refill", "playing", n=options.hand_size)
        case ev.Drew():
            return _why("drew", "playing")
        case ev.PickedUp() if not is_move(event, before):
            return _why("misfit_pickup", "slop")
        case ev.PickedUp() if event.face_up:
            return _why("face_up_pickup", "face-up", event.face_up)
        case ev.PickedUp():
            return _why("may_pick_up" if options.voluntary_pickup else "pickup", "pickup", (before.top or 0,))
        case ev.Washed():
            return _why(event.cause, "hog-wash", (before.top or 0,) * before.run)
        case ev.Skipped():
            return _why("skip" if before.run == 1 else "skip_two", "hog-tied")
        case ev.Reversed():
            return _why("reversed", "ewe-turn")
        case ev.Flipped():
            return _why("flip_fits" if event.fits else "flip_misfits", "slop", (event.card,))
        case ev.WentOut():
            return _why(f"out_{event.place}", "scoring")
        case ev.RoundScored():
            return _why("scored_three" if len(event.pigs) == 3 else "scored", "scoring")
        case ev.RoundStarted():
            return _why("dealer", "deal")
        case ev.Dealt():
            return _why("quick" if event.face_up else "dealt", "deal", n=len(event.hand))
        case ev.FaceUpChosen():
            return _why("chosen", "deal")
        case ev.GameEnded():
            return _why(f"ended_{event.reason}", "game-end", n=before.round)
        case ev.PositionSet() | ev.RoundDeclared() | ev.TotalsDeclared():
            return _why("declared", "mistakes")
    return None


def _why_played(event: ev.Played, before: Table) -> Why:
    number = min(event.cards)
    if event.zone == "face_up":
        return _why("face_up", "face-up")
    if number == HOG_WILD:
        return _why("wild", "hog-wild")
    if HOG_WILD in event.cards:
        return _why("joins", "hog-wild", (number,))
    if before.bonus:
        return _why("bonus", "hog-wash")
    if before.top is None:
        return _why("empty", "playing", (number,))
    if before.top == HOG_WILD:
        return _why("on_wild", "hog-wild", (number,))
    return _why("equal" if number == before.top else "higher", "playing", (number,), top=before.top)


@lru_cache(maxsize=1024)
def _why(key: str, lesson: str, cards: Cards = (), **values: object) -> Why:
    return in_every_language(Phrase(f"why.{key}", cards=Named(*cards), **values)), lesson
