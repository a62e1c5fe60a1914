"""A puzzle as it is stored. Importing this compiles nothing."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from ..coach.lines import Line
from ..coach.results import Estimate
from ..engine.positions.read_text import position
from ..language import Language, say, usual_names
from ..learn.exercises import Exercise
from .setting import coached_exercise, exact_exercise

Theme = Literal["wash", "stick", "skip", "count", "reverse", "plan"]
THEMES: tuple[Theme, ...] = get_args(Theme)
DIFFICULTIES = (1, 2, 3)
SHIPPED = Path(__file__).with_name("generated.jsonl")


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """With `estimates`, the coach found the answer. Without, it is exact: `line` goes out whatever the others hold."""

    position: str  # as its mover knows it
    theme: Theme
    difficulty: int
    line: tuple[str, ...]  # the moves in order, with the others' replies
    wrong: tuple[tuple[Line, ...], ...]  # for each own move of `line`, what comes of each other move
    game_id: str
    round: int
    seq: int  # of the move that was made there
    estimates: tuple[Estimate, ...] = ()
    players: tuple[str, ...] = ()  # none if the game was between bots

    @property
    def id(self) -> str:
        return hashlib.sha256(self.position.encode()).hexdigest()[:10]

    @property
    def simulated(self) -> bool:
        return not self.players

    def to_dict(self) -> dict[str, object]:
        return {
            "id": self.id,
            "theme": self.theme,
            "difficulty": self.difficulty,
            "position": self.position,
            "answer": list(self.line),
            "exact": not self.estimates,
            "game_id": self.game_id,
            "seq": self.seq,
        }

    def exercise(self, lang: Language) -> Exercise:
        size = len(position(self.position).seats)
        state = position(self.position, self.players or usual_names(lang)[:size])
        if self.estimates:
            exercise = coached_exercise(state, self.estimates, self.wrong[0], lang)
        else:
            exercise = exact_exercise(state, self.line, self.wrong, lang)
        if self.theme == "count":
            exercise.hint = say("puzzle.hint_count", lang, hint=exercise.hint)
        return exercise


@cache
def shipped_puzzles() -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(SHIPPED.read_bytes())


def origin_of(puzzles: Sequence[Puzzle], lang: Language) -> str:
    """A sentence on where they come from."""
    return say("puzzle.generated" if all(puzzle.simulated for puzzle in puzzles) else "puzzle.found_by_coach", lang)
