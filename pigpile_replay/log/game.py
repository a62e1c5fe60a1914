"""A verified game."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ..engine import Options, State
from ..engine.events import Event, GameStarted, Noted, encode
from ..engine.history.ledger import Ledger
from ..engine.history.results import has_totals_only
from ..engine.history.walk import walk
from ..engine.rules.scoring import leaders
from ..files import LogError
from ..files.disk import PathLike, absolute, as_path, check_log_name, read_bytes, write_new, write_once
from ..language import Phrase
from .lines import is_whole_json

BOM = b"\xef\xbb\xbf"


def tidy(data: bytes) -> bytes:
    """A log without the things that change nothing: BOM, CRLF and blank lines."""
    return b"".join(line + b"\n" for line in data.removeprefix(BOM).splitlines() if line.strip())


def whole_lines(data: bytes) -> bytes:
    """A log without its torn last line, if it has one."""
    before, line_end, last_line = data.rpartition(b"\n")
    return data if is_whole_json(last_line.removeprefix(BOM)) else before + line_end


def check_free(path: Path, data: bytes) -> None:
    """Refuse unless the name is free, or holds this very log."""
    if os.path.lexists(path) and tidy(whole_lines(read_bytes(path))) != data:
        raise LogError(path, None, Phrase("log.exists"))


def save_log(path: Path, data: bytes) -> Path:
    """Write a whole log, unless it is there already."""
    check_log_name(path)
    was_written = not os.path.lexists(path) and write_new(path, data)
    if not was_written:
        check_free(path, data)
    return path


class Game:
    """One game as a plain value. It never changes. `pp.Game` adds its frames and its board.

    In the examples, `game` is `pp.load("logs/teaching-example.jsonl")`. A member that has no example is for the
    project's own use.
    """

    def __init__(self, ledger: Ledger, data: bytes, path: Path | None = None, torn: LogError | None = None) -> None:
        self.ledger = ledger
        self.data = data  # as read, so that saving keeps voided lines and fields we do not know
        self.file = absolute(path) if path else None
        self.torn = torn
        self._path = path
        self._events = tuple(ledger.events)

    @property
    def header(self) -> GameStarted:
        return self.ledger.header

    @cached_property
    def fingerprint(self) -> str:
        """Names the events in force, whatever the notes and however the file was saved."""
        return hashlib.sha256(encode(self._events)).hexdigest()[:32]

    @cached_property
    def moves_key(self) -> str:
        """Like `fingerprint`, but the same whatever the title, the date and the names."""
        setting = repr((len(self.players), self.options, self.header.taken_up_at)).encode()
        return hashlib.sha256(setting + self._encoded_moves()).hexdigest()[:32]

    def _encoded_moves(self) -> bytes:
        """A simulation's log holds just this after its header, which spares a first load the encoding.

        Other logs may have fields that no event keeps, such as `input_id`. A simulation's log that is edited by hand
        may get another key than its events would give, and at worst is reviewed again.
        """
        has_remarks = len(self.ledger.lines) != len(self._events)
        is_in_our_form = self.data.endswith(encode(self._events[-1:]))
        if self.header.source == "simulated" and is_in_our_form and not has_remarks:
            return self.data.partition(b"\n")[2]
        return encode(self._events[1:])

    @property
    def game_id(self) -> str:
        """What names the game in frames, links and copies of its log.

        >>> game.game_id
        'teaching-example'

        It need not be the file's name, and no correction changes it.
        """
        return self.header.game_id

    @property
    def title(self) -> str | None:
        """The title, as last corrected.

        >>> game.title
        'The teaching example'

        It is None if the game was given none.
        """
        return self.header.title

    @property
    def source(self) -> str | None:
        """How it came about: "simulated", "played", "recorded" or "lesson".

        >>> game.source
        'lesson'

        It is None if the log does not say.
        """
        return self.header.source

    @property
    def path(self) -> Path | None:
        """The file that it was loaded from: as it was named, or in full once the working folder has changed.

        >>> game.path.name
        'teaching-example.jsonl'

        It is None for a scoresheet and for a game made in memory, even after `save`.
        """
        with suppress(LogError):
            if self._path is None or absolute(self._path) == self.file:
                return self._path
        return self.file

    @property
    def options(self) -> Options:
        """The rules that it is played by.

        >>> game.options.rounds
        5

        Every option has a value here, whether or not the log names it.
        """
        return self.ledger.table.options

    @property
    def players(self) -> list[str]:
        """The names by seat, clockwise.

        >>> game.players
        ['철수', '영희', '민수']

        They are as the log spells them. A folder's aliases apply only to frames.
        """
        return list(self.header.players)

    @property
    def pigs(self) -> list[int]:
        """Each seat's pigs so far.

        >>> game.pigs
        [0, 0, 0]

        In an unfinished game they are not final: see `finished`.
        """
        return list(self.ledger.table.pigs)

    @property
    def finished(self) -> bool:
        """Whether the game has ended.

        >>> game.finished
        False

        An unfinished game counts for nobody's wins.
        """
        return self.ledger.table.phase == "ended"

    @property
    def totals_only(self) -> bool:
        """Whether nothing is known of it but its final totals.

        >>> game.totals_only
        False

        It is False for a game of scores by round, which has no moves either.
        """
        return has_totals_only(self._events)

    @property
    def winners(self) -> list[int]:
        """The winning seats, of which a tie has several.

        >>> game.winners
        []

        They are seats and not names, and there are none while the game is unfinished.
        """
        return list(leaders(self.pigs)) if self.finished else []

    @property
    def events(self) -> tuple[Event, ...]:
        """The events in force, with the fields of the log.

        >>> game.events[10].type, game.events[10].cards
        ('played', (5,))

        Remarks and what was taken back are left out, so an event's index need not be its `seq`.
        """
        return self._events

    @property
    def notes(self) -> list[Noted]:
        """What people have written on its moments, each with its `text` and `author`.

        >>> game.notes
        []

        A note that was replaced or removed is not among them.
        """
        return self.ledger.notes

    @property
    def state(self) -> State:
        """The last position.

        >>> game.state.pile
        (1,)

        It has every card that the log knows. `pp.seat_view` hides what a player could not see.
        """
        return self.ledger.table.to_state()

    def state_at(self, seq: int) -> State:
        """The position after the event with this seq.

        >>> game.state_at(9).pile
        (3, 3)

        It is after the event, and not before. For every position in turn, `steps` is faster.
        """
        return self.ledger.table_at(seq).to_state()

    def steps(self) -> Iterator[tuple[Event, State]]:
        """Each event in force, with the position after it.

        >>> max(len(state.pile) for event, state in game.steps())
        4

        Remarks and what was taken back are left out, so a step's index need not be its event's `seq`.
        """
        yield self.header, self.state_at(0)
        for step in walk(self._events):
            yield step.event, step.apply().to_state()

    def save(self, path: PathLike) -> Path:
        """Write the log, and give its path.

        >>> pp.load(game.save("copy.jsonl")) == game
        True

        The name must end in .jsonl. The same log may be there already, but a different one is never overwritten.
        """
        return save_log(as_path(path), tidy(self.data))

    def save_sheet(self, path: PathLike) -> Path:
        """Write the game as a scoresheet: .txt, .csv, .tsv or .xlsx.

        >>> game.save_sheet("game.txt").name
        'game.txt'

        A different file is never overwritten.
        """
        from ..sheets.exporter import sheet_bytes

        return write_once(path, sheet_bytes(self.ledger, as_path(path)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and tidy(self.data) == tidy(other.data)

    def __hash__(self) -> int:
        return hash(self.game_id)

    def __repr__(self) -> str:
        score = ", ".join(f"{name} {pigs}" for name, pigs in zip(self.players, self.pigs, strict=True))
        ending = "" if self.finished else ", unfinished"
        return f"<Game {self.game_id}: {score}{ending}>"
