"""A game or a round in a few sentences, from its turning points. It needs no coach."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

import polars as pl

from ...engine.rules.scoring import leaders
from ...language import Listed, Phrase
from ...stats import Season

col = pl.col
FEWEST_LINES = 3
MOST_LINES = 6
BRIEF_LINES = 3  # besides the closing one
COMEBACK_PIGS = 2  # behind the leader
COMEBACK_CARDS = 14  # held at once
COSTLY_PICKUP = 5  # cards


class Line(NamedTuple):
    topic: str  # the key of a word or two in charts.toml
    sentence: Phrase
    seq: int
    in_brief: bool = True  # among the most telling


class Result(NamedTuple):
    round: int
    seq: int
    pigs: list[int]  # by seat, as are the totals
    totals: list[int]


class _Change(NamedTuple):
    """Of the lead."""

    result: Result
    seat: int


def tell_story(season: Season, round: int | None = None) -> list[Line]:
    """The story of a season's one game, in the order in which it happened. A game hardly begun has fewer lines."""
    story = _Story(season, round)
    ending, *lines = story.of_game() if round is None else story.of_round(round)
    lines = lines[: MOST_LINES - 1]
    lines += islice(story.lesser_lines(), max(0, FEWEST_LINES - 1 - len(lines)))
    lines = [line._replace(in_brief=rank < BRIEF_LINES) for rank, line in enumerate(lines)]
    return [*sorted(lines, key=lambda line: (line.seq, line.topic != "topic_start")), ending]


def _line(topic: str, key: str, seq: int, **values: object) -> Line:
    return Line(f"topic_{topic}", Phrase(f"charts.story_{key}", **values), seq)


