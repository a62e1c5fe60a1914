"""A puzzle, and the exercise that sets it. Importing this compiles nothing."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..coach.results import Estimate
from ..engine.positions.notation import read_move
from ..engine.positions.read_text import position
from ..language import Language, say, usual_names
from ..learn.answers import graded_exercise, line_exercise, with_praise
from ..learn.exercises import Exercise
from ..learn.stage import stage_at

Theme = Literal["wash", "stick", "skip", "count"]
THEMES: tuple[Theme, ...] = get_args(Theme)
DIFFICULTIES = (1, 2, 3)
SHIPPED = Path(__file__).with_name("generated.jsonl")


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """With `estimates`, the coach found the answer. Without, it is exact: `line` goes out whatever the others hold."""

    position: str  # as its mover knows it
    theme: Theme
    difficulty: int
    line: tuple[str, ...]  # the moves in order, with the others' replies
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
        stage = stage_at(state)
        player = state.seats[state.next_seat].name
        if self.estimates:
            exercise = graded_exercise(stage, lang, self.estimates)
            ask = say("exercise.find_best", lang, player=player)
        else:
            line = [[read_move(move)] for move in self.line]
            exercise = line_exercise(stage, lang, line, otherwise=say("puzzle.not_certain", lang), notes=True)
            answer = " → ".join(part.solution for part in exercise.parts())
            exercise = with_praise(exercise, say("puzzle.certain", lang, answer=answer))
            ask = say("puzzle.go_out", lang, player=player, n=len(exercise.parts()))
        return replace(exercise, ask=ask, hint=say(f"puzzle.hint_{self.theme}", lang))


@cache
def shipped_puzzles() -> list[Puzzle]:
    return msgspec.json.Decoder(Puzzle).decode_lines(SHIPPED.read_bytes())


def origin_of(puzzles: Sequence[Puzzle], lang: Language) -> str:
    """A sentence on where they come from."""
    return say("puzzle.generated" if all(puzzle.simulated for puzzle in puzzles) else "puzzle.found_by_coach", lang)
