"""The screen that shows a season's post. It is apart from `post.py`, which is slow to import."""

from ...library.naming import safe_stem
from ..app import App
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
        self._shown: tuple[object, PostView] | None = None
        self.poll()

    def poll(self) -> None:
        self._app.library.look_for_changes()

    def view(self) -> PostView:
        from ...render.post import Post  # slow to import
        from ..season.filters import filtered

        key = (self.query, self.lang, self._app.library.changes)
        if self._shown is None or self._shown[0] != key:
            season = filtered(self._app.season(), self.query)
            post = Post(season, self.lang)
            name = safe_stem(f"{season.roster.club.name or 'pig-pile'} {post.night}")
            self._shown = (key, PostView(post.text, post.svg(), name))
        return self._shown[1]
