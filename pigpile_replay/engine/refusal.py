"""Why the rules say no."""

from ..language import Language, Phrase, PigPileError, Speakable, say


class Refusal(Phrase):
    """Which check failed (`key`), under which numbered rule, and about what (`values`)."""

    def __init__(self, key: str, rule: int | None, /, **values: object) -> None:
        super().__init__(f"refusal.{key}", **values)
        self.rule = rule

    @property
    def reason(self) -> Phrase:
        return Phrase(self.key, **self.values)

    def say(self, lang: Language) -> str:
        reason = super().say(lang)
        return say("refusal.with_rule", lang, reason=reason, rule=self.rule) if self.rule else reason


class RuleError(PigPileError):
    """The rules do not allow this move.

    >>> try:
    ...     pp.decide(pp.position("A 2 9; B 3; C 7; pile 5"), pp.Play((2,)))
    ... except pp.RuleError as caught:
    ...     error = caught

    An illegal move in a file raises `LogError` instead, which names the line.
    """

    @property
    def rule(self) -> int | None:
        """The number of the rule in docs/rules.md.

        >>> error.rule
        6

        It is None if the refusal rests on no numbered rule.
        """
        return self.cause.rule if isinstance(self.cause, Refusal) else None

    @property
    def reason(self) -> Speakable:
        """Without the rule's number, which only docs/rules.md explains. It is for the screens."""
        return self.cause.reason if isinstance(self.cause, Refusal) else self.cause


def refuse(key: str, rule: int | None = None, /, **values: object) -> RuleError:
    return RuleError(Refusal(key, rule, **values))
