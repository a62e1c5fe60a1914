"""The base of every error that bad input raises."""

from .catalog import Language, choose_language
from .phrases import Phrase, Speakable


class PigPileError(Speakable, ValueError):
    """Any bad input. It is a `ValueError`, and `RuleError` and `LogError` are its kinds.

    >>> try:
    ...     pp.simulate(players=2)
    ... except pp.PigPileError as caught:
    ...     error = caught

    Its cause is kept as data and worded when it is shown, so do not match on the words.
    """

    def __init__(self, cause: Speakable) -> None:
        super().__init__(cause)
        self.cause = cause
        self.lang: str | None = None

    def say(self, lang: Language) -> str:
        return self.cause.say(lang)

    def explain(self, lang: str | None = None) -> str:
        """The message in "en" or "ko".

        >>> error.explain("ko") != error.explain("en")
        True

        The default is the language of the call that raised it.
        """
        return self.say(choose_language(lang or self.lang))

    def __str__(self) -> str:
        return self.explain()

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback, which would only bury the message."""
        return [f"{type(self).__name__}: {self}"]


def bad_choice(name: str, value: object, allowed: str | range | Phrase) -> PigPileError:
    """Python is told the argument's `name`, and a screen is not. Nor is it told what is `allowed`, if that is code."""
    if isinstance(allowed, range):
        allowed = Phrase("refusal.number_in", least=allowed[0], most=allowed[-1])
    key = "log.bad_choice" if isinstance(allowed, str) else "log.bad_value"
    typed = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return PigPileError(Phrase(key, name=name, value=repr(value)[:60], typed=typed[:60], allowed=allowed))
