"""Each screen as a picture or plain HTML, which a saved notebook shows where the widget cannot run."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from ..charting.still import still_chart
from ..engine.positions.picture import position_picture
from ..engine.positions.read_text import position
from ..language import LANGUAGES, Language, say
from ..scenes.colours import table_colours
from .board.screen import GameScreen
from .charts.views import Dashboard, DashboardView
from .coach.views import ReviewView
from .core.screen import ProblemView, Screen
from .games.screen import GamesView
from .learn.views import LearnView
from .live.screen import LiveScreen
from .puzzle.screen import PuzzlesScreen
from .saved_pages import game_name
from .still_parts import CHART_BYTES, MOST_ROWS, as_text, dashboard_parts, final_totals, game_picture, image, table, tag
from .teach.board_editor import EditorScreen

Still = dict[str, str]  # by MIME type


def still_of(screen: Screen, seq: int) -> Still:
    """`seq` is the moment that a board is at."""
    lang = screen.lang
    if isinstance(screen, GameScreen):
        if screen.game.totals_only:
            return _page([tag("h3", game_name(screen.game)), *final_totals(screen.game.state, lang, screen.spoilers)])
        return _board(screen, seq)
    if isinstance(screen, LiveScreen):  # a hand that is on screen now may be under the cover by the time it is read
        state = screen.writer.game().ledger.table.to_state("onlooker")
        seats = tuple(replace(seat, hand=(None,) * len(seat.hand)) for seat in state.seats)
        return {"image/svg+xml": position_picture(replace(state, seats=seats), lang)}
    if isinstance(screen, EditorScreen) and not screen.view().problem:
        return {"image/svg+xml": position_picture(screen.state, lang)}
    if isinstance(screen, PuzzlesScreen) and screen.puzzles:
        first = screen.puzzles[0].exercise(lang)
        picture = position_picture(position(first.position, first.table.players), lang)
        heading = tag("h3", say("teach.puzzles_title", lang))
        return _page([heading, tag("p", first.ask), image("image/svg+xml", picture, first.ask), _needs_kernel(lang)])
    match view := screen.view():
        case DashboardView(charts=Dashboard() as charts):
            return _page(dashboard_parts(charts, lang))
        case GamesView():
            rows = [[row.title or row.file, ", ".join(row.players), row.date] for row in [*view.unfinished, *view.rows]]
            return _page([tag("h3", say("ui.go_games", lang)), table([], rows), _needs_kernel(lang)])
        case LearnView():
            titles = "".join(tag("li", lesson[lang].title) for lesson in view.lessons[:MOST_ROWS])
            return _page([tag("h3", say("learn.learn", lang)), f"<ol>{titles}</ol>", _needs_kernel(lang)])
        case ProblemView():
            return _page([tag("p", view.problem[LANGUAGES.index(lang)])])
    return _page([_needs_kernel(lang)])


def still_of_hidden_results(lang: Language) -> Still:
    return _page([tag("p", say("ui.hidden", lang))])


def still_of_chart(spec: dict[str, object], lang: Language) -> Still:
    picture = still_chart(spec, CHART_BYTES)
    return dict([picture]) if picture else _page([_needs_kernel(lang)])


def board_picture(screen: GameScreen, seq: int, anonymous: bool = False) -> str:
    game = screen.game
    caption = "" if anonymous else screen.caption(seq)
    colours = table_colours(game.players, screen.writer.path)
    return game_picture(game, screen.perspective, seq, screen.lang, colours, caption, anonymous)


def _board(screen: GameScreen, seq: int) -> Still:
    view = screen.view()
    lang = screen.lang
    picture = board_picture(screen, seq)
    language = LANGUAGES.index(lang)
    panel = screen.query.get("panel")
    more = []
    if view.moment:
        more.append(tag("p", say("moments.row_of", lang, row=view.moment.row, rows=view.moment.rows)))
        columns = (view.moment.columns or [])[:MOST_ROWS]
        if columns:
            # As running text, since a frame has more columns than a page has room for.
            cells = (f"{tag('b', label[language])}&nbsp;{as_text(value)}" for label, value in columns)
            more.append(f"<p>{' · '.join(cells)}</p>")
    if panel == "charts" and view.charts and view.charts_current:
        more += dashboard_parts(view.charts, lang)
    if panel == "coach" and view.review and screen.spoilers:
        more += _key_moments(view.review, screen.game.players, lang)
    return _page([image("image/svg+xml", picture, view.name), *more]) if more else {"image/svg+xml": picture}


def _key_moments(review: ReviewView, players: Sequence[str], lang: Language) -> Iterator[str]:
    worst = sorted((move for move in review.moves if move.key), key=lambda move: (move.seat, move.key))
    heads = ["seq", *(say(key, lang) for key in ("charts.player", "moments.pigs_lost", "moments.coach_says"))]
    rows = [
        [str(move.seq), players[move.seat], f"{move.loss:.2f}", move.reason[LANGUAGES.index(lang)]] for move in worst
    ]
    yield table(heads, rows) if rows else ""


def _needs_kernel(lang: Language) -> str:
    return tag("p", say("moments.needs_kernel", lang))


def _page(parts: Iterable[str]) -> Still:
    return {"text/html": f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'}
