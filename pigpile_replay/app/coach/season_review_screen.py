"""Having the coach review all of a season's games."""

from typing import TYPE_CHECKING

from ...language import Text, in_every_language
from ..app import App
from ..core.messages import Request, View
from ..core.screen import Call, Screen
from .requests import ReviewMore

if TYPE_CHECKING:
    from ...coach.season_reviewing import SeasonReviewer


class SeasonReviewView(View, tag="season_review"):
    games: int | None = None  # with moves; None until they are counted
    games_left: int = 0
    time_left: Text | None = None


class SeasonReviewScreen(Screen):
    """The query has the season's filters. The first request only counts the games."""

    REQUESTS = ReviewMore

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._shown = SeasonReviewView()
        self._reviewer: SeasonReviewer | None = None

    def view(self) -> SeasonReviewView:
        return self._shown

    def handle(self, request: Request, call: Call) -> None:
        from ...coach.season_reviewing import SeasonReviewer  # slow to import
        from ..season.filters import filtered

        if self._reviewer is None:
            self._reviewer = SeasonReviewer(filtered(self._app.season(), self.query))
        else:
            self._reviewer.work()
        self._shown = SeasonReviewView(
            games=self._reviewer.games,
            games_left=self._reviewer.games_left,
            time_left=in_every_language(self._reviewer.time_left()),
        )
