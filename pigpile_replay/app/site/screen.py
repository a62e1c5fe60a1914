"""The screen from which a club's site is downloaded."""

import base64
import time
from collections.abc import Generator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from ...language import Phrase, PigPileError, Text, in_every_language
from ...library.naming import safe_stem
from ..app import App
from ..core.messages import SlowRequest, View
from ..core.screen import Call, Result, Screen

if TYPE_CHECKING:
    from .archive import Progress

MOST_GAMES = 500  # the zip travels in one message
MOST_PROBLEMS = 20
SECONDS_A_REQUEST = 0.5


class SiteZip(Struct):
    name: str
    base64: str


class SiteOrder(Struct, frozen=True):
    number: int  # the page makes up a new one for each tap
    notes: bool
    anonymous: bool
    review: bool


class MakeSite(SlowRequest, tag="make_site"):
    """The page repeats an order until the reply is the zip. Without one, the work is dropped and the games counted."""

    REPLY = SiteZip | None
    order: SiteOrder | None = None


class PublishView(View, tag="publish"):
    games: int | None = None  # None until they are counted
    obstacle: Text | None = None  # why there can be no download
    left_out: tuple[Text, ...] = ()
    unreadable: tuple[Text, ...] = ()
    doing: Text | None = None
    done: int = 0
    total: int = 0  # 0 while it is not known


class _Job:
    def __init__(self, order: SiteOrder, name: str, steps: Generator["Progress", None, bytes]) -> None:
        self.order = order
        self.name = name
        self.steps = steps
        self.made: SiteZip | None = None  # it is kept, since a request may be repeated


class PublishScreen(Screen):
    REQUESTS = MakeSite

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._shown = PublishView()
        self._job: _Job | None = None

    def view(self) -> PublishView:
        return self._shown

    def handle(self, request: MakeSite, call: Call) -> Result | None:
        if self._job and self._job.order != request.order:
            self._job.steps.close()
            self._job = None
        if self._job is None:
            self._job = self._begin(request.order)
        if self._job is None:
            return None
        try:
            return Result(self._work_on(self._job))
        except BaseException:
            self._job = None
            raise

    def _begin(self, order: SiteOrder | None) -> _Job | None:
        from ...stats.loading import unreadable  # these are slow to import
        from .archive import zip_in_steps
        from .choosing import Wanted, finished_games, left_out

        self._app.library.look_for_changes()
        season = self._app.season()
        games = len(finished_games(season))
        obstacle = _obstacle(games)
        problems = unreadable(season)
        lacks = [Phrase("site.lacks_unreadable", n=len(problems)), *problems[:MOST_PROBLEMS]] if problems else []
        self._shown = PublishView(
            games=games,
            obstacle=in_every_language(obstacle) if obstacle else None,
            left_out=tuple(map(in_every_language, left_out(season))),
            unreadable=tuple(map(in_every_language, lacks)),
        )
        if order is None:
            return None
        if obstacle:
            raise PigPileError(obstacle)
        wanted = Wanted(notes=order.notes, anonymous=order.anonymous, review=order.review)
        club_name = "" if wanted.anonymous else season.roster.club.name
        stem = safe_stem(club_name or "pig-pile")
        return _Job(order, f"{stem}-site.zip", zip_in_steps(season, wanted))

    def _work_on(self, job: _Job) -> SiteZip | None:
        deadline = time.monotonic() + SECONDS_A_REQUEST
        while job.made is None:
            try:
                words, done, total = next(job.steps)
            except StopIteration as end:
                job.made = SiteZip(job.name, base64.b64encode(end.value).decode())
            else:
                self._shown = replace(self._shown, doing=in_every_language(words), done=done, total=total)
            if time.monotonic() >= deadline:
                break
        return job.made


def _obstacle(games: int) -> Phrase | None:
    if games > MOST_GAMES:
        return Phrase("site.too_many", limit=MOST_GAMES)
    return None if games else Phrase("site.none_yet")
