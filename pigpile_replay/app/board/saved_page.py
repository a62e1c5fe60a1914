"""One game as a saved screen: its board, with its notes, and if they are asked for its review and its dashboard."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from ...coach.results import Decision, Review, key_moments
from ...engine.events import Event, Noted, encode
from ...engine.hindsight.unseen_cards import has_unseen_cards
from ...language import LANGUAGES, Language, say
from ...learn.syllabus import Translations, course_lesson
from ...log import Game
from ...log.reader import parse
from ...render.game_stills import final_totals, game_picture
from ...render.stills import SVG, image, tag
from ...scenes.scenes import BoardPerspective, Scenes, without_names
from ..coach.lines import lines_of
from ..coach.review import review_view, shown_decisions
from ..debrief.still import debrief_parts
from ..debrief.telling import Telling
from ..debrief.views import Debrief
from ..games.name import game_name
from ..saved.page import page_of
from ..saved.screen import SavedScreen
from .dashboard_still import dashboard_parts
from .saved_answers import BoardAnswer, SavedBoard, board_answers, sharing_moves, sharing_scenes
from .saved_charts import by_column, dashboards_of
from .views import GameView
from .visibility import note_view, perspectives, sees_all, usual_perspective

MAX_BYTES = 500_000  # without charts
ROOM_FOR_MORE = 0.7 * MAX_BYTES  # a page that is larger with one perspective cannot hold them all
MOVES_WITH_LINES = (60, 24, 8)  # a page holds the lines of the first of these that it has room for
MOVES_WITH_LINES_IN_A_SITE = 24
Panel = Literal["debrief", "dashboard"]


def replay_page(game: Game, perspective: BoardPerspective | None = None, **options: Any) -> bytes:
    """`saved_game` as one file."""
    return page_of(saved_game(game, perspective, **options))


def game_report(game: Game, perspective: BoardPerspective | None = None, **options: Any) -> SavedScreen:
    """`saved_game`, opened at its dashboard. It has no notes, since a dashboard does not show them to its saver."""
    return saved_game(game, perspective, notes=False, charts=True, opens_at="dashboard", **options)


def saved_game(
    game: Game,
    perspective: BoardPerspective | None = None,
    *,
    anonymous: bool = False,
    lang: Language | None = None,
    colours: Mapping[str, str] | None = None,
    review: Review | None = None,
    seq: int | None = None,
    spoilers: bool = True,
    notes: bool = True,
    charts: bool = False,
    opens_at: Panel | None = None,
) -> SavedScreen:
    """With a seat's or an onlooker's perspective, the page holds nothing that is hidden from it.

    With any other it holds them all. Without one, it takes the one that the game's board opens in. Its board is at
    `seq`. It `opens_at` a debrief or a dashboard if it has one, and only with spoilers, since both tell the result.
    """
    saving = SavingGame(
        game=game,
        opening=usual_perspective(game, spoilers=spoilers) if perspective is None else perspective,
        anonymous=anonymous,
        lang=lang,
        colours=colours,
        review=review,
        seq=seq,
        spoilers=spoilers,
        with_notes=notes,
        at_debrief=opens_at == "debrief" and spoilers and review is not None,
    )
    screen = _fullest(saving)
    if not charts:
        return screen
    if opens_at != "dashboard" or not spoilers:
        return saving.with_charts(screen)
    return replace(saving.with_charts(screen, still="charts"), opening={"panel": "dashboard"})


def game_for_site(
    game: Game,
    *,
    path: str,
    lang: Language | None = None,
    notes: bool = False,
    review: Review | None = None,
    colours: Mapping[str, str] | None = None,
) -> SavedScreen:
    """With every perspective and its dashboard. The site has the lessons once, and drawing still charts is too slow."""
    saving = SavingGame(
        game=game,
        opening=usual_perspective(game),
        lang=lang,
        colours=colours,
        review=review,
        with_notes=notes,
        with_lessons=False,
        path=path,
    )
    screen = saving.screen(saving.may_hold(), MOVES_WITH_LINES_IN_A_SITE)
    return saving.with_charts(screen, still="words")


def _fullest(saving: "SavingGame") -> SavedScreen:
    """A very long game gives up the other perspectives to stay small enough to send.

    The coach's lines get only the room that is left.
    """
    held = [saving.opening]
    screen = saving.screen(held)
    size = len(page_of(screen))
    if sees_all(saving.opening) and size <= ROOM_FOR_MORE:
        with_all = saving.screen(saving.may_hold())
        if len(page_of(with_all)) < MAX_BYTES:
            held, screen = saving.may_hold(), with_all
    if not saving.review or size >= MAX_BYTES:
        return screen
    with_lines = (saving.screen(held, moves) for moves in MOVES_WITH_LINES)
    return next((one for one in with_lines if len(page_of(one)) < MAX_BYTES), screen)


@dataclass(frozen=True, kw_only=True)
class SavingGame:
    game: Game
    opening: BoardPerspective
    lang: Language | None
    anonymous: bool = False
    colours: Mapping[str, str] | None = None
    review: Review | None = None
    seq: int | None = None
    spoilers: bool = True
    with_notes: bool = True
    with_lessons: bool = True
    at_debrief: bool = False
    path: str = ""

    @property
    def name(self) -> str:
        return "" if self.anonymous else game_name(self.game)

    @property
    def notes(self) -> list[Noted]:
        """A note may name any card or player."""
        may_hold_notes = self.with_notes and sees_all(self.opening) and not self.anonymous
        return self.game.notes if may_hold_notes else []

    @cached_property
    def events(self) -> Sequence[Event]:
        return without_names(self.game.events) if self.anonymous else self.game.events

    def may_hold(self) -> list[BoardPerspective]:
        return perspectives(self.game) if sees_all(self.opening) else [self.opening]

    def screen(self, held: list[BoardPerspective], moves_with_lines: int = 0) -> SavedScreen:
        colours = None if self.anonymous else self.colours
        scenes = [Scenes(self.events, perspective, colours) for perspective in held]
        first = scenes[0]
        players = first.started.players
        lines = lines_of(self.game, self._worth_lines(held)[:moves_with_lines], players)
        reviews = None
        if self.review:
            views = [review_view(self.review, players, perspective, with_lines=lines) for perspective in held]
            reviews = sharing_moves(views)
        by_field, texts = sharing_scenes([one.pack() for one in scenes])
        answers = SavedBoard(
            scenes=by_field,
            texts=texts,
            reviews=reviews,
            debriefs=[self._debrief(one, with_lines=lines) for one in scenes] if self.review else [],
            lines=lines,
            lessons=_lessons_behind(first) if self.with_lessons else {},
            spoilers=self.spoilers,
            with_spoilers=self._answers(held, spoilers=True),
            without_spoilers=self._answers(held, spoilers=False),
        )
        view = GameView(
            name=self.name,
            scenes=by_field[0].rest,  # the page puts the chosen perspective's in their place
            tail=None,
            opening_seq=first.opening_seq() if self.seq is None else self.seq,
            perspectives=held,
            notes=[note_view(note) for note in self.notes],
            has_unseen_cards=sees_all(self.opening) and has_unseen_cards(self.events),
            is_fork=self.game.header.forked_from is not None,
            review_percent=100 if self.review else 0,
            path=self.path,
        )
        title = self.name or say("ui.pig_pile", self.lang or "en")
        shown = (answers.with_spoilers if self.spoilers else answers.without_spoilers)[""].shown
        still = list(self._still(title, scenes[shown], view.opening_seq))
        if self.at_debrief:
            still[:0] = debrief_parts(answers.debriefs[shown], None, self.lang or "en")
        return SavedScreen(
            title=title,
            view=view,
            answers=answers,
            still=still,
            lang=self.lang,
            path=self.path,
            opening={"panel": "debrief"} if self.at_debrief else {},
        )

    def with_charts(self, screen: SavedScreen, still: Literal["charts", "words"] | None = None) -> SavedScreen:
        """A dashboard has only what every player saw, so one serves for all perspectives.

        With `still`, it takes the board's place in the still form.
        """
        assert isinstance(screen.view, GameView)
        assert isinstance(screen.answers, SavedBoard)
        dashboards = dashboards_of(self._nameless() if self.anonymous else self.game, screen.view.scenes.colours)
        lang = self.lang or "en"
        parts: Iterable[str] = screen.still
        if still:
            parts = dashboard_parts(dashboards[lang], lang, pictures=still == "charts")
        answers = replace(screen.answers, charts=by_column(dashboards))
        title = dashboards[lang].title if still == "charts" else screen.title
        return replace(screen, title=title, answers=answers, still=list(parts), has_charts=True)

    def _nameless(self) -> Game:
        """It has no folder, and so no club. Under the game's own id, a click on a later chart would open it."""
        started, *others = self.events
        # A mark leads to its seq. So an empty note, which changes nothing, stands for each line that is not in force.
        lines: list[Event] = [Noted(seq=seq, on=0, text="") for seq in range(self.events[-1].seq + 1)]
        for event in [replace(started, game_id="anonymous"), *others]:
            lines[event.seq] = event
        return parse(encode(lines), Path("anonymous"))

    def _debrief(self, scenes: Scenes, with_lines: Container[int]) -> Debrief:
        telling = Telling(
            game=self.game,
            names=scenes.started.players,
            colours=scenes.colours,
            perspective=scenes.perspective,
            review=self.review,
            with_lines=with_lines,
        )
        return telling.debrief("done")

    def _worth_lines(self, held: list[BoardPerspective]) -> list[Decision]:
        """The key moments, and then the worst of the other faults."""
        if not self.review:
            return []
        keys = []
        faults = []
        for perspective in held:
            shown = shown_decisions(self.review, perspective)
            faults += [decision for decision in shown if decision.is_fault]
            for seat in range(len(self.game.players)):
                keys += key_moments(shown, seat)
        faults.sort(key=lambda decision: -decision.loss)
        by_seq = {decision.seq: decision for decision in keys + faults}
        return list(by_seq.values())

    def _answers(self, held: list[BoardPerspective], *, spoilers: bool) -> dict[str, BoardAnswer]:
        return board_answers(
            self.game,
            held=held,
            notes=self.notes,
            opening=self.opening,
            opening_spoilers=self.spoilers,
            spoilers=spoilers,
        )

    def _still(self, title: str, scenes: Scenes, seq: int) -> Iterator[str]:
        """The moment and the perspective that the page opens in, and nothing later."""
        lang = self.lang or "en"
        yield tag("h3", title)
        if self.game.totals_only:
            yield from final_totals(self.game, lang, spoilers=self.spoilers, anonymous=self.anonymous)
            return
        seqs = [scene.seq for scene in scenes.builder.scenes]
        shown_seq = max((one for one in seqs if one <= seq), default=seqs[0])
        caption = scenes.caption(shown_seq)[LANGUAGES.index(lang)]
        picture = game_picture(
            self.game,
            perspective=scenes.perspective,
            seq=shown_seq,
            lang=lang,
            colours=scenes.colours,
            caption=caption,
            anonymous=self.anonymous,
        )
        yield image(SVG, picture, say("table.table", lang))
        yield tag("p", caption)  # on a phone, the picture's own is too small to read


def _lessons_behind(scenes: Scenes) -> dict[str, Translations]:
    """The lessons that explain what happens in these scenes."""
    reasons = [scene.why for scene in scenes.builder.scenes if scene.why]
    names = sorted({lesson for _, lesson in reasons})
    return {name: course_lesson(name) for name in names}
