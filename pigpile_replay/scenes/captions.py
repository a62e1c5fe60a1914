"""What just happened, in every language at once, so that the browser can switch alone."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from ..engine import Choose, Flip, Move, PickUp
from ..engine import events as ev
from ..engine.cards import Cards, Named
from ..engine.history.stand_ins import stand_in_moves, stand_in_of
from ..engine.rules.check_due import per_player
from ..engine.rules.scoring import share_pigs
from ..engine.table import Table
from ..language import LANGUAGES, Language, Listed, Phrase, Speakable, Text, in_every_language, say


class MoveNamed(Speakable):
    def __init__(self, move: Move) -> None:
        self.move = move

    def say(self, lang: Language) -> str:
        move = self.move
        match move:
            case PickUp():
                key = "story.move_take_with" if move.face_up else "story.move_take"
                return say(key, lang, cards=Named(*move.face_up))
            case Flip():
                return say("story.move_flip", lang)
            case Choose():
                return say("story.move_up", lang, cards=Named(*move.cards))
        return say("story.move_play", lang, cards=Named(*move.cards))


class TurnPart(NamedTuple):
    clause: Text
    by_stand_in: bool  # the move, or the one that this follows from, was a bot's in a person's place


class Sentences(Speakable):
    def __init__(self, *sentences: Speakable) -> None:
        self._sentences = sentences

    def say(self, lang: Language) -> str:
        return " ".join(one.say(lang) for one in self._sentences)


class Deed(Struct, frozen=True, array_like=True, gc=False):
    """What a turn's event does, as its caption tells it. It names nobody."""

    key: str  # the text story.KEY
    cards: Cards = ()
    n: int = 0
    top: int | None = None
    bonus: bool = False


def deed(event: ev.Event, before: Table) -> Deed | None:
    """None for a skip, and for an event that is no part of a turn."""
    bonus = before.bonus and not before.due
    match event:
        case ev.Played():
            return Deed("played" if event.zone == "hand" else "played_face_up", event.cards, bonus=bonus)
        case ev.Flipped():
            return Deed("flipped" if event.fits else "misfit", (event.card,), top=before.top, bonus=bonus)
        case ev.PickedUp():
            return Deed("picked_up_with" if event.face_up else "picked_up", event.face_up, n=len(event.cards))
        case ev.Washed():
            return Deed(f"washed_{event.cause}", n=len(event.cards))
        case ev.Drew():
            return Deed("drew", n=len(event.cards))
        case ev.Reversed():
            return Deed("reversed")
        case ev.WentOut():
            return Deed(f"went_out_{event.place}")
    return None


def deed_phrase(done: Deed, *, plain: bool = False) -> Phrase:
    """`plain` has no tense, so that it can follow "must"."""
    key = f"story.{done.key}_plain" if plain else f"story.{done.key}"
    phrase = Phrase(key, cards=Named(*done.cards), n=done.n, top=done.top)
    return Phrase("story.bonus", clause=phrase) if done.bonus else phrase


def clause(event: ev.Event, before: Table) -> Text | None:
    """The event's part in the sentence about a turn, if it belongs to a turn."""
    if isinstance(event, ev.Skipped):
        return ()  # `sentence` names all who are skipped at once
    done = deed(event, before)
    return _clause(done) if done else None


@lru_cache(maxsize=2048)
def _clause(done: Deed) -> Text:
    return in_every_language(deed_phrase(done))


@lru_cache(maxsize=8192)
def sentence(player: str, parts: tuple[TurnPart, ...], skipped: tuple[str, ...] = ()) -> Text:
    """A seat can change hands before a bonus play. The person and the bot then get a sentence each."""
    said = []
    for number, lang in enumerate(LANGUAGES):
        sentences = []
        for by_stand_in, run in groupby((part for part in parts if part.clause), key=lambda part: part.by_stand_in):
            *earlier, last = (part.clause[number] for part in run)
            key = "story.long_sentence" if earlier else "story.sentence"
            first = say("story.between", lang).join(earlier)
            sentences.append(say(key, lang, player=_mover(player, by_stand_in), first=first, last=last))
        if skipped:
            key = "story.skipped_all" if len(skipped) > 1 else "story.skipped"
            sentences.append(say(key, lang, players=Listed(skipped)))
        said.append(" ".join(sentences))
    return tuple(said)


def _mover(player: str, by_stand_in: bool) -> str | Phrase:
    return Phrase("story.stand_in", player=player) if by_stand_in else player


def stand_in_counts(events: Sequence[ev.Event], players: Sequence[str]) -> list[Phrase]:
    """A sentence for each player for whom a bot has moved."""
    counts = sorted(stand_in_moves(events).items())
    return [Phrase("story.stood_in", player=players[seat], n=moves) for seat, moves in counts]


def announcement(event: ev.Event, after: Table, seated: bool = True) -> Phrase:
    """The sentence for an event that is no part of a turn. Unless `seated`, the dealer is made up."""
    players = after.players
    key = f"story.{event.type}"
    match event:
        case ev.RoundStarted():
            return Phrase(key if seated else "story.round_unseated", round=event.round, player=players[event.dealer])
        case ev.Dealt():
            return Phrase(key, player=players[event.seat], n=after.holdings[event.seat].cards_left())
        case ev.FaceUpChosen():
            return Phrase(key, player=_mover(players[event.seat], by_stand_in=bool(stand_in_of(event))))
        case ev.RoundScored() | ev.RoundDeclared():
            return Phrase(key, round=event.round, pigs=per_player(after, event.pigs))
        case ev.TotalsDeclared():
            return Phrase(key, pigs=per_player(after, event.pigs))
        case ev.PositionSet():
            return Phrase(f"{key}_why" if event.why else key, player=players[event.turn], why=event.why)
        case ev.GameEnded():
            return Phrase(f"story.ended_{event.reason}", result=result(players, event.pigs, event.winners))
    return Phrase(key, players=Listed(players))


def result(players: Sequence[str], pigs: Sequence[int], winners: Sequence[int]) -> Phrase:
    key = "story.wins" if len(winners) == 1 else "story.share_win"
    return Phrase(key, players=Listed(players[seat] for seat in winners), n=max(pigs))


def reasons_for_pigs(event: ev.RoundScored | ev.RoundDeclared, table: Table) -> list[Phrase]:
    """For each seat, why it won what it won."""
    if isinstance(event, ev.RoundDeclared):
        return [Phrase("story.won_declared") for _ in event.pigs]
    owed = share_pigs(table.out, event.cards_left, table.dealer, pen=1000)
    reasons = {3: "first", 2: "second", 1: "third" if len(owed) == 3 else "fewer", 0: "most"}
    return [
        Phrase(f"story.won_{reasons[due] if won == due else 'short'}")
        for won, due in zip(event.pigs, owed, strict=True)
    ]
