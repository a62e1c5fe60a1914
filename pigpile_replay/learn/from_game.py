"""Parts of a lesson file, made from a game or a position."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ..engine import Flip, State, legal_moves, seat_view
from ..engine import events as ev
from ..engine.cards import Cards, format_cards, seen
from ..engine.hindsight.unseen_cards import Hindsight
from ..engine.history.walk import walk
from ..engine.positions.notation import format_list, format_move, one_line
from ..engine.positions.write_text import check_move_due
from ..engine.rules.turns import follows_a_move, is_move, move_in, seat_to_act
from ..engine.state_fields import player_names
from ..engine.table import table_from
from ..language import LANGUAGES, Phrase, PigPileError, Text, in_every_language
from ..log import Game
from ..scenes.scenes import Scenes


def lesson_text(game: Game, first: int, last: int) -> str:
    return "\n".join([f"Title: {one_line(game.title or game.game_id)}", "", *stretch_rows(game, first, last), ""])


def stretch_rows(game: Game, first: int, last: int) -> list[str]:
    """Each move from `first` to `last` is a step, narrated by its notes or else by its caption."""
    builder = Scenes(game.events).builder
    hindsight = Hindsight(game.events, forgotten=0)
    texts = list(builder.texts)
    rows = [players_row(game.players)]
    moves = list(_moves(game, first, last))
    if not moves:
        raise PigPileError(Phrase("exercise.no_moves", first=first, last=last))
    previous_end = None
    for start, end in moves:
        events = game.events[start:end]
        before = hindsight.fill(game.state_at(game.events[start - 1].seq))
        after = hindsight.fill(game.state_at(events[-1].seq))
        if start != previous_end:  # such as a new round, so it takes a new table
            if previous_end is not None:
                rows.append("")
            rows.append(_position_row(_with_slop_hidden(before)))
            rows += said_rows("Say", in_every_language(Phrase("exercise.from_here")))
        previous_end = end

        move = move_in(events[0], table_from(game.state_at(before.seq)))
        assert move is not None
        drawn = _drawn(events, before, after)
        draws = f"; draws {format_cards(drawn)}" if drawn else ""
        rows.append(f"{one_line(game.players[before.next_seat])}: {format_move(move)}{draws}")

        notes = [note.text for note in game.notes if events[0].seq <= note.on <= events[-1].seq]
        if notes:
            rows += said_rows("Say", (" ".join(notes),))
        else:
            captions = [texts[scene.text] for scene in builder.scenes[start:end]]
            rows += said_rows(
                "Say", tuple(" ".join(in_one_language) for in_one_language in zip(*captions, strict=True))
            )
    return rows


def puzzle_rows(state: State) -> list[str]:
    """The position as its mover knows it, with a question that the coach grades."""
    check_move_due(state)
    seat = seat_to_act(state)
    view = seat_view(state, seat)
    moves = legal_moves(view)
    player = view.seats[seat].name
    if None in view.seats[seat].hand:
        raise PigPileError(Phrase("exercise.hand_unknown", player=player))
    if len(moves) < 2 or isinstance(moves[0], Flip):
        raise PigPileError(Phrase("exercise.no_choice", player=player))
    return [
        players_row(player_names(view)),
        _position_row(view),
        *said_rows("Ask", in_every_language(Phrase("exercise.find_best", player=player))),
        "Answer: coach",
        *said_rows("Hint", in_every_language(Phrase("coach.again_hint"))),
    ]


def players_row(players: Sequence[str]) -> str:
    return f"Players: {format_list(players)}"


def said_rows(key: str, text: Text) -> list[str]:
    """A line of a lesson file, with its translations under it."""
    keys = (key, *(f"  {lang}" for lang in LANGUAGES[1:]))
    return [f"{start}: {one_line(said)}" for start, said in zip(keys, text, strict=False)]


def _with_slop_hidden(state: State) -> State:
    return replace(state, seats=tuple(replace(seat, slop=(None,) * len(seat.slop)) for seat in state.seats))


def _position_row(state: State) -> str:
    return f"Position: {replace(state, perspective='all').to_text()}"


def _drawn(events: Sequence[ev.Event], before: State, after: State) -> Cards:
    """The cards that a move drew, as far as the log or hindsight shows them."""
    draws = [card for event in events if isinstance(event, ev.Drew) for card in event.cards]
    if None not in draws:
        return tuple(seen(draws))
    had = Counter(seen(before.seats[before.next_seat].hand))
    has = Counter(seen(after.seats[before.next_seat].hand))
    played = Counter(getattr(events[0], "cards", ()))
    gained = has - (had - played)
    return tuple(gained.elements()) if gained.total() <= len(draws) else ()


def _moves(game: Game, first: int, last: int) -> Iterator[tuple[int, int]]:
    """For each move, the indexes at which its events start and end."""
    start = None
    for index, step in enumerate(walk(game.events), 1):
        if follows_a_move(step.event, step.table):
            continue
        if start is not None:
            yield start, index
        is_move_in_play = is_move(step.event, step.table) and not step.table.choosing
        is_in_stretch = first <= step.event.seq <= last
        start = index if is_move_in_play and is_in_stretch else None
    if start is not None:
        yield start, len(game.events)
