"""How a seat plays in a rollout: as the network or as a simple bot, and now and then astray."""

from .compiling import called, inner
from .features import Work, list_choices
from .kernel import CHOOSE, KIND, PICK_UP, Sim, chance, choose, is_choosing
from .network import Network, favourite, think
from .simple_bots import EXPERT, simple_choice, simple_move


@called
def move_of(work: Work, network: Network, sim: Sim, seat: int, astray: bool) -> int:
    """The network's move, or any play if `astray`."""
    list_choices(work, sim, seat)
    if astray:
        move = work.moves[chance(sim, work.move_count)]
        return int(work.moves[0] if (move & KIND) == PICK_UP else move)
    if work.move_count > 1:
        think(work, network, sim, seat)
    return int(work.moves[favourite(work)])


@inner
def next_move(work: Work, network: Network, sim: Sim, style: int, astray: bool) -> int:
    if astray or style == EXPERT:
        return move_of(work, network, sim, sim.turn, astray)
    return simple_move(sim, style)


@called
def lay_face_up(work: Work, network: Network, sim: Sim, seat: int, style: int) -> None:
    if style != EXPERT:
        choose(sim, seat, simple_choice(sim.hand[seat], style))
    while is_choosing(sim, seat):
        choose(sim, seat, move_of(work, network, sim, seat, astray=False) - CHOOSE)
