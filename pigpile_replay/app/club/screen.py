"""The club's own page: its settings, its players, its seasons, and what looks like a slip."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from ...engine.players import MAX_NAME, player_key
from ...language import Phrase, Text, in_every_language
from ...library.aliases import ALIASES, alias_groups
from ...library.club import ORDERS, Club, Name, Order
from ...library.combining import combine_copy
from ...library.doubts import Doubt, DoubtKind
from ...library.library import Library
from ...library.listing import Listing
from ...library.removing import keep_copy, remove_game, remove_twin, restore_game
from ..app import App
from ..core.addresses import game_path
from ..core.memo import Memo
from ..core.messages import Request, View
from ..core.screen import Call, Result, Screen, StaleInput
from ..games.copies import CopyView, KeepCopy, copies_to_pick

if TYPE_CHECKING:
    from ...stats import Season

MOST_PLAYERS = 500
TWINS: tuple[DoubtKind, ...] = ("game", "versions")
Day = Annotated[str, Meta(max_length=MAX_NAME)]


class SetClub(Request, tag="set_club"):
    """Only what the form has changed, so that a form which has been open for long resets nothing."""

    name: Name | None = None
    order: Order | None = None
    min_games: int | None = None
    count_bots: bool | None = None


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


class RemoveTwin(Request, tag="remove_twin"):
    """Of a game that was entered twice, remove the entry with the first key."""

    keys: tuple[str, str]


class RemoveAgain(Request, tag="remove_again"):
    """For a removed game that has come back."""

    game_id: str


class BringBack(Request, tag="bring_back"):
    """Restore a game that has come back, or undo a removal or `KeepCopy`."""

    game_id: str


class CombineCopy(Request, tag="combine_copy"):
    """Take in a second copy of one of the club's files."""

    file: str


class Member(Struct):
    name: str
    games: int
    guest: bool
    other_names: list[str]


class DoubtView(Struct):
    kind: DoubtKind
    keys: tuple[str, ...]
    text: Text
    paths: list[str]  # of twins, the one that counts first
    copies: list[CopyView]


class ClubView(View, tag="club"):
    name: str
    order: Order
    orders: tuple[Order, ...]
    min_games: int
    count_bots: bool
    members: list[Member]
    seasons: list[tuple[str, str, str]]
    doubts: list[DoubtView]


class ClubScreen(Screen):
    REQUESTS = (
        SetClub
        | SetGuest
        | MergePlayers
        | SeparatePlayer
        | SaveSeason
        | DropSeason
        | SettleDoubt
        | RemoveTwin
        | KeepCopy
        | RemoveAgain
        | BringBack
        | CombineCopy
    )

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._library = Library(app.library)
        self._shown: Memo[ClubView] = Memo()
        self.poll()

    def poll(self) -> None:
        self._app.library.look_for_changes()

    def view(self) -> ClubView:
        return self._shown.get(self._app.library.changes, self._view)

    def handle(self, request: Request, call: Call) -> Result | None:
        library = self._library
        change = self._app.library.change_club
        match request:
            case SetClub():
                name = request.name and request.name.strip()
                library.set_club(
                    name=name, order=request.order, min_games=request.min_games, count_bots=request.count_bots
                )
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
                change(lambda club: club.with_different(*request.keys, different=request.different))
            case RemoveTwin():
                self._remove_twin(request.keys)
            case KeepCopy():
                keep_copy(self._app.library, request.file)
            case RemoveAgain():
                remove_game(self._app.library, request.game_id)
            case CombineCopy():
                left_out = combine_copy(self._app.library, request.file)
                return Result(news=in_every_language(left_out) if left_out else None)
            case BringBack():
                restore_game(self._app.library, request.game_id)
        return None

    def _remove_twin(self, keys: tuple[str, str]) -> None:
        with self._app.library.changing():
            twins = [set(doubt.keys) for doubt in self._app.season().roster.doubts if doubt.kind in TWINS]
            if set(keys) not in twins:
                raise StaleInput(Phrase("library.settled_elsewhere"))
            twin_id, kept_id = keys
            remove_twin(self._app.library, twin_id=twin_id, kept_id=kept_id)

    def _with_guest(self, club: Club, request: SetGuest) -> Club:
        if request.guest:
            return club.changed(guests=list(dict.fromkeys([*club.guests, request.name])))
        name_of = self._app.season().roster.name_of
        return club.changed(guests=[name for name in club.guests if (name_of(name) or name) != request.name])

    def _view(self) -> ClubView:
        season = self._app.season()
        roster = season.roster
        club = roster.club
        listing = cache(self._app.library.listing)  # which is needed only for copies that clash
        return ClubView(
            name=club.name,
            order=club.order,
            orders=ORDERS,
            min_games=club.min_games,
            count_bots=club.count_bots,
            members=self._members(season),
            seasons=[(one.name, str(one.since or ""), str(one.until or "")) for one in club.seasons],
            doubts=[_doubt_view(doubt, listing) for doubt in roster.doubts],
        )

    def _members(self, season: "Season") -> list[Member]:
        """Those with the most games, by name."""
        other_names: dict[str, list[str]] = {}
        for first, *rest in alias_groups(self._app.library.folder / ALIASES):
            other_names.setdefault(player_key(first), []).extend(rest)
        regulars = season.standings().sort("games", descending=True).head(MOST_PLAYERS)
        members = [
            Member(name=name, games=games, guest=guest, other_names=other_names.get(player_key(name), []))
            for name, games, guest in regulars.select("player", "games", "guest").rows()
        ]
        return sorted(members, key=lambda member: player_key(member.name))


def _doubt_view(doubt: Doubt, listing: Callable[[], Listing]) -> DoubtView:
    view = DoubtView(kind=doubt.kind, keys=doubt.keys, text=in_every_language(doubt), paths=[], copies=[])
    if doubt.kind in (*TWINS, "came_back"):
        view.paths = [game_path("games", game_id) for game_id in reversed(doubt.keys)]
    if doubt.kind == "copies":
        game_id, *_ = doubt.keys
        view.copies = copies_to_pick(listing().copies_of(game_id))
    return view
