"""A simulated table that makes mistakes, and an onlooker who enters its round through the recorder.

The true cards are kept beside the log, so that hindsight can be checked against them.
"""

from collections import Counter
from contextlib import suppress
from random import Random

from pigpile_replay.bots.chance import undealt
from pigpile_replay.bots.policies import steady
from pigpile_replay.engine import Flip, PickUp, Play
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.cards import fits, seen
from pigpile_replay.engine.history.ledger import Ledger
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.rules.apply import apply, new_table
from pigpile_replay.engine.rules.fixes import Fix
from pigpile_replay.engine.rules.legal import list_moves
from pigpile_replay.engine.rules.make_event import due_event, move_event
from pigpile_replay.language import PigPileError
from pigpile_replay.live import recording

MOST_MOVES = 400
MOVE_EVENTS = (ev.Played, ev.Flipped, ev.PickedUp)


def count_filled(events, hindsight):
    """Cards counted after every event of a round. "late" is from a player's last draw on, or from the deal if none."""
    last_draw, counts = {}, Counter()
    for step in walk(events):
        if isinstance(step.event, ev.Dealt | ev.Drew):
            last_draw[step.table.round, step.event.seat] = step.event.seq
    for step in walk(events):
        seq, table = step.event.seq, step.apply()
        for seat, proved in enumerate(hindsight.proved_at(seq) if table.phase == "in_round" else ()):
            holding = table.holdings[seat]
            for when in ("", "late ") if seq >= last_draw[table.round, seat] else ("",):
                counts[f"{when}known"] += len(holding.hand)
                counts[f"{when}unseen"] += holding.unseen
                counts[f"{when}proved"] += len(proved.hand)
            counts["slop"] += len(holding.slop)
            counts["slop proved"] += len(proved.slop)
    return counts


class LostTrack(Exception):
    """The onlooker can find no way to enter what happened."""


