"""A list of moments as a saved screen, with each of its games held once."""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ...language import Language, Phrase, PigPileError, Text, in_every_language, say
from ...learn.syllabus import Translations
from ...render.stills import tag
from ...scenes.colours import table_colours
from ..core.addresses import moment_path
from ..core.messages import View
from ..saved.page import page_of
from ..saved.screen import SavedAnswers, SavedScreen
from .moments import Moments
from .saved_answers import SavedBoard
from .saved_page import MAX_BYTES, SavingGame
from .still import moment_parts
from .views import GameView, MomentView
from .visibility import asked_perspective, sees_all

MOST_MOMENTS = 5000
MOST_GAMES = 200
MOST_CELLS = 200_000
MOST_GAMES_WITH_EVERY_PERSPECTIVE = 6  # more would not stay under MAX_BYTES
LIST = "saved"


class ListedGame(Struct):
    view: GameView
    board: SavedBoard


class SavedRow(Struct, array_like=True):
    game: int  # an index into the list's games
    seq: int
    cells: list[str] | None  # None if the page hides some of that game's cards


class SavedMomentsView(View, tag="saved_moments"):
    """The page makes each row's `GameView` from this."""

    games: list[ListedGame]
    heads: list[Text]
    rows: list[SavedRow]
    lessons: dict[str, Translations]  # of all the games
    empty: Text  # what to say if there is no row


class SavedMoments(SavedAnswers):
    spoilers: bool  # where the switch stands when the page opens


def saved_moments(
    moments: Moments,
    *,
    row: int = 0,
    seq: int | None = None,
    eyes: str = "",
    spoilers: bool = True,
    anonymous: bool = False,
    other_names: Collection[str] = (),
    lang: Language | None = None,
) -> SavedScreen:
    """It opens at `row`, with the board at `seq` or else at that row's moment.

    Each game is held as its own page would hold it for `eyes`, which names a player and not a seat.
    An `anonymous` page has no column that is headed by a player, under the name in a log or any of `other_names`.
    """
    _check_size(moments)
    if not len(moments):
        return _screen(_view([], [], []), [tag("p", say("moments.empty", lang or "en"))], lang, spoilers=spoilers)
    found = moments.every_moment()
    games = list({game.game_id: game for game, _ in found}.values())
    places = {game.game_id: place for place, game in enumerate(games)}
    names = {*other_names, *(name for game in games for name in game.players)}
    shown = moments.without_names(names) if anonymous else moments
    opening_game, row_seq = found[row]
    savings = [
        SavingGame(
            game=game,
            opening=asked_perspective(game, eyes, spoilers=spoilers),
            anonymous=anonymous,
            lang=lang,
            colours=table_colours(game.players, game.file),
            seq=(row_seq if seq is None else seq) if game is opening_game else None,
            spoilers=spoilers,
        )
        for game in games
    ]
    rows = []
    for number, (game, at) in enumerate(found):
        place = places[game.game_id]
        may_hold_cells = sees_all(savings[place].opening)
        rows.append(SavedRow(place, at, [cell for _, cell in shown.columns(number)] if may_hold_cells else None))
    heads = [head for head, _ in shown.columns(0)] if any(one.cells for one in rows) else []

    def screen_of(screens: list[SavedScreen]) -> SavedScreen:
        still = [*screens[rows[row].game].still, *_row_parts(heads, rows, row, lang or "en", spoilers=spoilers)]
        screen = _screen(_view(screens, heads, rows), still, lang, spoilers=spoilers)
        opening = {"panel": "moments"} | ({} if seq in (None, row_seq) else {"seq": str(seq)})
        return replace(screen, path=moment_path(LIST, row), opening=opening)

    if len(games) <= MOST_GAMES_WITH_EVERY_PERSPECTIVE:
        with_all = screen_of([saving.screen(saving.may_hold()) for saving in savings])
        if len(page_of(with_all)) < MAX_BYTES:
            return with_all
    return screen_of([saving.screen([saving.opening]) for saving in savings])


def _check_size(moments: Moments) -> None:
    """Before any game is read."""
    games = moments.frame["game_id"].n_unique()
    if len(moments) > MOST_MOMENTS or games > MOST_GAMES:
        values = {"n": len(moments), "games": games, "most": MOST_MOMENTS, "most_games": MOST_GAMES}
        raise PigPileError(Phrase("saved.too_many_to_save", rows=MOST_GAMES, **values))
    cells = len(moments) * moments.frame.width
    if cells > MOST_CELLS:
        raise PigPileError(Phrase("saved.too_wide_to_save", n=cells, most=MOST_CELLS))


def _view(screens: Sequence[SavedScreen], heads: list[Text], rows: list[SavedRow]) -> SavedMomentsView:
    view = SavedMomentsView([], heads, rows, lessons={}, empty=in_every_language(Phrase("moments.empty")))
    for screen in screens:
        assert isinstance(screen.view, GameView)
        assert isinstance(screen.answers, SavedBoard)
        view.lessons |= screen.answers.lessons
        view.games.append(ListedGame(screen.view, replace(screen.answers, lessons={})))
    return view


def _screen(view: SavedMomentsView, still: list[str], lang: Language | None, *, spoilers: bool) -> SavedScreen:
    title = say("moments.found", lang or "en", n=len(view.rows))
    return SavedScreen(
        title=title, view=view, answers=SavedMoments(spoilers), still=still, lang=lang, is_one_line=not view.rows
    )


def _row_parts(heads: list[Text], rows: list[SavedRow], row: int, lang: Language, *, spoilers: bool) -> Iterator[str]:
    cells = rows[row].cells
    columns = list(zip(heads, cells, strict=True)) if cells and spoilers else None
    return moment_parts(MomentView(row=row + 1, rows=len(rows), columns=columns), lang)
