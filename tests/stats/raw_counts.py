"""What the insights count, taken from a game's events in plain Python."""

from collections import defaultdict

from pigpile_replay.engine.history.results import seats_are_known
from pigpile_replay.stats.batch import format_options

MOVES = ("face_up_chosen", "played", "flipped", "picked_up")
OUTCOMES = ("pickups", "piles_taken", "washes", "causes")  # each is a list


def about(game, seat):
    day = game.header.started_at
    return {
        "game_id": game.game_id,
        "seat": seat,
        "table_size": len(game.players),
        "options": format_options(game.options),
        "month": day[:7] if day else None,
    }


def moves_of(game):
    """A dictionary for each move, with the events that follow from it."""
    declared = {event.round for event in game.events if event.type == "round_declared"}
    moves = []
    before = None
    phase = None
    for event, state in game.steps():
        if event.type in MOVES and not before.due:
            seat = before.seats[event.seat]
            if not before.bonus:
                phase = "choosing" if before.choosing else "early" if before.draw_pile else "late"
            move = about(game, event.seat)
            move |= {"seq": event.seq, "round": before.round, "phase": phase, "top": before.top}
            move |= {"zone": "hand" if seat.hand else "face_up" if seat.face_up else "slop"}
            move |= {"from_dealer": (event.seat - before.dealer) % len(game.players), "pile": len(before.pile)}
            move |= {"bonus": before.bonus, "declared": before.round in declared}
            move |= {outcome: [] for outcome in OUTCOMES}
            moves.append(move)
        if event.type == "picked_up":
            moves[-1]["pickups"].append(len(event.cards) + len(event.face_up))
            moves[-1]["piles_taken"].append(len(event.cards))
        if event.type == "washed":
            moves[-1]["washes"].append(len(event.cards))
            moves[-1]["causes"].append(event.cause)
        before = state
    return moves


def turns_of(game):
    turns = []
    so_far = defaultdict(int)
    for move in moves_of(game):
        if move["phase"] == "choosing" or move["declared"]:
            continue
        if move["bonus"]:
            for outcome in OUTCOMES:
                turns[-1][outcome] += move[outcome]
        else:
            turns.append(move | {"turn": min(so_far[move["round"]] // 10 * 10 + 1, 151)})
            so_far[move["round"]] += 1
    return turns


def rounds_of(game):
    """A dictionary for each seat in each round. A game of totals has as many rounds at its mean."""
    size = len(game.players)
    turns = turns_of(game)
    rows = []
    face_up = {}
    dealer = None
    for event in game.events:
        if event.type == "round_started":
            dealer = event.dealer if seats_are_known(game.events) else None
            face_up = {}
        elif event.type == "dealt":
            face_up[event.seat] = set(event.face_up)
        elif event.type == "face_up_chosen":
            face_up[event.seat] = set(event.cards)
        elif event.type == "totals_declared":
            for seat, pigs in enumerate(event.pigs):
                row = about(game, seat) | {"round": None, "from_dealer": None, "late_pickups": None, "face_up": ()}
                row |= {"pigs": pigs / event.rounds, "above": (pigs - sum(event.pigs) / size) / event.rounds}
                rows += [row] * event.rounds
        elif event.type in ("round_scored", "round_declared"):
            has_moves = event.type == "round_scored"
            for seat, pigs in enumerate(event.pigs):
                own = [turn for turn in turns if (turn["round"], turn["seat"]) == (event.round, seat)]
                late = sum(len(turn["pickups"]) for turn in own if turn["phase"] == "late")
                row = about(game, seat) | {"round": event.round, "pigs": pigs, "above": pigs - sum(event.pigs) / size}
                row["from_dealer"] = None if dealer is None else (seat - dealer) % size
                row["late_pickups"] = min(late, 5) if has_moves else None
                row["face_up"] = face_up.get(seat, ()) if has_moves else ()
                rows.append(row)
    for row in rows:
        ahead = sum(pigs > game.pigs[row["seat"]] for pigs in game.pigs)
        row["place"] = ahead + 1 if game.finished else None
    return rows


def things_counted(games):
    """For each measure, a dictionary for each thing that it counts, whose mean `value` it is."""
    turns = [turn for game in games for turn in turns_of(game)]
    rounds = [row for game in games for row in rounds_of(game)]
    return {
        "pile_size": [turn | {"value": turn["pile"]} for turn in turns],
        "pickup_rate": [turn | {"value": bool(turn["pickups"])} for turn in turns],
        "pickup_size": [turn | {"value": size} for turn in turns for size in turn["pickups"]],
        "wash_rate": [turn | {"value": bool(turn["washes"])} for turn in turns],
        "wash_size": [turn | {"value": size} for turn in turns for size in turn["washes"]],
        "pigs": [row | {"value": row["pigs"]} for row in rounds],
        "pigs_above": [row | {"value": row["above"]} for row in rounds],
    }