class SloppyTable:
    """One round. `events` is its log, and `truth` has, by seq, each seat's real hand and Slop.

    The table forgets at most `forgets` cards, and `slips` is the chance of each other mistake at a move.
    `misses` is the chance that the onlooker leaves a move out, which is more than hindsight promises to bear.
    """

    def __init__(self, seed, forgets=1, slips=0.01, misses=0):
        self.rng = rng = Random(f"sloppy:{seed}")
        rules = {
            "rounds": 1,
            "quick_start": rng.choice(["never", "never", "always"]),
            "hand_size": rng.choice([3, 4, 4]),
            "draw": rng.choice(["one", "one", "refill"]),
            "wild_joins": rng.random() < 0.3,
            "voluntary_pickup": rng.random() < 0.2,
        }
        players = tuple("ABCDEF"[: rng.randint(3, 6)])
        started = ev.GameStarted(seq=0, format=1, game_id="sloppy", players=players, rules=rules, source="recorded")
        self.ledger, self.real = Ledger(started), new_table(started)
        self.forgets, self.slips, self.misses, self.forgotten = forgets, slips, misses, 0
        self.unreported = []  # the seats whose forgotten draws the log still shows
        self.truth = {}
        self._deal()
        with suppress(LostTrack):
            self._play()
        if self.ledger.table.phase == "in_round" and rng.random() < 0.7:
            recording.declare_result(self.ledger, 0, 1, [2])
        self.events = self.ledger.events

    @property
    def hid_several_draws(self):
        """Whether more than one card was forgotten, and yet the round was scored with no correction."""
        kinds = {type(event) for event in self.events}
        return self.forgotten > 1 and ev.RoundScored in kinds and ev.PositionSet not in kinds

    def wrong_claims(self, hindsight):
        """The seq and seat of each moment at which hindsight shows a card that was not there."""
        wrong = []
        for step in walk(self.events):
            seq, holdings = step.event.seq, step.apply().holdings
            for seat, (hand, slop) in enumerate(self.truth.get(seq, ())):
                proved = hindsight.proved_at(seq)[seat]
                # Where the log itself shows a card that is not there, that is not hindsight's claim.
                others = Counter(hand) - Counter(holdings[seat].hand)
                if Counter(proved.hand) - others or Counter(card for _, card in proved.slop) - Counter(slop):
                    wrong.append((seq, seat))
        return wrong

    def _deal(self):
        real, ledger = self.real, self.ledger
        apply(real, real.due[0])
        recording.settle(ledger)
        self.deck = undealt(real, self.rng)
        while real.due:
            apply(real, due_event(real, self.deck, 0))
        for seat, holding in enumerate(real.holdings):
            before = self._cards()
            if real.choosing:
                apply(real, move_event(real, steady(real, list_moves(real, seat), self.rng), 0))
            start = len(ledger.events)
            recording.enter(ledger, tuple(holding.face_up), take=False)
            for event in ledger.events[start:]:
                self.truth[event.seq] = before if isinstance(event, ev.Dealt) else self._cards()

    def _play(self):
        real, rng = self.real, self.rng
        for _ in range(MOST_MOVES):
            if self.unreported and rng.random() < 0.01:
                self._correct(recording.forgot_to_draw, self.unreported.pop())
            if rng.random() < self.slips:
                self._jump_the_turn()
            seat, before = real.next_seat, self._cards()
            if self.ledger.table.turn != seat and not self._correct(recording.fix, Fix(turn=seat)):
                self._recount()
            recount = self._true_counts()
            event = move_event(real, self._move(seat), 0)
            apply(real, event)
            played = self._cards()
            self._follow()
            if rng.random() >= self.misses:
                self._record(event, recount, (before, played, self._cards()))
            if real.phase != "in_round":
                return

    def _jump_the_turn(self):
        real = self.real
        if real.bonus and real.draw_pile:  # the bonus play is overlooked, and its player draws
            apply(real, ev.Drew(seq=0, seat=real.next_seat, cards=(next(self.deck),)))
        real.bonus = False
        others = [seat for seat in range(len(real.players)) if seat not in (*real.out, real.next_seat)]
        real.next_seat = self.rng.choice(others)

    def _move(self, seat):
        real, rng, holding = self.real, self.rng, self.real.holdings[seat]
        moves = list_moves(real, seat)
        if isinstance(moves[0], Flip):
            return rng.choice(moves)
        too_low = [card for card in holding.hand or holding.face_up if not fits(card, real.top)]
        if too_low and rng.random() < 2 * self.slips:
            return Play((rng.choice(too_low),))
        if real.pile and holding.hand and rng.random() < self.slips:
            return PickUp()  # a card that fits is overlooked
        return rng.choice(moves) if rng.random() < 0.2 else steady(real, moves, rng)

    def _follow(self):
        real = self.real
        while real.due:
            due = real.due[0]
            may_forget = isinstance(due, ev.Drew) and self.forgotten + len(due.cards) <= self.forgets
            if may_forget and real.holdings[due.seat].hand and self.rng.random() < 0.08:
                self.forgotten += len(due.cards)
                self.unreported.append(real.due.pop(0).seat)
            else:
                apply(real, due_event(real, self.deck, 0))

    def _record(self, event, recount, truths):
        ledger, rng = self.ledger, self.rng
        take = isinstance(event, ev.PickedUp)
        cards = event.face_up if take else (event.card,) if isinstance(event, ev.Flipped) else event.cards
        if rng.random() < self.slips:  # a wrong key, taken back
            last = ledger.events[-1].seq
            if self._try(recording.enter, (rng.randint(1, 13),), False):
                recording.undo(ledger)
                assert ledger.events[-1].seq == last
        if self._enter(cards, take, False, truths) or (rng.random() < 0.7 and self._enter(cards, take, True, truths)):
            return
        start = len(ledger.events)
        if not self._try(recording.fix, recount):
            raise LostTrack
        self.truth[ledger.events[start].seq] = truths[0]
        if not self._enter(cards, take, True, truths):
            raise LostTrack

    def _enter(self, cards, take, anyway, truths):
        ledger, (before, played, after) = self.ledger, truths
        start = len(ledger.events)
        if not self._try(recording.enter, cards, take, anyway):
            return False
        table, added = ledger.table, ledger.events[start:]
        # Nobody misses a pile or a result that differs from the one on the table.
        if table.pile != self.real.pile or (table.phase != "in_round" and table.out != self.real.out):
            ledger.add(ev.TakenBack(seq=0, to=ledger.events[start - 1].seq))
            return False
        truth = before if any(isinstance(event, MOVE_EVENTS) for event in added) else after
        for event in added:
            if isinstance(event, ev.Played | ev.Flipped):
                truth = played
            elif isinstance(event, ev.Drew | ev.PickedUp):
                truth = after
            self.truth[event.seq] = after if event is added[-1] else truth
        return True

    def _true_counts(self):
        """The fix that somebody makes by looking at the table. As in the recorder, a changed hand becomes unseen."""
        real, fix = self.real, Fix(self.real.next_seat, self.real.direction, tuple(self.real.pile), self.real.draw_pile)
        for seat, (true, logged) in enumerate(zip(real.holdings, self.ledger.table.holdings, strict=True)):
            if len(true.hand) != len(logged.hand) + logged.unseen:
                fix.hands[seat] = (None,) * len(true.hand)
            fix.face_up[seat], fix.slop[seat] = tuple(true.face_up), (None,) * len(true.slop)
        return fix

    def _recount(self):
        if not self._correct(recording.fix, self._true_counts()):
            raise LostTrack

    def _correct(self, action, *arguments):
        done = self._try(action, *arguments)
        if done:
            self.truth[self.ledger.events[-1].seq] = self._cards()
        return done

    def _try(self, action, *arguments):
        """All or nothing, as a writer's `changing` makes it."""
        ledger, last = self.ledger, self.ledger.events[-1].seq
        try:
            action(ledger, *arguments)
            recording.settle(ledger)
        except PigPileError:
            if ledger.events[-1].seq != last:
                ledger.add(ev.TakenBack(seq=0, to=last))
            return False
        return True

    def _cards(self):
        return [(tuple(holding.hand), seen(holding.slop.values())) for holding in self.real.holdings]
