"""A game as a picture of one moment, or as its totals if it has nothing else."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from ..engine import State
from ..engine.hindsight.unseen_cards import Hindsight
from ..engine.positions.picture import position_picture
from ..engine.positions.write_text import LETTERS
from ..language import Language, say
from ..log import Game
from ..scenes.scenes import BoardPerspective
from .stills import table, tag


def game_picture(
    game: Game,
    *,
    perspective: BoardPerspective,
    seq: int,
    lang: Language,
    colours: Mapping[str, str],
    caption: str,
    anonymous: bool,
) -> str:
    """The table at `seq` as SVG, with no card that is hidden from `perspective`."""
    labels = []
    if game.source == "simulated":
        labels.append(say("ui.simulated", lang))
    if perspective == "hindsight":
        state = Hindsight(game.events).fill(game.state_at(seq))
        labels.append(say("ui.worked_out", lang))
    else:
        state = game.ledger.table_at(seq).to_state(perspective)
    if anonymous:
        state = _with_letters(state)
    return position_picture(state, lang, colours=colours, caption=caption, tags=" · ".join(labels))


def final_totals(game: Game, lang: Language, *, spoilers: bool, anonymous: bool = False) -> Iterator[str]:
    yield tag("p", say("games.only_totals", lang))
    if not spoilers:
        return
    state = _with_letters(game.state) if anonymous else game.state
    ranked = sorted(state.seats, key=lambda seat: -seat.pigs)
    heads = [say("ui.column_players", lang), say("games.role_pigs", lang)]
    yield table(heads, [[seat.name, str(seat.pigs)] for seat in ranked])


def _with_letters(state: State) -> State:
    """With letters in place of the players' names."""
    seats = tuple(replace(seat, name=LETTERS[number]) for number, seat in enumerate(state.seats))
    return replace(state, seats=seats)
