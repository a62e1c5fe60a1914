"""The screen that shows a season's post. `render/post.py` makes the post itself."""

from ...library.naming import safe_stem
from ..app import App
from ..core.memo import Memo
from ..core.messages import View
from ..core.screen import Screen


class PostView(View, tag="post"):
    text: str
    svg: str
    file_name: str  # for the picture, without its ending


class PostScreen(Screen):
    """The query has the season's filters."""

    def __init__(self, app: App, path: str) -> None:
        super().__init__(path)
        self._app = app
        self._shown: Memo[PostView] = Memo()
        self.poll()

    def poll(self) -> None:
        self._app.library.look_for_changes()

    def view(self) -> PostView:
        return self._shown.get((self.query, self.lang, self._app.library.changes), self._view)

    def _view(self) -> PostView:
        from ...render.post import Post  # slow to import
        from ..season.filters import filtered

        season = filtered(self._app.season(), self.query)
        post = Post(season, self.lang)
        club_name = season.roster.club.name or "pig-pile"
        return PostView(text=post.text, svg=post.svg(), file_name=safe_stem(f"{club_name} {post.night}"))
