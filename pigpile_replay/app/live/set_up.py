"""The form that starts a game, to play or to record."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from ...engine import RuleError
from ...engine.events import GameStarted, encode
from ...engine.options import ALLOWED, RULE_SETS, full_rules, read_options
from ...engine.players import MAX_NAME, TABLE_SIZES
from ...files import LogError
from ...language import Phrase, PigPileError, say
from ...library.doubts import described
from ...library.listing import Copies
from ...library.removing import remove_twin
from ...library.totals import totals_game
from ...library.twins import tell_apart, twins_with
from ...live.starting import Rules, new_header, played_header
from ...log.outline import Outline, outline_of
from ...log.reader import parse
from ...log.writer import Writer
from ...simulation.seating import BOT_NAMES
from ..app import App
from ..core.addresses import Section, game_part, game_path, in_section
from ..core.messages import Request, View
from ..core.screen import Call, Result, Screen
from ..games.rows import path_of
from ..learn.pupils import Classroom
from .last_set_up import GameLink, Keeps, last_played, last_recorded

OptionValue = bool | int | str | None


class Start(Request, tag="start"):
    players: Annotated[list[str], Meta(max_length=100)]
    bots: Annotated[list[str | None], Meta(max_length=100)]
    rules: dict[str, Any]
    title: Annotated[str, Meta(max_length=MAX_NAME)]
    scores_only: bool
    totals: Annotated[list[int], Meta(max_length=100)] | None = None  # of a game that is over
    date: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    phones: bool = False  # each person's hand is on their own phone, where they can give their name
    keep_both: bool = False  # it is another game than the one that it is like
    in_place_of: Annotated[str, Meta(max_length=1000)] = ""  # the path of a recording of it that was given up


class SetUpView(View, tag="set_up"):
    source: Literal["played", "recorded"]
    bots: tuple[str, ...]  # none when recording
    table_sizes: tuple[int, int]
    rules: dict[str, OptionValue]
    choices: dict[str, tuple[OptionValue, ...]]  # for the options that have a few named values
    keeps: Keeps  # as for the last game that was recorded
    rule_sets: dict[str, dict[str, OptionValue]]
    last_players: list[str] = field(default_factory=list)
    last_bots: list[str | None] = field(default_factory=list)
    pupils: dict[str, str] = field(default_factory=dict)  # their names by id, until a game has been played
    club: list[str] = field(default_factory=list)  # the folder's people, whoever played last first
    just_entered: GameLink | None = None  # the last game, if it is of final totals
    unfinished: list[GameLink] = field(default_factory=list)
    twin: str | None = None  # the path of a game that the last totals were refused for being like
    twin_is_short: bool = False  # that game is a recording which ends early


class SetUpScreen(Screen):
    """A notebook's call may fill the form in, and name the `file` for the first game."""

    REQUESTS = Start

    def __init__(
        self,
        app: App,
        path: str,
        source: Literal["played", "recorded"],
        rules: Rules = None,
        seed: int | None = None,
        scores_only: bool | None = None,
        file: Path | None = None,
    ) -> None:
        super().__init__(path)
        self._app = app
        self._seed = seed
        self._file = file
        self._section: Section = "play" if source == "played" else "record"
        self._form = SetUpView(
            source=source,
            bots=BOT_NAMES if source == "played" else (),
            table_sizes=(min(TABLE_SIZES), max(TABLE_SIZES)),
            rules=full_rules(rules),
            choices=_named_choices(),
            keeps="scores" if scores_only else "moves",
            rule_sets=_rule_sets(),
        )
        self._was_told_what_to_keep = scores_only is not None
        self._remembered_from: list[Copies] | None = None
        self._just_entered: str | None = None  # a game's id
        self.poll()

    def view(self) -> SetUpView:
        return self._form

    def poll(self) -> None:
        library = self._app.library
        games = library.games(fresh=False)
        if games is not self._remembered_from:
            self._remembered_from = games
            if self._section == "record":
                self._remember_recorded(games)
            else:
                self._remember_played(games)
        unfinished = [] if self._file else library.unfinished(self._form.source)
        self._form.unfinished = [
            GameLink(
                path=in_section(self._section, path_of(listed)),
                title=game.title or "",
                date=listed.started_at[:10],
                players=game.header.players,
            )
            for listed, game in unfinished
        ]

    def handle(self, request: Start, call: Call) -> Result:
        self._form.twin = None
        _check_numbers(request.rules)
        if self._section == "record" and request.totals is not None:
            self._enter_totals(request, request.totals, call)
            return Result()
        path = self._app.games.hold(self._section, self._start_log(self._header(request, call)))
        if request.phones and self._section == "play":
            self._app.nights.table_for(game_part(path))
        return Result(go=f"{path}?scores=1" if request.scores_only else path)

    def _header(self, request: Start, call: Call) -> GameStarted:
        about = {"game_id": call.new_game_id(), "title": request.title or None}
        if self._section == "record":
            return new_header(request.players, request.rules, "recorded", scores_only=request.scores_only, **about)
        names = request.players
        if request.phones:
            has_a_person = None in request.bots
            if self._app.nights.address is None or not has_a_person:
                raise PigPileError(Phrase("night.needs_a_person"))
            names = [name or say("game.player", self.lang, n=number) for number, name in enumerate(names, start=1)]
        return played_header(names, request.bots, request.rules, self._seed, **about)

    def _start_log(self, header: GameStarted) -> Writer:
        writer = self._app.library.start([header], self._file)
        self._file = None
        return writer

    def _enter_totals(self, request: Start, totals: list[int], call: Call) -> None:
        events = totals_game(request.players, totals, request.rules, request.title, request.date, call.new_game_id())
        library = self._app.library
        game = parse(encode(events), Path())
        outline = outline_of(game.ledger)
        with library.changing():
            is_a_repeat = bool(library.copies_of(game.game_id))
            given_up = None
            if not request.keep_both and not is_a_repeat:
                given_up = self._ask_about_twins(outline, request.in_place_of)
            writer = library.start(events, self._file)
            if request.keep_both:
                tell_apart(library, [outline])
            if given_up:
                remove_twin(library, twin_id=given_up.game_id, kept_id=writer.game_id)
        self._file = None
        self._just_entered = writer.game_id
        self.poll()

    def _ask_about_twins(self, totals: Outline, in_place_of: str) -> Outline | None:
        """Refuse totals that have a twin, unless they are to take its place. Then give that recording."""
        twins = twins_with(self._app.library, totals)
        if not twins:
            return None
        twin = twins[0]
        other = twin.other_than(totals)
        path = game_path("games", other.game_id)
        if twin.given_up and path == in_place_of:
            return other
        self._form.twin = path
        self._form.twin_is_short = twin.given_up
        if twin.given_up:
            raise PigPileError(Phrase("library.asks_given_up", game=described(other), n=other.rounds))
        raise PigPileError(Phrase("library.asks_twin", game=described(other)))

    def _remember_played(self, games: list[Copies]) -> None:
        last = last_played(games)
        if last:
            self._form.last_players = last.players
            self._form.last_bots = last.bots
        else:
            self._form.pupils = Classroom().names()

    def _remember_recorded(self, games: list[Copies]) -> None:
        with suppress(LogError):  # the standings say what is wrong with aliases.txt
            last = last_recorded(self._app.library.folder, games, self._just_entered)
            self._form.club = last.club
            self._form.just_entered = last.totals_link
            if last.players:
                self._form.last_players = last.players
            if last.keeps and not self._was_told_what_to_keep:
                self._form.keeps = last.keeps


def _named_choices() -> dict[str, Any]:
    """The values of each option that is neither a number nor a switch."""
    return {name: values for name, values in ALLOWED.items() if not isinstance(values[0], range | bool)}


def _rule_sets() -> dict[str, dict[str, OptionValue]]:
    options = sorted(set(ALLOWED) - {"rounds", "pigs"})  # a game's length is no part of its rules' name
    return {name: {option: full_rules(rules)[option] for option in options} for name, rules in RULE_SETS.items()}


def _check_numbers(rules: dict[str, Any]) -> None:
    """In the form's own words."""
    for option, (numbers, *_) in ALLOWED.items():
        if isinstance(numbers, range) and option in rules:
            try:
                read_options({option: rules[option]})
            except RuleError:
                raise PigPileError(Phrase(f"live.bad_{option}", least=numbers[0], most=numbers[-1])) from None
