"""Each screen as a picture or plain HTML, which a saved notebook shows where the widget cannot run."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape

from msgspec.structs import replace

from ..charts.safe_text import safe_text
from ..charts.still import still_chart
from ..engine import State
from ..engine.hindsight import Hindsight
from ..engine.position_text import LETTERS
from ..engine.read_position import position
from ..language import LANGUAGES, Language, say
from ..scenes.colours import table_colours
from .editor import EditorScreen
from .game import GameScreen
from .games import GamesView
from .live import LiveScreen
from .position_picture import position_picture
from .puzzles import PuzzlesScreen
from .saved_pages import game_name
from .screen import ProblemView, Screen
from .views import ChartBlock, Dashboard, DashboardView, LearnView, ReviewView

Still = dict[str, str]  # by MIME type
CHART_BYTES = 380_000  # for all of a screen's charts; the whole stays under 500 KB
LONGEST_TEXT, MOST_ROWS = 300, 60


def still_of(screen: Screen, seq: int) -> Still:
    """`seq` is the moment that a board is at."""
    lang = screen.lang
    if isinstance(screen, GameScreen):
        return _final_totals(screen) if screen.game.totals_only else _board(screen, seq)
    if isinstance(screen, LiveScreen):  # a hand that is on screen now may be under the cover by the time it is read
        state = screen.writer.game().ledger.table.to_state("onlooker")
        seats = tuple(replace(seat, hand=(None,) * len(seat.hand)) for seat in state.seats)
        return {"image/svg+xml": position_picture(replace(state, seats=seats), lang)}
    if isinstance(screen, EditorScreen) and not screen.view().problem:
        return {"image/svg+xml": position_picture(screen.state, lang)}
    if isinstance(screen, PuzzlesScreen) and screen.puzzles:
        first = screen.puzzles[0].exercise(lang)
        picture = position_picture(position(first.position, first.table.players), lang)
        heading = _tag("h3", say("teach.puzzles_title", lang))
        return _page([heading, _tag("p", first.ask), image("image/svg+xml", picture, first.ask), _needs_kernel(lang)])
    match view := screen.view():
        case DashboardView(charts=Dashboard() as charts):
            return _page(_dashboard(charts, lang))
        case GamesView():
            rows = [[row.title or row.file, ", ".join(row.players), row.date] for row in [*view.unfinished, *view.rows]]
            return _page([_tag("h3", say("ui.go_games", lang)), _table([], rows), _needs_kernel(lang)])
        case LearnView():
            titles = "".join(_tag("li", lesson[lang].title) for lesson in view.lessons[:MOST_ROWS])
            return _page([_tag("h3", say("learn.learn", lang)), f"<ol>{titles}</ol>", _needs_kernel(lang)])
        case ProblemView():
            return _page([_tag("p", view.problem[LANGUAGES.index(lang)])])
    return _page([_needs_kernel(lang)])


def still_of_hidden_results(lang: Language) -> Still:
    return _page([_tag("p", say("ui.hidden", lang))])


def still_of_chart(spec: dict[str, object], lang: Language) -> Still:
    picture = still_chart(spec, CHART_BYTES)
    return dict([picture]) if picture else _page([_needs_kernel(lang)])


def image(kind: str, data: str, words: str) -> str:
    """As `img`, since GitHub and an untrusted notebook drop SVG that stands in the HTML itself."""
    encoded = b64encode(data.encode()).decode() if kind == "image/svg+xml" else data
    return f'<img src="data:{kind};base64,{encoded}" alt="{_text(words)}" style="max-width: 100%; height: auto">'


def board_picture(screen: GameScreen, seq: int, anonymous: bool = False) -> str:
    state, caption = _shown(screen, seq), "" if anonymous else screen.caption(seq)
    if anonymous:
        state = replace(state, seats=tuple(replace(seat, name=LETTERS[n]) for n, seat in enumerate(state.seats)))
    tags = {"simulated": screen.game.source == "simulated", "worked_out": screen.perspective == "hindsight"}
    words = " · ".join(say(f"ui.{tag}", screen.lang) for tag, holds in tags.items() if holds)
    return position_picture(state, screen.lang, table_colours(screen.game.players, screen.writer.path), caption, words)


def _final_totals(screen: GameScreen) -> Still:
    game, lang = screen.game, screen.lang
    rows = [[seat.name, str(seat.pigs)] for seat in sorted(game.state.seats, key=lambda seat: -seat.pigs)]
    totals = _table([say("ui.column_players", lang), say("manage.role_pigs", lang)], rows) if screen.spoilers else ""
    return _page([_tag("h3", game_name(game)), _tag("p", say("manage.only_totals", lang)), totals])


def _board(screen: GameScreen, seq: int) -> Still:
    view, lang, picture = screen.view(), screen.lang, board_picture(screen, seq)
    language, panel, more = LANGUAGES.index(lang), screen.query.get("panel"), []
    if view.moment:
        more.append(_tag("p", say("moments.row_of", lang, row=view.moment.row, rows=view.moment.rows)))
        if columns := (view.moment.columns or [])[:MOST_ROWS]:
            # As running text, since a frame has more columns than a page has room for.
            cells = (f"{_tag('b', label[language])}&nbsp;{_text(value)}" for label, value in columns)
            more.append(f"<p>{' · '.join(cells)}</p>")
    if panel == "charts" and view.charts and view.charts_current:
        more += _dashboard(view.charts, lang)
    if panel == "coach" and view.review and screen.spoilers:
        more += _key_moments(view.review, screen.game.players, lang)
    return _page([image("image/svg+xml", picture, view.name), *more]) if more else {"image/svg+xml": picture}


def _shown(screen: GameScreen, seq: int) -> State:
    game, perspective = screen.game, screen.perspective
    if perspective == "hindsight":
        return Hindsight(game.events).fill(game.state_at(seq))
    return game.ledger.table_at(seq).to_state(perspective)


def _key_moments(review: ReviewView, players: Sequence[str], lang: Language) -> Iterator[str]:
    worst = sorted((move for move in review.moves if move.key), key=lambda move: (move.seat, move.key))
    heads = ["seq", *(say(key, lang) for key in ("charts.player", "moments.pigs_lost", "moments.coach_says"))]
    rows = [
        [str(move.seq), players[move.seat], f"{move.loss:.2f}", move.reason[LANGUAGES.index(lang)]] for move in worst
    ]
    yield _table(heads, rows) if rows else ""


def _dashboard(board: Dashboard, lang: Language) -> Iterator[str]:
    yield _tag("h3", f"{board.title} ({say('ui.simulated', lang)})" if board.simulated else board.title)
    yield from (_tag("p", note) for note in [*filter(None, [board.scope]), *board.notes, *board.problems[:1]])
    yield from (f"<p>{_tag('b', line.label)} {_text(line.value)}</p>" for line in board.story)
    yield _table([tile.label for tile in board.tiles], [[tile.value for tile in board.tiles]])
    room, charts_left = CHART_BYTES, sum(isinstance(block, ChartBlock) for block in board.blocks)
    for block in board.blocks:
        if not isinstance(block, ChartBlock):
            yield _tag("h4", block.title)
            yield _table(block.heads, [[" ".join(cell) for cell in row.cells] for row in block.rows])
            continue
        # The first are the largest, so each may take a double share of what is left.
        if picture := still_chart(block.spec, min(room, 2 * room // charts_left)):
            yield f"<p>{(drawn := image(*picture, block.spec['title']['text']))}</p>"
            room -= len(drawn)
        charts_left -= 1


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(_tag(tag, cell) for cell in cells)}</tr>" if cells else ""

    body = "".join(line("td", row) for row in rows[:MOST_ROWS]) + line("td", ["…"] * (len(rows) > MOST_ROWS))
    table = f'<table style="margin-left: 0; table-layout: auto">{line("th", heads)}{body}</table>'
    return f'<div style="overflow-x: auto">{table}</div>'


def _needs_kernel(lang: Language) -> str:
    return _tag("p", say("moments.needs_kernel", lang))


def _page(parts: Iterable[str]) -> Still:
    return {"text/html": f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'}


def _tag(name: str, words: str) -> str:
    return f"<{name}>{_text(words)}</{name}>"


def _text(words: str) -> str:
    return escape(safe_text(words[:LONGEST_TEXT] + "…" * (len(words) > LONGEST_TEXT)))
