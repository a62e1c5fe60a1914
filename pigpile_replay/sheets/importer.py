"""A sheet's rows through the engine: it works out the consequences, and leaves hands and Slop unseen."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from ..engine import Choose, Move, PickUp, RuleError
from ..engine import events as ev
from ..engine.events import encode
from ..engine.history.ledger import Ledger
from ..engine.history.results import IMPORTED, end_game
from ..engine.options import full_rules, read_rule
from ..engine.players import check_players
from ..engine.positions.notation import made_by, plain, read_list, read_move, reads_as_move
from ..engine.rules.fixes import Fix, allow_anyway, declare
from ..engine.rules.make_event import due_event, move_event
from ..files import LogError
from ..language import Phrase, PigPileError
from .advice import impossible, way_on_pigs
from .dates import read_date
from .declarations import is_allowance, named_pigs, read_fix, read_pigs, seat_named
from .rows import STAND_IN_NOTE, Row, Sheet, blaming, declaration


def game_from(sheet: Sheet) -> Ledger:
    return _Importer(sheet).game()


def header_of(sheet: Sheet, players: Sequence[str]) -> ev.GameStarted:
    """Its id comes last, from `give_id`."""
    about: dict[str, Any] = {"rules": full_rules(None)}
    for heading, (line, text) in sheet.headings.items():
        with blaming(sheet.path, line):
            if heading == "title":
                about["title"] = text
            elif heading == "date":
                about["started_at"] = read_date(text).isoformat()
            elif heading == "rules":
                about["rules"] = full_rules(dict(read_rule(plain(one)) for one in read_list(text)))
    return ev.GameStarted(seq=0, format=ev.FORMAT, game_id="", players=tuple(players), source="recorded", **about)


def give_id(ledger: Ledger, **more: Any) -> Ledger:
    """The id follows from the events. Notes do not make another game, and nor does `more` for the first line."""
    digest = hashlib.sha256(encode(ledger.events)).hexdigest()
    ledger.events[0] = ledger.header = replace(ledger.header, game_id=f"{IMPORTED}{digest[:16]}", **more)
    return ledger


def first_to_play(rows: Iterable[Row]) -> Row | None:
    """The first play of round 1, whose player dealt it."""
    for row in rows:
        if (row.round or 1) > 1:
            break
        if row.player and reads_as_move(row.move) and not isinstance(read_move(row.move), Choose):
            return row
    return None


class _Importer:
    """A score waits for a `Pigs:` line that may take its place, and a deal for the first move."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.path = sheet.path
        if not any(row.move or row.round for row in sheet.rows) and not sheet.players:
            raise LogError(sheet.path, 1, Phrase("sheet.empty"))
        self.players = sheet.players or self._players_as_they_appear()
        self.ledger = Ledger(header_of(sheet, self.players))
        self.table = self.ledger.table
        self._dealer = self._first_dealer()
        self._fix: tuple[int, Fix, list[str]] | None = None  # lines in a row make one declaration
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
        if kind != "fix" or row.round not in (None, self.table.round):
            self._declare_fix()
        if row.round is not None or (row.move and not self.table.round):
            self._start_round(1 if row.round is None else row.round)
        if kind in ("pigs", "stop"):
            self._refuse_idle_allowance()
        if kind == "fix" and is_allowance(text):
            self._allowing = row.line
        elif kind == "fix":
            self._fix = self._fix or (row.line, Fix(), [])
            read_fix(text, self.players, self._fix[1])
            self._fix[2].extend(filter(None, [row.note]))
            return
        elif kind == "pigs":
            self._declare_pigs(read_pigs(text, self.players))
        elif kind == "stop":
            self._stop()
        elif row.move or row.player:
            if not row.player:
                raise PigPileError(Phrase("sheet.no_speaker", text=row.move[:40]))
            stand_in = row.note.removeprefix(STAND_IN_NOTE) if row.note.startswith(STAND_IN_NOTE) else None
            self._move(seat_named(self.players, row.player), read_move(row.move), stand_in)
            if stand_in:
                return
        if row.note:
            seq = self.ledger.events[self._last].seq
            self._notes[seq] = "\n".join(filter(None, [self._notes.get(seq, "")[: ev.MAX_TEXT], row.note]))

    def _start_round(self, round: int) -> None:
        table = self.table
        if round == table.round > 0:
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
        self.ledger.add(ev.RoundStarted(seq=0, round=1, dealer=self._dealer) if round == 1 else table.due[0])

    def _move(self, seat: int, move: Move, stand_in: str | None) -> None:
        table = self.table
        events = self.ledger.events
        if table.phase != "in_round" or (table.due and type(table.due[0]) is ev.RoundScored):
            raise PigPileError(Phrase("sheet.round_over", round=table.round, next=table.round + 1))
        if table.due and table.options.starts_quickly(table.round):
            self._deal_quickly(seat, move)
            return
        self.ledger.settle(ev.RoundScored)
        if move == PickUp() and self._implied_pickup == seat:
            return  # the pickup has followed by itself
        allowed = self._allowing
        self._allowing = None
        move = made_by(table, seat, move)
        try:
            event = move_event(table, move, 0)
            self.ledger.add(replace(event, stand_in=stand_in) if stand_in else event)
        except RuleError as error:
            if allowed is None:
                raise PigPileError(impossible(error, seat, move, table, events[self._last :])) from None
            for event in allow_anyway(table, seat, move):
                self.ledger.add(event)
        self._last = len(events) - 1
        self._implied_pickup = seat if table.due and isinstance(table.due[0], ev.PickedUp) else None
        self.ledger.settle(ev.RoundScored)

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
        while table.due and (face_up := self._face_up.get(len(self.players) - len(table.due))) is not None:
            self.ledger.add(replace(due_event(table, iter(()), 0), face_up=face_up))

    def _declare_pigs(self, pigs: tuple[int, ...]) -> None:
        due = self.table.due[:1]
        self._last = len(self.ledger.events)
        scored = due and isinstance(due[0], ev.RoundScored) and due[0].pigs == pigs
        self.ledger.add(due[0] if scored else ev.RoundDeclared(seq=0, round=self.table.round, pigs=pigs))

    def _declare_fix(self) -> None:
        if self._fix:
            (line, fix, why) = self._fix
            self._fix = None
            with blaming(self.path, line):
                if not self.table.options.starts_quickly(self.table.round):
                    self.ledger.settle(ev.RoundScored, ev.RoundStarted)
                self._last = len(self.ledger.events)
                self._implied_pickup = None
                self.ledger.add(declare(self.table, fix, 0, " ".join(why)[: ev.MAX_TEXT] or None))

    def _stop(self) -> None:
        self.ledger.settle(ev.RoundStarted, ev.Dealt, ev.GameEnded)
        end_game(self.ledger)

    def _first_dealer(self) -> int:
        first = first_to_play(self.sheet.rows)
        line, name = self.sheet.headings.get("dealer") or (
            (first.line, first.player) if first else (1, self.players[0])
        )
        with blaming(self.path, line):
            return seat_named(self.players, name)

    def _players_as_they_appear(self) -> list[str]:
        names: dict[str, str] = {}
        line = 1
        for row in self.sheet.rows:
            kind, text = declaration(row.move)
            with blaming(self.path, row.line):
                for name in [name for name, _ in named_pigs(text)] if kind == "pigs" else [row.player] * (not kind):
                    if name and plain(name) not in names:
                        names[plain(name)] = name
                        line = row.line
        with blaming(self.path, line):
            check_players(list(names.values()))
        return list(names.values())
