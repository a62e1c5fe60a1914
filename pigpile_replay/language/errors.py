"""The base of every error that bad input raises."""

from .catalog import choose_language
from .phrases import Speakable


class PigPileError(ValueError):
    """Bad input. The cause is kept as data, and put into words when it is shown."""

    def __init__(self, cause: Speakable) -> None:
        super().__init__(cause)
        self.cause = cause
        self.lang: str | None = None

    def explain(self, lang: str | None = None) -> str:
        return self.cause.say(choose_language(lang or self.lang))

    def __str__(self) -> str:
        return self.explain()

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would only bury the message."""
        return [f"{type(self).__name__}: {self}"]
