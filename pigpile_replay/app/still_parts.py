"""The pictures and plain HTML from which still forms are made, in a notebook and in a saved page."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from msgspec.structs import replace

from ..charting.safe_text import safe_text
from ..charting.still import still_chart
from ..engine import State
from ..engine.hindsight.unseen_cards import Hindsight
from ..engine.positions.picture import position_picture
from ..engine.positions.write_text import LETTERS
from ..language import Language, say
from ..log import Game
from ..scenes.scenes import BoardPerspective
from .charts.views import ChartBlock, Dashboard

CHART_BYTES = 380_000  # for all of a screen's charts; the whole stays under 500 KB
LONGEST_TEXT = 300
MOST_ROWS = 60


def game_picture(
    game: Game,
    perspective: BoardPerspective,
    seq: int,
    lang: Language,
    colours: Mapping[str, str],
    caption: str,
    anonymous: bool,
) -> str:
    """The table at `seq` as SVG, with no card that is hidden from `perspective`."""
    if perspective == "hindsight":
        state = Hindsight(game.events).fill(game.state_at(seq))
    else:
        state = game.ledger.table_at(seq).to_state(perspective)
    labels = {"simulated": game.source == "simulated", "worked_out": perspective == "hindsight"}
    words = " · ".join(say(f"ui.{label}", lang) for label, holds in labels.items() if holds)
    return position_picture(with_letters(state) if anonymous else state, lang, colours, caption, words)


def with_letters(state: State) -> State:
    """With letters in place of the players' names."""
    return replace(state, seats=tuple(replace(seat, name=LETTERS[n]) for n, seat in enumerate(state.seats)))


def final_totals(state: State, lang: Language, spoilers: bool) -> Iterator[str]:
    yield tag("p", say("games.only_totals", lang))
    if spoilers:
        rows = [[seat.name, str(seat.pigs)] for seat in sorted(state.seats, key=lambda seat: -seat.pigs)]
        yield table([say("ui.column_players", lang), say("games.role_pigs", lang)], rows)


def image(kind: str, data: str, words: str) -> str:
    """As `img`, since GitHub and an untrusted notebook drop SVG that stands in the HTML itself."""
    encoded = b64encode(data.encode()).decode() if kind == "image/svg+xml" else data
    return f'<img src="data:{kind};base64,{encoded}" alt="{as_text(words)}" style="max-width: 100%; height: auto">'


def dashboard_parts(board: Dashboard, lang: Language) -> Iterator[str]:
    yield tag("h3", f"{board.title} ({say('ui.simulated', lang)})" if board.simulated else board.title)
    yield from (tag("p", note) for note in [*filter(None, [board.scope]), *board.notes, *board.problems[:1]])
    yield from (f"<p>{tag('b', line.label)} {as_text(line.value)}</p>" for line in board.story)
    yield table([tile.label for tile in board.tiles], [[tile.value for tile in board.tiles]])
    room = CHART_BYTES
    charts_left = sum(isinstance(block, ChartBlock) for block in board.blocks)
    for block in board.blocks:
        if not isinstance(block, ChartBlock):
            yield tag("h4", block.title)
            yield table(block.heads, [[" ".join(cell) for cell in row.cells] for row in block.rows])
            continue
        # The first are the largest, so each may take a double share of what is left.
        picture = still_chart(block.spec, min(room, 2 * room // charts_left))
        if picture:
            yield f"<p>{(drawn := image(*picture, block.spec['title']['text']))}</p>"
            room -= len(drawn)
        charts_left -= 1


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    def line(kind: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(tag(kind, cell) for cell in cells)}</tr>" if cells else ""

    body = "".join(line("td", row) for row in rows[:MOST_ROWS]) + line("td", ["…"] * (len(rows) > MOST_ROWS))
    whole = f'<table style="margin-left: 0; table-layout: auto">{line("th", heads)}{body}</table>'
    return f'<div style="overflow-x: auto">{whole}</div>'


def tag(name: str, words: str) -> str:
    return f"<{name}>{as_text(words)}</{name}>"


def as_text(words: str) -> str:
    return escape(safe_text(words[:LONGEST_TEXT] + "…" * (len(words) > LONGEST_TEXT)))
