"""Applying an input once, however often its page repeats it."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from ...engine.history.ledger import Ledger
from ...log.input_ids import InputId
from ...log.writer import Writer
from .messages import Answer
from .recent import Recent
from .screen import Result

MOST_SENDERS = 2000


def change_once(
    writer: Writer,
    input_id: InputId | None,
    change: Callable[[Ledger], Result | None],
    changing: Callable[[InputId | None], AbstractContextManager[Ledger]] | None = None,
) -> Result:
    """Change a game, unless its log has this input already, as when the answer was lost in a crash.

    Where `change` gives no result, and for a repeat, `at` is the game's version after the input.
    `changing` takes the place of the writer's own, for a change that needs more checks.
    """
    changing = changing or writer.changing
    with changing(input_id) as ledger:
        written_up_to = writer.written_up_to(input_id) if input_id else None
        if written_up_to is not None:
            return Result(at=written_up_to)
        return change(ledger) or Result(at=ledger.version)


class _Sender:
    """The last input of one page's queue, and its answer."""

    def __init__(self) -> None:
        # Guards both fields. A page that has reconnected repeats an input that its old socket may still be applying.
        self.lock = threading.Lock()
        self.number = -1
        self.answer: Answer | None = None


class LastAnswers:
    """What each page's last input was answered. Unlike a log, this also knows of refusals and of other files."""

    def __init__(self) -> None:
        # Guests are kept apart, so that none can get another's answer or crowd the owner's out.
        self._owners: Recent[tuple[str, str], _Sender] = Recent(MOST_SENDERS)
        self._guests: Recent[tuple[str, str], _Sender] = Recent(MOST_SENDERS)

    def answer_once(self, input_id: InputId, guest_link: str, answer: Callable[[], Answer]) -> Answer:
        """A repeat gets the first answer again. `guest_link` is empty for the owner."""
        senders = self._guests if guest_link else self._owners
        sender = senders.get_or_make((guest_link, input_id.sender), _Sender)
        with sender.lock:
            if input_id.number < sender.number:
                return Answer(input_id, "done")  # the page moved on, so it has had the real answer
            if input_id.number > sender.number or sender.answer is None:
                sender.answer = answer()
                sender.number = input_id.number
            return sender.answer
