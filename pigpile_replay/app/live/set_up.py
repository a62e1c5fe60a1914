"""The form that starts a game, to play or to record."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from ...engine import RuleError
from ...engine.events import GameStarted, encode
from ...engine.history.results import IMPORTED
from ...engine.options import ALLOWED, RULE_SETS, full_rules, read_options
from ...engine.players import MAX_NAME, TABLE_SIZES
from ...files import LogError
from ...language import Phrase, PigPileError, say
from ...library.aliases import check_different_people, player_names, read_aliases
from ...library.doubts import described
from ...library.folder import Copies, read_copies
from ...library.naming import warn_if_unlisted
from ...library.totals import totals_game
from ...library.twins import tell_apart, twin_of
from ...live.recording import enters_scores
from ...live.starting import Rules, new_header, played_header
from ...log.outline import outline_of
from ...log.reader import parse
from ...log.writer import start_log
from ...simulation.seating import BOT_NAMES
from ..app import App
from ..core.addresses import Section, game_part, game_path, in_section
from ..core.messages import Request, View
from ..core.screen import Call, Result, Screen
from ..games.screen import path_of

OptionValue = bool | int | str | None
Keeps = Literal["moves", "scores", "totals"]
MOST_OFFERED = 200  # names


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


class GameLink(Struct):
    path: str
    title: str
    date: str
    players: tuple[str, ...]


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
    club: list[str] = field(default_factory=list)  # the folder's people, whoever played last first
    just_entered: GameLink | None = None  # the last game, if it is of final totals
    unfinished: list[GameLink] = field(default_factory=list)
    twin: str | None = None  # the path of a game that the last totals were refused for being like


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
        choices: Any = {name: values for name, values in ALLOWED.items() if not isinstance(values[0], range | bool)}
        bots = BOT_NAMES if source == "played" else ()
        sizes = (TABLE_SIZES[0], TABLE_SIZES[-1])
        named = set(ALLOWED) - {"rounds", "pigs"}  # a game's length is no part of its rules' name
        sets = {name: {option: full_rules(one)[option] for option in sorted(named)} for name, one in RULE_SETS.items()}
        keeps: Keeps = "scores" if scores_only else "moves"
        self._form = SetUpView(source, bots, sizes, full_rules(rules), choices, keeps, sets)
        self._told = scores_only is not None
        self._listed = object()
        self._entered = ""
        self.poll()

    def view(self) -> SetUpView:
        return self._form

    def poll(self) -> None:
        games = self._app.library.games(fresh=False)
        if games is not self._listed:
            self._listed = games
            (self._remember if self._section == "record" else self._remember_played)(games)
        self._form.unfinished = [
            GameLink(
                in_section(self._section, path_of(header)),
                game.title or "",
                header.started_at[:10],
                game.header.players,
            )
            for header, game in ([] if self._file else self._app.library.unfinished(self._form.source))
        ]

    def handle(self, request: Start, call: Call) -> Result:
        self._form.twin = None
        _check_numbers(request.rules)
        about = {"game_id": call.new_game_id(), "title": request.title or None}
        if self._section == "play":
            if request.phones and (self._app.address is None or None not in request.bots):
                raise PigPileError(Phrase("night.needs_a_person"))
            spare = (say("game.player", self.lang, n=n) if request.phones else "" for n in count(1))
            names = [name or other for name, other in zip(request.players, spare, strict=False)]
            header = played_header(names, request.bots, request.rules, self._seed, **about)
        elif request.totals is not None:
            return self._enter_totals(request, request.totals, call)
        else:
            header = new_header(request.players, request.rules, "recorded", scores_only=request.scores_only, **about)
        if self._file:
            check_different_people(self._app.library.folder, header)
            path = self._app.hold(self._section, start_log(self._file, [header]))
            warn_if_unlisted(self._file)
            self._file = None
        else:
            path = self._app.hold(self._section, self._app.library.start([header]))
        if request.phones and self._section == "play":
            self._app.table(game_part(path))
        return Result(go=f"{path}?scores=1" if request.scores_only else path)

    def _enter_totals(self, request: Start, totals: list[int], call: Call) -> Result:
        events = totals_game(request.players, totals, request.rules, request.title, request.date, call.new_game_id())
        library = self._app.library
        game = parse(encode(events), Path())
        outline = outline_of(game.ledger)
        check_different_people(library.folder, game.header)
        with library.changing():
            is_a_repeat = bool(library.copies_of(game.game_id))
            if not (request.keep_both or is_a_repeat) and (twin := twin_of(library, outline)):
                self._form.twin = game_path("games", twin.game_id)
                raise PigPileError(Phrase("library.asks_twin", game=described(twin)))
            writer = start_log(self._file, events) if self._file else library.start(events)
            if request.keep_both:
                tell_apart(library, [outline])
        self._file = None
        self._entered = writer.game_id
        self.poll()
        return Result()

    def _remember_played(self, games: list[Copies]) -> None:
        headers = (copies[0].started for copies in games)
        last = next((one for one in headers if one and one.source == "played" and not one.forked_from), None)
        if last:
            bots = last.bots or [None] * len(last.players)
            self._form.last_players = list(last.players)
            self._form.last_bots = [bot if bot in (None, *BOT_NAMES) else "steady" for bot in bots]

    def _remember(self, games: list[Copies]) -> None:
        """The next game starts as the last one was set up."""
        form = self._form
        real = [copies for copies in games if _is_real(copies[0].started)]
        tables = [started.players for copies in real if (started := copies[0].started)]
        with suppress(LogError):  # the standings say what is wrong with aliases.txt
            names = player_names(tables, read_aliases([self._app.library.folder]))
            form.club = list(dict.fromkeys(names[name] for players in tables for name in players))[:MOST_OFFERED]
            own = [
                copies for copies in real if copies[0].started and not copies[0].started.game_id.startswith(IMPORTED)
            ]
            entered = [copies for copies in own if copies[0].started and copies[0].started.game_id == self._entered]
            form.just_entered = None
            for copies in (entered or own)[:1]:
                last = read_copies(copies)
                form.last_players = [names.get(name, name) for name in last.players]
                if not self._told:
                    form.keeps = "totals" if last.totals_only else "scores" if enters_scores(last.events) else "moves"
                if last.totals_only:
                    pigs = tuple(f"{name} {won}" for name, won in zip(last.players, last.pigs, strict=True))
                    form.just_entered = GameLink(
                        f"{path_of(copies[0])}/edit", last.title or "", copies[0].started_at[:10], pigs
                    )


def _check_numbers(rules: dict[str, Any]) -> None:
    """In the form's own words."""
    for option, (numbers, *_) in ALLOWED.items():
        if isinstance(numbers, range) and option in rules:
            try:
                read_options({option: rules[option]})
            except RuleError:
                raise PigPileError(Phrase(f"live.bad_{option}", least=numbers[0], most=numbers[-1])) from None


def _is_real(started: GameStarted | None) -> bool:
    return started is not None and started.source == "recorded"
