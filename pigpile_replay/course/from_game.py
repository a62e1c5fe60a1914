"""A stretch of a recorded game, with its notes, as a lesson file to edit."""

from collections.abc import Iterator

from ..engine import State
from ..engine import events as ev
from ..engine.cards import format_cards, seen
from ..engine.notation import format_list, format_move, one_line
from ..engine.options import changed_options
from ..engine.table import table_from
from ..engine.turns import follows_a_move, is_move, move_in
from ..engine.walk import walk
from ..language import LANGUAGES, Phrase, PigPileError
from ..log import Game
from ..scenes.scenes import Scenes


def lesson_text(game: Game, first: int, last: int) -> str:
    """Each move from `first` to `last` is a step, narrated by its notes or else by its caption."""
    builder = Scenes(game.events).builder
    texts, lines = list(builder.texts), []
    moves = list(_moves(game, first, last))
    if not moves:
        raise PigPileError(Phrase("course.no_moves", first=first, last=last))
    for number, (start, end) in enumerate(moves):
        before, events = game.state_at(game.events[start - 1].seq), game.events[start:end]
        if not number or moves[number - 1][1] != start:
            lines += ["", *_table(before), *_say(tuple(Phrase("course.from_here").say(lang) for lang in LANGUAGES))]
        move = move_in(events[0], table_from(before))
        assert move is not None
        drawn = seen(card for event in events if isinstance(event, ev.Drew) for card in event.cards)
        draws = f"; draws {format_cards(drawn)}" if drawn else ""
        lines.append(f"{one_line(game.players[before.next_seat])}: {format_move(move)}{draws}")
        notes = [note.text for note in game.notes if events[0].seq <= note.on <= events[-1].seq]
        captions = zip(*(texts[scene.text] for scene in builder.scenes[start:end]), strict=True)
        lines += _say((" ".join(notes),) if notes else tuple(" ".join(said) for said in captions))
    head = [f"Title: {one_line(game.title or game.game_id)}", f"Players: {format_list(game.players)}"]
    return "\n".join([*head, *lines, ""])


def _moves(game: Game, first: int, last: int) -> Iterator[tuple[int, int]]:
    """For each move, the indexes at which its events start and end."""
    start = None
    for index, step in enumerate(walk(game.events), 1):
        if not follows_a_move(step.event, step.table):
            if start is not None:
                yield start, index
            wanted = is_move(step.event, step.table) and not step.table.choosing and first <= step.event.seq <= last
            start = index if wanted else None
    if start is not None:
        yield start, len(game.events)


def _table(state: State) -> list[str]:
    names = [one_line(seat.name) for seat in state.seats]
    about = [
        f"pile {format_cards(state.pile) or '-'}",
        f"draw pile {state.draw_pile}",
        f"turn {names[state.next_seat]}",
    ]
    about += ["anticlockwise"] * (state.direction < 0) + changed_options(state.options)
    lines = [f"Table: {'; '.join(about)}"]
    for name, seat in zip(names, state.seats, strict=True):
        zones = (seat.hand, seat.face_up, (None,) * len(seat.slop))
        lines.append(f"{name}: holds {' / '.join(format_cards(zone) or '-' for zone in zones)}")
    return lines


def _say(text: tuple[str, ...]) -> list[str]:
    return [f"{key}: {one_line(said)}" for key, said in zip(("Say", *LANGUAGES[1:]), text, strict=False)]
