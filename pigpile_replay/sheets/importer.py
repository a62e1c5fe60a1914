"""A sheet's rows through the engine: it works out the consequences, and leaves hands and Slop unseen."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from ..engine import Choose, Move, PickUp, RuleError
from ..engine import events as ev
from ..engine.history.ledger import Ledger
from ..engine.history.results import end_game
from ..engine.players import check_players
from ..engine.positions.notation import made_by, plain, read_move, reads_as_move
from ..engine.rules.fixes import Fix, allow_anyway, declare
from ..engine.rules.make_event import due_event, move_event
from ..files import LogError
from ..language import Phrase, PigPileError
from .advice import impossible, way_on_pigs
from .declarations import is_allowance, named_pigs, read_fix, read_pigs, seat_named
from .first_line import first_line_of, give_id
from .rows import STAND_IN_NOTE, Row, Sheet, blaming, declaration


def game_from(sheet: Sheet) -> Ledger:
    return _Importer(sheet).game()


def first_to_play(rows: Iterable[Row]) -> Row | None:
    """The first play of round 1, whose player dealt it."""
    for row in rows:
        if (row.round or 1) > 1:
            break
        if row.player and reads_as_move(row.move) and not isinstance(read_move(row.move), Choose):
            return row
    return None


class _OpenFix(Struct):
    """`Fix:` lines in a row, which make one declaration."""

    line: int  # of the first
    fix: Fix
    notes: list[str] = []


class _Importer:
    """A score waits for a `Pigs:` line that may take its place, and a deal for the first move."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.path = sheet.path
        if not any(row.move or row.round for row in sheet.rows) and not sheet.players:
            raise LogError(sheet.path, 1, Phrase("sheet.empty"))
        self.players = sheet.players or self._players_as_they_appear()
        self.ledger = Ledger(first_line_of(sheet.path, sheet.headings, self.players))
        self.table = self.ledger.table
        self._dealer = self._first_dealer()
        self._open_fix: _OpenFix | None = None
        self._face_up: dict[int, tuple[int, ...]] = {}  # of a quick start, until it is that seat's turn to be dealt
        self._last = 0  # the index of the last row's first event
        self._notes: dict[int, str] = {}
        self._allowing: int | None = None  # the line of a `Fix: allow` that waits for its move
        self._implied_pickup: int | None = None  # the seat whose flip has just made it take the pile

    def game(self) -> Ledger:
        for row in self.sheet.rows:
            with blaming(self.path, row.line):
                self._read(row)
        self._declare_fix()
        self._refuse_idle_allowance()
        self.ledger.settle(ev.RoundStarted, ev.Dealt)
        for seq, text in self._notes.items():
            self.ledger.add(ev.Noted(seq=0, on=seq, text=text[: ev.MAX_TEXT]))
        return give_id(self.ledger)

    def _read(self, row: Row) -> None:
        kind, text = declaration(row.move)
        goes_on_with_fix = kind == "fix" and row.round in (None, self.table.round)
        if not goes_on_with_fix:
            self._declare_fix()
        if row.round is not None:
            self._start_round(row.round)
        elif row.move and self.table.round == 0:
            self._start_round(1)

        note = row.note
        if kind == "fix" and is_allowance(text):
            self._allowing = row.line
        elif kind == "fix":
            self._add_to_fix(row, text)
            return
        elif kind == "pigs":
            self._refuse_idle_allowance()
            self._declare_pigs(read_pigs(text, self.players))
        elif kind == "stop":
            self._refuse_idle_allowance()
            self._stop()
        elif row.player:
            stand_in = note.removeprefix(STAND_IN_NOTE) if note.startswith(STAND_IN_NOTE) else None
            self._move(seat_named(self.players, row.player), read_move(row.move), stand_in)
            if stand_in:
                return
        elif row.move:
            raise PigPileError(Phrase("sheet.no_speaker", text=row.move[:40]))
        if note:
            self._add_note(note)

    def _add_to_fix(self, row: Row, text: str) -> None:
        if self._open_fix is None:
            self._open_fix = _OpenFix(row.line, Fix())
        read_fix(text, self.players, self._open_fix.fix)
        if row.note:
            self._open_fix.notes.append(row.note)

    def _add_note(self, note: str) -> None:
        """Several notes on one event become the lines of one."""
        seq = self.ledger.events[self._last].seq
        earlier = self._notes.get(seq, "")[: ev.MAX_TEXT]
        self._notes[seq] = f"{earlier}\n{note}" if earlier else note

    def _start_round(self, round: int) -> None:
        table = self.table
        if table.round > 0 and round == table.round:
            return
        self.ledger.settle(ev.RoundStarted, ev.Dealt)
        if round != table.round + 1:
            raise PigPileError(Phrase("refusal.other_round", round=table.round + 1, said=round))
        if table.phase == "in_round":
            raise PigPileError(Phrase("sheet.round_open", round=table.round, way_on=way_on_pigs(table)))
        if table.phase == "ended":
            raise PigPileError(Phrase("sheet.game_over", round=table.round))
        self._last = len(self.ledger.events)
        self._face_up = {}
        self._implied_pickup = None
        if round == 1:
            self.ledger.add(ev.RoundStarted(seq=0, round=1, dealer=self._dealer))
        else:
            self.ledger.add(table.due[0])

    def _move(self, seat: int, move: Move, stand_in: str | None) -> None:
        table = self.table
        events = self.ledger.events
        if table.phase != "in_round" or isinstance(self._next_due(), ev.RoundScored):
            raise PigPileError(Phrase("sheet.round_over", round=table.round, next=table.round + 1))
        if table.due and table.options.starts_quickly(table.round):
            self._deal_quickly(seat, move)
            return
        self.ledger.settle(ev.RoundScored)
        if move == PickUp() and self._implied_pickup == seat:
            return  # the pickup has followed by itself
        is_allowed = self._allowing is not None
        self._allowing = None
        move = made_by(table, seat, move)
        try:
            event = move_event(table, move, seq=0)
            self.ledger.add(replace(event, stand_in=stand_in) if stand_in else event)
        except RuleError as error:
            if not is_allowed:
                raise PigPileError(impossible(error, seat, move, table, events[self._last :])) from None
            for event in allow_anyway(table, seat, move):
                self.ledger.add(event)
        self._last = len(events) - 1
        self._implied_pickup = seat if isinstance(self._next_due(), ev.PickedUp) else None
        self.ledger.settle(ev.RoundScored)

    def _next_due(self) -> ev.Event | None:
        return self.table.due[0] if self.table.due else None

    def _refuse_idle_allowance(self) -> None:
        if self._allowing is not None:
            raise LogError(self.path, self._allowing, Phrase("sheet.nothing_to_allow"))

    def _deal_quickly(self, seat: int, move: Move) -> None:
        table = self.table
        if not isinstance(move, Choose):
            raise PigPileError(Phrase("refusal.still_choosing", player=self.players[seat]))
        if seat in self._face_up:
            raise PigPileError(Phrase("refusal.not_choosing", player=self.players[seat]))
        self._face_up[seat] = move.cards
        while table.due:
            next_to_be_dealt = len(self.players) - len(table.due)
            if next_to_be_dealt not in self._face_up:
                break
            dealt = due_event(table, iter(()), seq=0)
            self.ledger.add(replace(dealt, face_up=self._face_up[next_to_be_dealt]))

    def _declare_pigs(self, pigs: tuple[int, ...]) -> None:
        due = self._next_due()
        self._last = len(self.ledger.events)
        if isinstance(due, ev.RoundScored) and due.pigs == pigs:
            self.ledger.add(due)
        else:
            self.ledger.add(ev.RoundDeclared(seq=0, round=self.table.round, pigs=pigs))

    def _declare_fix(self) -> None:
        open_fix = self._open_fix
        if open_fix is None:
            return
        self._open_fix = None
        with blaming(self.path, open_fix.line):
            if not self.table.options.starts_quickly(self.table.round):
                self.ledger.settle(ev.RoundScored, ev.RoundStarted)
            self._last = len(self.ledger.events)
            self._implied_pickup = None
            why = " ".join(open_fix.notes)[: ev.MAX_TEXT]
            self.ledger.add(declare(self.table, open_fix.fix, seq=0, why=why or None))

    def _stop(self) -> None:
        self.ledger.settle(ev.RoundStarted, ev.Dealt, ev.GameEnded)
        end_game(self.ledger)

    def _first_dealer(self) -> int:
        first = first_to_play(self.sheet.rows)
        if "dealer" in self.sheet.headings:
            line, name = self.sheet.headings["dealer"]
        elif first:
            line = first.line
            name = first.player
        else:
            return 0
        with blaming(self.path, line):
            return seat_named(self.players, name)

    def _players_as_they_appear(self) -> list[str]:
        names: dict[str, str] = {}
        line_of_last = 1
        for row in self.sheet.rows:
            with blaming(self.path, row.line):
                for name in _names_in(row):
                    if plain(name) not in names:
                        names[plain(name)] = name
                        line_of_last = row.line
        with blaming(self.path, line_of_last):
            check_players(list(names.values()))
        return list(names.values())


def _names_in(row: Row) -> list[str]:
    kind, text = declaration(row.move)
    if kind == "pigs":
        return [name for name, _ in named_pigs(text)]
    if kind is None and row.player:
        return [row.player]
    return []