class _Story:
    """`of_game` and `of_round` give the closing line, and then the others, the most telling first."""

    def __init__(self, season: Season, round: int | None) -> None:
        self._players = season.games["player"].to_list()
        self._finished, self._last_seq = season.games.select("finished", "seq").row(0)
        self._totals = season.games.filter("totals_only")["pigs"].to_list()
        scores = season.rounds.group_by("round", maintain_order=True)
        rows = scores.agg(col("seq").first(), "pigs", "total").rows()
        self._all_results = [Result(*row) for row in rows]
        self._results = [result for result in self._all_results if round in (None, result.round)]
        events = season.events if round is None else season.events.filter(col("round") == round)
        self._events = events.select(
            "seq", "round", "type", "seat", "player", "cards_left", "fits", n=col("cards").list.len()
        ).to_dicts()
        # Both by round and seat, for the rounds that have a result.
        self._places = {(n, seat): place for n, seat, place in season.rounds.select("round", "seat", "went_out").rows()}
        self._left_in = set(season.rounds.filter(col("cards_left") > 0).select("round", "seat").rows())
        self._first_out = {out["round"]: out["seat"] for out in reversed(self._of("went_out"))}

    def of_game(self) -> Iterator[Line]:
        if self._totals:
            yield self._standing(
                Result(round=0, seq=self._last_seq, pigs=self._totals, totals=self._totals), final=True
            )
        elif not self._results:
            yield _line("result", "stopped_early" if self._finished else "no_result", self._last_seq)
        else:
            yield self._standing(self._results[-1], final=self._finished)
            yield from self._lead()
            yield from self._comeback()
        yield from self._pickup()
        yield from self._escape()
        if len(self._results) > 1:
            yield self._standing(self._results[0], final=False)._replace(topic="topic_start")

    def of_round(self, round: int) -> Iterator[Line]:
        if self._results:
            (result,) = self._results
            yield self._standing(result, final=self._finished and result == self._all_results[-1])
        else:
            last_seq = self._events[-1]["seq"] if self._events else self._last_seq
            yield _line("result", "round_open", last_seq, round=round)
        for out in self._of("went_out"):
            place = self._places.get((round, out["seat"]))
            yield _line("out", f"out_{place}" if place else "out", out["seq"], **_who(out))
        yield from self._pickup()
        yield from self._escape()
        yield from self._no_pigs()

    def lesser_lines(self) -> Iterator[Line]:
        """For a game in which little has happened, or of which little is known."""
        if self._results:
            last = self._results[-1]
            values = {"players": self._names(leaders(last.pigs)), "n": max(last.pigs), "round": last.round}
            yield _line("round", "round_best", last.seq, **values)
            fewest = [seat for seat, total in enumerate(last.totals) if total == min(last.totals)]
            if len(fewest) < len(self._players):
                values = {"players": self._names(fewest), "n": min(last.totals), "round": last.round}
                yield _line("last", "last", last.seq, **values)
        washes = self._of("washed")
        if washes:
            wash = max(washes, key=lambda event: event["n"])
            yield _line("wash", "wash", wash["seq"], **_who(wash), n=wash["n"])
        moves = self._of("played", "flipped", "picked_up")
        if moves:
            first = moves[0]
            yield _line("first_move", "first_move", first["seq"], **_who(first))

    def _of(self, *types: str) -> list[dict[str, Any]]:
        return [event for event in self._events if event["type"] in types]

    def _names(self, seats: Sequence[int]) -> Listed:
        return Listed(self._players[seat] for seat in seats)

    def _standing(self, result: Result, *, final: bool) -> Line:
        ahead = leaders(result.totals)
        most = max(result.totals)
        values = {"players": self._names(ahead), "n": most, "round": result.round}
        topic = "result" if final else "standing"
        key = "won" if final else "led"
        seq = self._last_seq if final else result.seq
        if len(ahead) > 1:
            return _line(topic, f"{key}_tied", seq, **values)
        second = sorted(result.totals)[-2]
        next_best = self._names([seat for seat, total in enumerate(result.totals) if total == second])
        return _line(topic, key, seq, **values, gap=most - second, others=next_best)

    def _lead(self) -> Iterator[Line]:
        """How the lead went."""
        if len(self._results) < 2:
            return
        on_top = leaders(self._results[-1].totals)
        players = self._names(on_top)
        decisive = self._results[-1]  # the round since which they have been on top
        for result in reversed(self._results):
            if leaders(result.totals) != on_top:
                break
            decisive = result

        changes = self._changes_of_lead()
        if any(change.result != decisive for change in changes):  # the decisive round gets its own line
            first = changes[0]
            key = {1: "change", 2: "two_changes"}.get(len(changes), "changes")
            player = self._players[first.seat]
            yield _line("lead", key, first.result.seq, n=len(changes), player=player, round=first.result.round)

        if len(on_top) > 1:
            yield _line("decisive", "level", decisive.seq, players=players, round=decisive.round)
        elif decisive == self._results[0]:
            second_round = self._results[1]
            yield _line("lead", "always" if self._finished else "always_so_far", second_round.seq, players=players)
        else:
            (leader,) = on_top
            topic, key = ("decisive", "decided") if self._finished else ("lead", "took_lead")
            yield _line(topic, key, decisive.seq, players=players, round=decisive.round, n=decisive.pigs[leader])

    def _changes_of_lead(self) -> list[_Change]:
        """The lead changes hands when somebody other than the last sole leader leads alone."""
        sole_leads = []
        for result in self._results:
            on_top = leaders(result.totals)
            if len(on_top) == 1:
                sole_leads.append(_Change(result, seat=on_top[0]))
        return [now for before, now in pairwise(sole_leads) if now.seat != before.seat]

    def _comeback(self) -> Iterator[Line]:
        """The most that anybody who is now on top was ever behind. Of equal gaps, the latest."""
        on_top = leaders(self._results[-1].totals)
        result = max(reversed(self._results), key=lambda result: max(_behind(result, seat) for seat in on_top))
        seat = max(on_top, key=lambda seat: _behind(result, seat))
        gap = _behind(result, seat)
        if gap >= COMEBACK_PIGS:
            yield _line("comeback", "comeback", result.seq, player=self._players[seat], n=gap, round=result.round)

    def _pickup(self) -> Iterator[Line]:
        """The biggest pickup by a player who had fewest cards and then never went out. Or else the biggest of all."""
        costly = []
        held: dict[int, int] = {}
        for event in self._events:
            seat = event["seat"]
            if event["type"] in ("round_started", "position_set"):
                held = {}
            elif event["type"] == "picked_up" and len(held) == len(self._players) and event["n"] >= COSTLY_PICKUP:
                others = min(cards for other, cards in held.items() if other != seat)
                if (event["round"], seat) in self._left_in and held[seat] < others:
                    costly.append(event | {"had": held[seat]})
            # A flip that misses is no card shed: it comes back with the pile.
            if seat is not None and event["fits"] is not False:
                held[seat] = event["cards_left"]
        pickups = self._of("picked_up")
        if costly:
            worst = max(costly, key=lambda event: event["n"])
            yield _line("costly", "costly", worst["seq"], **_who(worst), n=worst["n"], had=worst["had"])
        elif pickups:
            worst = max(pickups, key=lambda event: event["n"])
            yield _line("pickup", "pickup", worst["seq"], **_who(worst), n=worst["n"])

    def _escape(self) -> Iterator[Line]:
        """The most cards that anybody held before going out first."""
        firsts = [event for event in self._of("picked_up") if self._went_out_first(event["round"], event["seat"])]
        best = max(firsts, key=lambda event: event["cards_left"], default=None)
        if best and best["cards_left"] >= COMEBACK_CARDS:
            yield _line("escape", "escape", best["seq"], **_who(best), n=best["cards_left"])

    def _went_out_first(self, round: int, seat: int) -> bool:
        """By the result, unless a correction has set that against the moves."""
        by_the_moves = self._first_out.get(round, seat)
        return self._places.get((round, seat)) == 1 and by_the_moves == seat

    def _no_pigs(self) -> Iterator[Line]:
        for result in self._results:
            none = [seat for seat, pigs in enumerate(result.pigs) if not pigs]
            if none:
                yield _line("no_pigs", "no_pigs", result.seq, players=self._names(none), round=result.round)


def _behind(result: Result, seat: int) -> int:
    return max(result.totals) - result.totals[seat]


def _who(event: dict[str, Any]) -> dict[str, Any]:
    return {"player": event["player"], "round": event["round"]}
