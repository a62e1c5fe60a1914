"""Dealing the unseen cards, and playing the round on."""

from ..engine.cards import DECK, HOG_WILD
from .compiling import compiled, inner
from .features import Work
from .kernel import CHOOSE, FLIP, KIND, NOBODY, Array, Sim, chance, choose, is_choosing, make, one, pigs_won, seat_after
from .network import MEAN_PIGS, PIGS, Network, think
from .rollout_players import lay_face_up, next_move
from .simple_bots import EXPERT, STEADY

NO_MOVE = -1  # just play on
RESTLESS_AFTER = 250  # moves. Players then stray more, which ends a round that goes in circles
RESTLESS_STRAYING = 30  # percent
GIVE_UP_AFTER = 5000  # moves
DECK_SIZE = len(DECK)
# The columns of the sums. TAKES counts the rollouts in which the mover takes the pile, now or when play comes back.
MOVES_MADE = 0
TAKES = 1
SUMS = 2
# A step of a trail is a move, with its seat and what came of it in the bits above the bag. A flip's bag is its card.
SEAT_SHIFT = 56
SEAT_BITS = 7 << SEAT_SHIFT
TOOK = 1 << 59
WENT_OUT = 1 << 60
WENT_OUT_FIRST = 1 << 61
SIMPLE_SHARE, STRAYING, OWN_BEST, HORIZON = range(4)  # the fields of a `Company`


@inner
def _deal(sim: Sim, deck: Array, pool: Array, owners: Array, weights: Array, unseen_slop: Array) -> None:
    """Hands first, the most restricted cards before the others; then the Slop and the draw pile."""
    for n in range(len(owners)):
        total = 0
        for card in range(1, HOG_WILD + 1):
            total += weights[n, card] * pool[card]
        # An onlooker's record can contradict itself. Then any card will do.
        target = chance(sim, total) if total else 0
        card = 0
        while target >= 0:
            card += 1
            target -= pool[card] * (weights[n, card] if total else 1)
        pool[card] -= 1
        sim.hand[owners[n]] += one(card)
    size = 0
    for card in range(1, HOG_WILD + 1):
        for _ in range(pool[card]):
            place = chance(sim, size + 1)
            deck[size] = deck[place]
            deck[place] = card
            size += 1
    for seat in range(sim.size):
        for _ in range(unseen_slop[seat]):
            size -= 1
            sim.slop[seat] = (sim.slop[seat] << 4) | deck[size]


@inner
def _step(after: Sim, mover: int, move: int, next_in_slop: int, takes: bool) -> int:
    step = move | (mover << SEAT_SHIFT)
    if move == FLIP:
        step |= one(next_in_slop)
    if takes:
        step |= TOOK
    if mover == after.first_out:
        step |= WENT_OUT | WENT_OUT_FIRST
    if mover == after.second_out:
        step |= WENT_OUT
    return step


@inner
def _play_on(
    work: Work,
    network: Network,
    sim: Sim,
    deck: Array,
    styles: Array,
    company: Array,
    seat: int,
    move: int,
    sums: Array,
    trail: Array,
) -> float:
    """The seat's pigs. Past the horizon, the network's estimate at the seat's own turn stands for the rest.

    If `trail` has room, it gets the steps, and the rollout ends with them and tells nothing of pigs.
    """
    watching = move != NO_MOVE  # until play has come back to the seat, and left it again
    # The network knows nothing of a pen that runs short.
    pen_is_enough = sim.pen >= sim.size + 2
    horizon = company[HORIZON] if company[HORIZON] and pen_is_enough else GIVE_UP_AFTER
    if watching and (move & KIND) == CHOOSE:
        choose(sim, seat, move - CHOOSE)
        move = NO_MOVE
    moves = 0
    others_have_moved = False
    has_taken = False
    whole_round = not watching
    while sim.second_out == NOBODY and (whole_round or sim.first_out != seat):
        mover = sim.turn
        style = styles[sim.turn]
        if mover == seat and moves >= horizon and not watching:
            think(work, network, sim, seat)
            sums[MOVES_MADE] += moves
            return float(work.outputs[PIGS] + MEAN_PIGS)
        if moves or move == NO_MOVE:
            straying = 0 if mover == seat and company[OWN_BEST] else company[STRAYING]
            if moves > RESTLESS_AFTER:
                straying += RESTLESS_STRAYING
            move = next_move(work, network, sim, style, astray=chance(sim, 100) < straying)
        next_in_slop = sim.slop[mover] & 15
        takes = make(sim, deck, move)
        if watching:
            if mover != seat:
                others_have_moved = True
            else:
                if takes and not has_taken:
                    sums[TAKES] += 1
                    has_taken = True
                watching = not others_have_moved or sim.turn == seat
            if len(trail):
                trail[moves] = _step(sim, mover, move, next_in_slop, takes)
                if not watching or moves + 1 == len(trail):
                    return 0
        moves += 1
        if moves == GIVE_UP_AFTER and sim.second_out == NOBODY:  # never seen, but a hang would be worse
            if sim.first_out == NOBODY:
                sim.first_out = sim.turn
            sim.second_out = seat_after(sim, sim.first_out)
    sums[MOVES_MADE] += moves
    return pigs_won(sim, seat)


@compiled
def roll_out(
    sims: Array,
    unseen: Array,
    owners: Array,
    weights: Array,
    unseen_slop: Array,
    networks: Array,
    works: Array,
    company: Array,
    seat: int,
    moves: Array,
    seed: int,
    scratch: Array,
    pigs: Array,
    sums: Array,
    trails: Array,
) -> None:
    """Every move on the same deals. Fills `pigs` and `trails` by move and deal, and `sums` by move.

    `sims` holds the known position, and room for two more. For NO_MOVE, `pigs` has two bits for each seat's.
    """
    dealt = sims[1]
    sim = sims[2]
    luck = seed
    network = networks[0]
    work = works[0]
    deck = scratch[0]
    pool = scratch[1]
    styles = scratch[2]
    for deal in range(pigs.shape[1]):
        sims[1] = sims[0]
        dealt.luck = luck
        for card in range(len(unseen)):
            pool[card] = unseen[card]
        _deal(dealt, deck, pool, owners, weights, unseen_slop)
        for other in range(dealt.size):
            must_be_expert = other == seat and company[OWN_BEST] != 0
            is_simple = chance(dealt, 100) < company[SIMPLE_SHARE] and not must_be_expert
            styles[other] = STEADY + chance(dealt, 2) if is_simple else EXPERT
            choice_is_given = other == seat and moves[0] != NO_MOVE
            if is_choosing(dealt, other) and not choice_is_given:
                lay_face_up(work, network, dealt, other, styles[other])
        luck = dealt.luck ^ (deal + 1)  # so that the next deal does not repeat this one's straying
        for index in range(len(moves)):
            sims[2] = sims[1]
            move = moves[index]
            trail = trails[index, deal]
            pigs[index, deal] = _play_on(work, network, sim, deck, styles, company, seat, move, sums[index], trail)
            if move == NO_MOVE:
                pigs[index, deal] = 0
                for other in range(sim.size):
                    pigs[index, deal] += pigs_won(sim, other) << (2 * other)
