"""`pp.play`. The page is sent one seat's view, or an onlooker's, and never more."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..engine import Viewer
from ..engine.gestures import Gesture
from ..engine.legal import playable
from ..engine.options import full_rules
from ..language import LANGUAGES, Phrase, PigPileError, choose_language, say
from ..live.match import Match, Seated, fork, new_match
from ..live.opening import destination, is_folder, resume_log
from ..log import Game, PathLike
from .base import pack
from .live_table import Act, LiveTable, NewGame, OpenStudy, Sitting
from .setting_up import SetUp, Start


class Make(Act, tag="move"):
    gesture: Gesture


class Advance(Act, tag="advance"):
    """Let the bot whose turn it is move. The page asks, so that it sets the pace."""


class NextRound(Act, tag="next_round"):
    pass


class Uncover(Act, tag="uncover"):
    pass


class Hint(Act, tag="hint"):
    pass


class PlayTable(LiveTable):
    ENTRY = "play-widget"
    REQUESTS = Make | Advance | NextRound | Uncover | Hint | OpenStudy | NewGame

    def __init__(self, match: Match, lang: str, guided: bool = False, again: bool = True) -> None:
        self._match, self._guided, self._again = match, guided, again
        self._uncovered: int | None = None
        super().__init__(match.writer, lang)

    def _viewer(self) -> Viewer:
        people = self._match.people
        if len(people) == 1:
            return people[0]
        if self._uncovered != self._match.mover:
            self._uncovered = None
        return "onlooker" if self._uncovered is None else self._uncovered

    def _status(self) -> dict[str, Any]:
        match, mover = self._match, self._match.mover
        covered = mover != self._viewer()
        return {
            "mover": mover,
            "waiting": None
            if mover is None
            else "bot"
            if mover not in match.people
            else "cover"
            if covered
            else "move",
            "choosing": bool(match.table.choosing),
            "guide": self._guide(mover) if self._guided and mover is not None and not covered else None,
            "guided": self._guided,
            "again": self._again,
        }

    def _guide(self, seat: int) -> str:
        table = self._match.table
        zone = table.holdings[seat].zone()
        if table.choosing or zone == "slop":
            return "guide_choose" if table.choosing else "guide_flip"
        return "guide_fits" if playable(table) else "guide_take" if zone == "hand" else "guide_take_face_up"

    def _act(self, request: Act) -> bytes | None:
        match, mover = self._match, self._match.mover
        own = mover if mover == self._viewer() else None
        match request:
            case Advance():
                match.let_bot_move()
            case NextRound():
                match.next_round()
            case Uncover() if mover in match.people:
                self._uncovered = mover
                self._changed()
            case Make() if own is not None:
                match.make(own, request.gesture)
            case Hint() if own is not None:
                return self._hint(own)
            case _:
                raise PigPileError(Phrase("ui.bad_message"))
        return None

    def _hint(self, seat: int) -> bytes:
        from ..coach.hints import hint

        move, reason = hint(self._writer.ledger.events, seat)
        cards = getattr(move, "cards", None) or getattr(move, "face_up", ())
        zone = f"{'h' if self._match.table.holdings[seat].zone() == 'hand' else 'u'}{seat}"
        marked = self._projector.reel.director.tokens.find(zone, cards)
        return pack({"text": [reason.say(lang) for lang in LANGUAGES], "marked": marked})


class Playing(Sitting):
    def _begin(self, match: Match, guided: bool = False) -> "Playing":
        self._sit(PlayTable(match, self.lang, guided, again=self._folder is not None))
        return self

    def _set_up(self, out: Path, rules: Mapping[str, Any] | None = None, seed: int | None = None) -> None:
        def start(form: Start) -> None:
            self._begin(new_match(form.players, form.bots, form.rules, seed, out, title=form.title or None))

        def resume(path: Path) -> None:
            self._begin(Match(resume_log(path, "played", None, None)))

        self._show_only(SetUp("played", out, self.lang, start, resume, rules=full_rules(rules)))


def play(
    players: int | Sequence[str] | None = None,
    bots: Seated | None = None,
    out: PathLike | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
    seed: int | None = None,
    lang: str | None = None,
) -> Playing:
    """Play here. `bots` has a bot, or None for a person, for each seat. Without `players`, a form asks.

    `out` is the log, which is resumed if it exists, or a folder for a new one (default: logs).
    """
    path = destination(out)
    playing = Playing(lang, path if is_folder(path) else path.parent)
    if path.is_file():
        return playing._begin(Match(resume_log(path, "played", players, rules), bots))
    if players is None and bots is None:
        playing._set_up(path, rules, seed)
        return playing
    return playing._begin(new_match(len(bots or ()) if players is None else players, bots, rules, seed, path))


def guided_round(lang: str) -> Playing:
    """One round against two simple bots, with advice at every turn. It is not saved."""
    players = say("live.guided_players", choose_language(lang)).split(", ")
    match = new_match(players, [None, "lowest", "lowest"], {"rounds": 1}, None, None, source="lesson")
    return Playing(lang, None)._begin(match, guided=True)


def what_if(game: Game, seq: int, seat: int, lang: str) -> Playing:
    """Play on from a moment against bots. The fork is saved beside the game."""
    return Playing(lang, None)._begin(fork(game, seq, seat, game.path.parent if game.path else destination(None)))
