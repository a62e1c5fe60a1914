"""A game's board for a saved page, with the answer to every address. The page only looks them up."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from ...engine.events import Noted
from ...engine.players import TABLE_SIZES
from ...log import Game
from ...scenes.builder import Scene
from ...scenes.scenes import BoardPerspective, SceneList
from .visibility import asked_perspective, perspectives, readable_notes

EVERY_EYES = ["", "all", "hindsight", "onlooker", *map(str, range(TABLE_SIZES[-1]))]


class ScenesByField(Struct):
    """Scenes compress far better a field at a time, and with each seq as the step from the last."""

    rest: SceneList
    fields: dict[str, list[Any]]  # for `card_moves`, how many each scene has
    card_moves: list[list[Any]]  # those of all scenes, as four columns


class BoardAnswer(Struct):
    """What the board shows at one address."""

    shown: int  # an index into the page's `scenes` and `reviews`
    perspectives: list[BoardPerspective]
    notes: list[int]  # indexes into the page's notes


def board_answers(
    game: Game,
    held: Sequence[BoardPerspective],
    notes: Sequence[Noted],
    opening: BoardPerspective,
    opening_spoilers: bool,
    spoilers: bool,
) -> dict[str, BoardAnswer]:
    """By the address's `eyes`, for one position of the spoilers switch. The page holds only `held` and `notes`."""
    offered = [one for one in held if one in perspectives(game, spoilers)] or list(held)
    switched_off = opening_spoilers and not spoilers
    answers = {}
    for eyes in EVERY_EYES:
        perspective = asked_perspective(game, eyes, spoilers) if eyes or switched_off else opening
        if perspective not in offered:
            perspective = offered[0]
        readable = {note.seq for note in readable_notes(game, perspective, spoilers)}
        places = [place for place, note in enumerate(notes) if note.seq in readable]
        answers[eyes] = BoardAnswer(held.index(perspective), offered, places)
    return answers


def by_field(whole: SceneList) -> ScenesByField:
    scenes = to_builtins(whole.scenes)
    fields = {field: [scene.get(field) for scene in scenes] for field in Scene.__struct_fields__}
    fields["seq"] = [seq - before for before, seq in pairwise([0, *fields["seq"]])]
    fields["card_moves"] = [len(scene.card_moves) for scene in whole.scenes]
    columns = zip(*(move for scene in whole.scenes for move in scene.card_moves), strict=True)
    return ScenesByField(replace(whole, scenes=[]), fields, list(map(list, columns)))
