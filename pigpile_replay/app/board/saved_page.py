"""One game's board as a saved page."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from msgspec.structs import replace

from ...coach.results import Decision, Review, key_moments
from ...engine.events import Noted
from ...engine.hindsight.unseen_cards import has_unseen_cards
from ...language import LANGUAGES, Language, say
from ...learn.syllabus import Translations, course_lesson
from ...log import Game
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
from .saved_answers import BoardAnswer, SavedBoard, board_answers, by_field, sharing_moves
from .views import GameView
from .visibility import note_view, perspectives, sees_all, usual_perspective

MAX_BYTES = 500_000
ROOM_FOR_MORE = 0.7 * MAX_BYTES  # a page that is larger with one perspective cannot hold them all
MOVES_WITH_LINES = (60, 24, 8)  # a page holds the lines of the first of these that it has room for


def replay_page(
    game: Game,
    perspective: BoardPerspective | None = None,
    *,
    anonymous: bool = False,
    lang: Language | None = None,
    colours: Mapping[str, str] | None = None,
    review: Review | None = None,
    seq: int | None = None,
    spoilers: bool = True,
    at_debrief: bool = False,
) -> bytes:
    """With a seat's or an onlooker's perspective, the page holds nothing that is hidden from it.

    With any other it holds them all. Without one, it takes the one that the game's board opens in. It opens at `seq`,
    or with a review and spoilers `at_debrief`.
    """
    if perspective is None:
        perspective = usual_perspective(game, spoilers=spoilers)
    replay = _SavedReplay(
        game=game,
        opening=perspective,
        anonymous=anonymous,
        lang=lang,
        colours=None if anonymous else colours,
        review=review,
        seq=seq,
        spoilers=spoilers,
        at_debrief=at_debrief and spoilers and review is not None,
    )
    held, page = _with_most_perspectives(replay)
    if not review or len(page) >= MAX_BYTES:
        return page
    # The coach's lines get only the room that is left.
    for moves in MOVES_WITH_LINES:
        with_lines = replay.page(held, moves_with_lines=moves)
        if len(with_lines) < MAX_BYTES:
            return with_lines
    return page


def _with_most_perspectives(replay: "_SavedReplay") -> tuple[list[BoardPerspective], bytes]:
    """A very long game gives up the other perspectives to stay small enough to send."""
    with_one = replay.page([replay.opening])
    if sees_all(replay.opening) and len(with_one) <= ROOM_FOR_MORE:
        every = perspectives(replay.game)
        with_all = replay.page(every)
        if len(with_all) < MAX_BYTES:
            return every, with_all
    return [replay.opening], with_one


@dataclass(frozen=True, kw_only=True)
class _SavedReplay:
    game: Game
    opening: BoardPerspective
    anonymous: bool
    lang: Language | None
    colours: Mapping[str, str] | None
    review: Review | None
    seq: int | None
    spoilers: bool
    at_debrief: bool

    @property
    def name(self) -> str:
        return "" if self.anonymous else game_name(self.game)

    @property
    def notes(self) -> list[Noted]:
        """A note may name any card or player."""
        may_hold_notes = sees_all(self.opening) and not self.anonymous
        return self.game.notes if may_hold_notes else []

    def page(self, held: list[BoardPerspective], moves_with_lines: int = 0) -> bytes:
        events = without_names(self.game.events) if self.anonymous else self.game.events
        scenes = [Scenes(events, perspective, self.colours) for perspective in held]
        first = scenes[0]
        players = first.started.players
        lines = lines_of(self.game, self._worth_lines(held)[:moves_with_lines], players)
        reviews = None
        if self.review:
            views = [review_view(self.review, players, perspective, with_lines=lines) for perspective in held]
            reviews = sharing_moves(views)
        answers = SavedBoard(
            scenes=[by_field(one.pack()) for one in scenes],
            reviews=reviews,
            debriefs=[self._debrief(one, with_lines=lines) for one in scenes] if self.review else [],
            at_debrief=self.at_debrief,
            lines=lines,
            lessons=_lessons_behind(first),
            spoilers=self.spoilers,
            with_spoilers=self._answers(held, spoilers=True),
            without_spoilers=self._answers(held, spoilers=False),
        )
        view = GameView(
            name=self.name,
            scenes=replace(answers.scenes[0].rest, texts=[]),  # the page puts the chosen perspective's in their place
            tail=None,
            opening_seq=first.opening_seq() if self.seq is None else self.seq,
            perspectives=held,
            notes=[note_view(note) for note in self.notes],
            has_unseen_cards=sees_all(self.opening) and has_unseen_cards(events),
            is_fork=self.game.header.forked_from is not None,
            review_percent=100 if self.review else 0,
        )
        title = self.name or say("ui.pig_pile", self.lang or "en")
        by_eyes = answers.with_spoilers if self.spoilers else answers.without_spoilers
        opening_scenes = scenes[by_eyes[""].shown]
        still = self._still(title, opening_scenes, view.opening_seq)
        if self.at_debrief:
            debrief = answers.debriefs[by_eyes[""].shown]
            still = chain(debrief_parts(debrief, None, self.lang or "en"), still)
        return page_of(SavedScreen(title=title, view=view, answers=answers, still=list(still), lang=self.lang))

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
