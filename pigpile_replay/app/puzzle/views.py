"""The puzzles as plain data, for their screen and for a saved page."""

from msgspec import Struct, field

from ...puzzle.puzzle import Theme
from ..core.messages import View
from ..learn.views import Pupils


class PuzzleCard(Struct):
    id: str
    theme: Theme
    difficulty: int


class PuzzlesView(View, tag="puzzles"):
    puzzles: list[PuzzleCard]
    themes: tuple[Theme, ...]
    simulated: bool
    pupils: Pupils
    searched: int | None = None  # percent, where they are being looked for
    players: list[str] = field(default_factory=list)
