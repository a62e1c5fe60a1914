"""Solving an endgame exactly, with the engine: can the mover be the next one out, whatever is unseen?"""

from itertools import takewhile

from ..engine import Flip, Move, PickUp, State
from ..engine.positions.placing import conceivable_moves
from ..engine.rules.decide import after_move

MOST_OWN_MOVES = 4
MOST_POSITIONS = 3000  # to look at for one answer
LONGEST_MISHAP = 5  # moves
SeatedMoves = list[tuple[int, Move]]


class TooLarge(Exception):
    """The search gave up, so nothing is proved either way."""


class Endgame:
    """The others may hold any unseen cards and make any move, and every flip may turn up any of them."""

    def __init__(self, view: State) -> None:
        self._view = view
        self._seat = view.next_seat
        self._positions_left = MOST_POSITIONS

    def only_line(self) -> list[Move] | None:
        """The shortest certain way out, with the most stubborn replies. None unless each own move is the only one."""
        state = self._view
        line = []
        enough = (n for n in range(1, MOST_OWN_MOVES + 1) if self.is_won(state, n))
        moves = next(enough, 0)
        while moves:
            if state.next_seat == self._seat:
                winning = self.winning_moves(state, moves)
                if len(winning) != 1 and not isinstance(winning[0], Flip):
                    return None
                move = winning[0]
                moves -= 1
            else:
                move = self._stubborn_reply(state, moves)
            line.append(move)
            state = after_move(state, move)
        return line or None

    def mishap(self, move: Move) -> SeatedMoves | None:
        """The shortest way in which the move can end with the mover taking the pile, or somebody else going out."""
        found = (self._mishap(self._view, move, length) for length in range(1, LONGEST_MISHAP + 1))
        return next(filter(None, found), None)

    def winning_moves(self, state: State, moves: int) -> list[Move]:
        own = conceivable_moves(state)
        winning = [move for move in own if self.is_won(after_move(state, move), moves - 1)]
        if len(winning) < len(own) and isinstance(own[0], Flip):
            return []  # a flip is no choice, so every card that it may turn up has to win
        return winning

    def is_won(self, state: State, moves: int) -> bool:
        """Whether the mover goes out next for certain, with at most this many more moves of their own."""
        if len(state.out) > len(self._view.out):
            return state.out[-1] == self._seat
        own = state.seats[self._seat]
        fewest_needed = len(set(own.hand)) + len(set(own.face_up)) + len(own.slop)
        if state.options.wild_joins:
            fewest_needed -= 2  # a wild can go with another card, both from the hand and from the face-up cards
        if not moves or moves < fewest_needed:
            return False
        self._count_a_position()
        if state.next_seat == self._seat:
            return bool(self.winning_moves(state, moves))
        # A high card is the likeliest to stop the mover, so it is tried first.
        return all(self.is_won(after_move(state, move), moves) for move in reversed(conceivable_moves(state)))

    def _mishap(self, state: State, move: Move, length: int) -> SeatedMoves | None:
        """The others' cards and the flips fall badly, but the mover makes the best of every choice."""
        seat = state.next_seat
        after = after_move(state, move)
        if len(after.out) > len(state.out):
            return None if seat == self._seat else [(seat, move)]
        if len(after.seats[self._seat].hand) > len(state.seats[self._seat].hand):
            return [(seat, move)]
        rules_out_hidden_cards = (
            isinstance(move, PickUp) and None in state.seats[seat].hand
        )  # which could be played later
        if length == 1 or rules_out_hidden_cards:
            return None
        self._count_a_position()
        replies = conceivable_moves(after)
        endings = (self._mishap(after, reply, length - 1) for reply in replies)
        if after.next_seat == self._seat and not isinstance(replies[0], Flip):
            every = list(takewhile(bool, endings))
            ending = max(filter(None, every), key=len) if len(every) == len(replies) else None
        else:
            ending = next(filter(None, endings), None)
        return ending and [(seat, move), *ending]

    def _count_a_position(self) -> None:
        if not self._positions_left:
            raise TooLarge
        self._positions_left -= 1

    def _stubborn_reply(self, state: State, moves: int) -> Move:
        """One after which the mover needs all these moves. A play comes before a pickup, and few cards before many."""
        stubborn = [one for one in conceivable_moves(state) if not self.is_won(after_move(state, one), moves - 1)]
        return min(stubborn, key=lambda one: (isinstance(one, PickUp), len(getattr(one, "cards", ()))))
