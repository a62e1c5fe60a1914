"""Why the rules say no."""

from ..language import Language, Phrase, PigPileError, say


class Refusal(Phrase):
    """Which check failed (`key`), under which numbered rule, and about what (`values`)."""

    def __init__(self, key: str, rule: int | None, /, **values: object) -> None:
        super().__init__(f"refusal.{key}", **values)
        self.rule = rule

    def say(self, lang: Language) -> str:
        reason = super().say(lang)
        return say("refusal.with_rule", lang, reason=reason, rule=self.rule) if self.rule else reason


class RuleError(PigPileError):
    """The rules do not allow this. `rule` is the rule's number, if it has one."""

    @property
    def rule(self) -> int | None:
        return self.cause.rule if isinstance(self.cause, Refusal) else None


def refuse(key: str, rule: int | None = None, /, **values: object) -> RuleError:
    return RuleError(Refusal(key, rule, **values))
