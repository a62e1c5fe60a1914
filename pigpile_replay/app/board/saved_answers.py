"""What a saved board answers at every address. The page only looks it up, and decides nothing about who sees what."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from ...coach.results import Outlook
from ...engine.events import Noted
from ...engine.players import TABLE_SIZES
from ...language import Text
from ...learn.syllabus import Translations
from ...log import Game
from ...scenes.builder import Scene
from ...scenes.imagined import ImaginedLines
from ...scenes.scenes import BoardPerspective, SceneList
from ..coach.views import GradedMove, ReviewView
from ..debrief.views import Debrief
from ..saved.screen import SavedAnswers
from .saved_charts import SavedCharts
from .visibility import asked_perspective, perspectives, readable_notes

EVERY_EYES = ["", "all", "hindsight", "onlooker", *map(str, range(max(TABLE_SIZES)))]


class ScenesByField(Struct):
    """Scenes compress far better a field at a time, and with each seq as the step from the last."""

    rest: SceneList
    # Without those that the board's first perspective has alike. For `card_moves`, how many each scene has.
    fields: dict[str, list[Any]]
    texts: list[int]  # indexes into the board's texts, each as the step from the last
    card_moves: list[list[Any]]  # those of all scenes, as four columns


class SavedReview(Struct):
    """One perspective's review, without what it shares with the others."""

    rest: ReviewView
    moves: list[int]  # indexes into the shared moves


class SavedReviews(Struct):
    """Each move and the outlook are held once, since gzip does not see repeats that lie so far apart."""

    moves: list[GradedMove]
    outlook: list[Outlook]
    views: list[SavedReview]  # for each of the view's perspectives


class BoardAnswer(Struct):
    """What the board shows at one address."""

    shown: int  # an index into the page's `scenes` and `reviews`
    perspectives: list[BoardPerspective]
    notes: list[int]  # indexes into the page's notes


class SavedBoard(SavedAnswers):
    scenes: list[ScenesByField]  # for each of the view's perspectives
    texts: list[Text]  # of all the perspectives
    reviews: SavedReviews | None
    debriefs: list[Debrief]  # for each of the view's perspectives, if there is a review
    lines: dict[int, ImaginedLines]  # by the seq of a move in the reviews
    lessons: dict[str, Translations]  # those that the scenes' "Why?" leads to, unless a site has them
    spoilers: bool  # where the switch stands when the page opens
    with_spoilers: dict[str, BoardAnswer]  # by the address's `eyes`
    without_spoilers: dict[str, BoardAnswer]
    charts: SavedCharts | None = None


def board_answers(
    game: Game,
    *,
    held: Sequence[BoardPerspective],
    notes: Sequence[Noted],
    opening: BoardPerspective,
    opening_spoilers: bool,
    spoilers: bool,
) -> dict[str, BoardAnswer]:
    """By the address's `eyes`, for one position of the spoilers switch. The page holds only `held` and `notes`."""
    allowed = perspectives(game, spoilers=spoilers)
    offered = [perspective for perspective in held if perspective in allowed] or list(held)
    switched_off = opening_spoilers and not spoilers
    answers = {}
    for eyes in EVERY_EYES:
        is_as_opened = not eyes and not switched_off
        perspective = opening if is_as_opened else asked_perspective(game, eyes, spoilers=spoilers)
        if perspective not in offered:
            perspective = offered[0]
        readable = {note.seq for note in readable_notes(game, perspective, spoilers=spoilers)}
        answers[eyes] = BoardAnswer(
            shown=held.index(perspective),
            perspectives=offered,
            notes=[index for index, note in enumerate(notes) if note.seq in readable],
        )
    return answers


def sharing_moves(reviews: Sequence[ReviewView]) -> SavedReviews:
    moves: list[GradedMove] = []
    places: dict[tuple[int, int], int] = {}  # a move differs between perspectives only in its place as a key moment
    views = []
    for review in reviews:
        for move in review.moves:
            if (move.seq, move.key) not in places:
                places[move.seq, move.key] = len(moves)
                moves.append(move)
        own = [places[move.seq, move.key] for move in review.moves]
        views.append(SavedReview(rest=replace(review, moves=[], outlook=[]), moves=own))
    return SavedReviews(moves=moves, outlook=reviews[0].outlook, views=views)


def sharing_scenes(lists: Sequence[SceneList]) -> tuple[list[ScenesByField], list[Text]]:
    """Perspectives differ in little but the cards, so what they share is held once. Gives their texts too."""
    places: dict[Text, int] = {}
    shared = [_by_field(whole, [places.setdefault(text, len(places)) for text in whole.texts]) for whole in lists]
    first, *others = shared
    for other in others:
        other.fields = {name: values for name, values in other.fields.items() if values != first.fields[name]}
    return shared, list(places)


def _by_field(whole: SceneList, texts: list[int]) -> ScenesByField:
    scenes = to_builtins(whole.scenes)
    fields = {field: [scene.get(field) for scene in scenes] for field in Scene.__struct_fields__}
    fields["seq"] = _steps(fields["seq"])
    fields["card_moves"] = [len(scene.card_moves) for scene in whole.scenes]
    card_moves = [move for scene in whole.scenes for move in scene.card_moves]
    columns = [list(column) for column in zip(*card_moves, strict=True)]
    rest = replace(whole, scenes=[], texts=[])
    return ScenesByField(rest=rest, fields=fields, texts=_steps(texts), card_moves=columns)


def _steps(numbers: Iterable[int]) -> list[int]:
    return [number - before for before, number in pairwise([0, *numbers])]
