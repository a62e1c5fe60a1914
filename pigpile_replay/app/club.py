"""The club's own page: its settings, its players, its seasons, and what looks like a slip."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..engine.players import MAX_NAME, player_key
from ..language import Text, in_every_language
from ..library.aliases import alias_groups
from ..library.club import ORDERS, Club, Name, Order
from ..library.library import Library
from .addresses import game_path
from .app import App
from .messages import Request, View
from .screen import Call, Result, Screen

MOST_PLAYERS = 500
Day = Annotated[str, Meta(max_length=MAX_NAME)]


class SetClub(Request, tag="set_club"):
    name: Name
    order: Order
    min_games: int


class SetGuest(Request, tag="set_guest"):
    name: Name
    guest: bool


class MergePlayers(Request, tag="merge"):
    name: Name
    into: Name


class SeparatePlayer(Request, tag="separate"):
    name: Name


class SaveSeason(Request, tag="save_season"):
    name: Name
    since: Day
    until: Day


class DropSeason(Request, tag="drop_season"):
    name: Name


class SettleDoubt(Request, tag="settle"):
    """Say that two games or two names are different, or take that back."""

    keys: tuple[str, str]
    different: bool


class TrashGame(Request, tag="trash_game"):
    """Remove a game that was entered twice, or bring it back."""

    game_id: str
    back: bool = False


class Member(Struct):
    name: str
    games: int
    guest: bool
    other_names: list[str]


class DoubtView(Struct):
    kind: Literal["game", "name"]
    keys: tuple[str, str]
    text: Text
    paths: list[str]


class ClubView(View, tag="club"):
    name: str
    order: Order
    orders: tuple[Order, ...]
    min_games: int
    members: list[Member]
    seasons: list[tuple[str, str, str]]
    doubts: list[DoubtView]


class ClubScreen(Screen):
    REQUESTS = SetClub | SetGuest | MergePlayers | SeparatePlayer | SaveSeason | DropSeason | SettleDoubt | TrashGame

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app, self._library = app, Library(app.library)
        self._shown: tuple[int, ClubView] | None = None

    def view(self) -> ClubView:
        if self._shown is None or self._shown[0] != self._app.library.changes:
            self._shown = (self._app.library.changes, self._view())
        return self._shown[1]

    def handle(self, request: Request, call: Call) -> Result | None:
        library, change = self._library, self._app.library.change_club
        match request:
            case SetClub():
                library.set_club(name=request.name.strip(), order=request.order, min_games=request.min_games)
            case SetGuest():
                change(lambda club: self._with_guest(club, request))
            case MergePlayers():
                library.merge(request.name, request.into)
            case SeparatePlayer():
                library.separate(request.name)
            case SaveSeason():
                library.add_season(request.name.strip(), request.since, request.until)
            case DropSeason():
                change(lambda club: club.without_season(request.name))
            case SettleDoubt():
                change(lambda club: _settled(club, request))
            case TrashGame() if request.back:
                library.restore(
                    next((one for one in library.trash if one.game_id == request.game_id), None)
                    or self._app.library.open(request.game_id)
                )
            case TrashGame():
                library.remove(self._app.library.open(request.game_id))
        return None

    def _with_guest(self, club: Club, request: SetGuest) -> Club:
        name_of = self._app.season().roster.name_of
        others = [name for name in club.guests if (name_of(name) or name) != request.name]
        return club.changed(guests=others + [request.name] * request.guest)

    def _view(self) -> ClubView:
        season = self._app.season()
        club, others = season.roster.club, dict[str, list[str]]()
        for first, *rest in alias_groups(self._app.library.folder):
            others.setdefault(player_key(first), []).extend(rest)
        rows = season.standings().sort("games", descending=True).head(MOST_PLAYERS).select("player", "games", "guest")
        members = [Member(name, games, guest, others.get(player_key(name), [])) for name, games, guest in rows.rows()]
        doubts = [
            DoubtView(
                one.kind,
                one.keys,
                in_every_language(one),
                [game_path("games", key) for key in one.keys if one.kind == "game"],
            )
            for one in season.roster.doubts
        ]
        seasons = [(one.name, str(one.since or ""), str(one.until or "")) for one in club.seasons]
        members.sort(key=lambda member: player_key(member.name))
        return ClubView(club.name, club.order, ORDERS, club.min_games, members, seasons, doubts)


def _settled(club: Club, request: SettleDoubt) -> Club:
    others = [keys for keys in club.different if set(keys) != set(request.keys)]
    return club.changed(different=others + [request.keys] * request.different)
