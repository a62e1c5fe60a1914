"""What a board's still form shows under its picture."""

from collections.abc import Iterator, Sequence

from ...language import LANGUAGES, Language, say
from ...render.stills import MOST_ROWS, as_text, table, tag
from ..coach.views import ReviewView
from .views import MomentView


def moment_parts(moment: MomentView, lang: Language) -> Iterator[str]:
    yield tag("p", say("moments.row_of", lang, row=moment.row, rows=moment.rows))
    if not moment.columns:
        return
    # As running text, since a frame has more columns than a page has room for.
    language = LANGUAGES.index(lang)
    cells = [f"{tag('b', label[language])}&nbsp;{as_text(value)}" for label, value in moment.columns[:MOST_ROWS]]
    yield f"<p>{' · '.join(cells)}</p>"


def key_moments_table(review: ReviewView, players: Sequence[str], lang: Language) -> str:
    """Empty if the coach found none."""
    key_moves = [move for move in review.moves if move.key]
    if not key_moves:
        return ""
    key_moves.sort(key=lambda move: (move.seat, move.key))
    language = LANGUAGES.index(lang)
    words = ("charts.player", "imagined.compared_played", "imagined.compared_better", "moments.pigs_lost")
    heads = ["seq", *(say(key, lang) for key in words), say("moments.coach_says", lang)]
    rows = []
    for move in key_moves:
        played, other = move.compared
        better = other.name[language] if other.role == "better" else ""
        moves = [played.name[language], better]
        rows.append([str(move.seq), players[move.seat], *moves, f"{move.loss:.2f}", move.reason[language]])
    return table(heads, rows)
