"""Rebuild logs/: `make logs`. Every game but the teaching example is simulated."""

import sys
from pathlib import Path

from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.engine import events as ev
from pigpile_replay.engine.events import encode
from pigpile_replay.engine.history.perspectives import events_seen_by

BOTS = {"철수": "steady", "영희": "steady", "민수": "lowest", "Ada": "steady", "Ben": "lowest", "Cleo": "random"}
NAMES = list(BOTS)
TABLES = [[0, 1, 2, 3], [0, 1, 2], [1, 2, 3, 4], [0, 1, 2, 3, 4], [0, 3, 4], [0, 1, 2, 3, 4, 5]]
TABLES += [[2, 3, 4, 5], [0, 1, 4, 5], [0, 1, 2, 3, 5], [1, 2, 5], [0, 1, 3, 4], [0, 1, 2, 3]]
OTHER_OPTIONS = 11
UNSEEN = 12


def simulated(number: int) -> tuple[str, bytes]:
    players = [NAMES[index] for index in TABLES[number - 1]]
    rules = {"hand_size": 3, "draw": "refill", "wild_joins": True} if number == OTHER_OPTIONS else None
    game = pp.simulate(players, seed=number, bots=[BOTS[name] for name in players], rules=rules)
    events = events_seen_by(game.events, "onlooker" if number == UNSEEN else "all")
    kind = {OTHER_OPTIONS: "other options", UNSEEN: "unseen cards"}.get(number)
    title = f"Sample game {number}" + (f": {kind}" if kind else "")
    # The dates are made up, a week apart, so that form over time and the date filter have something to show.
    day = f"2026-{1 + (number - 1) // 4:02d}-{2 + (number - 1) % 4 * 7:02d}T19:00:00+09:00"
    events[0] = replace(events[0], game_id=f"sample-{number}", title=title, started_at=day)
    return f"simulated-{number:02d}.jsonl", encode(events)


def teaching_example() -> tuple[str, bytes]:
    deals = [
        ((5, 9, 2), (2, 3, 3, 6, 10, 11, 12)),
        ((1, 7, 4), (2, 5, 6, 7, 9, 12, 13)),
        ((13, 6, 3), (1, 2, 4, 7, 8, 9, 10)),
    ]
    about = {"game_id": "teaching-example", "title": "The teaching example", "source": "lesson"}
    events = [
        ev.GameStarted(seq=0, format=1, players=tuple(NAMES[:3]), rules={}, **about),
        ev.RoundStarted(seq=1, round=1, dealer=0),
        *(ev.Dealt(seq=2 + seat, seat=seat, slop=slop, hand=hand) for seat, (slop, hand) in enumerate(deals)),
    ]
    state = None
    for event in events:
        state = pp.evolve(state, event)
    moves = [pp.Choose(cards) for cards in ((10, 11, 12), (9, 12, 13), (7, 9, 10))]
    draw_pile = iter([7, 11, 12])
    for move in moves + [pp.Play(cards) for cards in ((3, 3), (5,), (8,), (1,))]:
        for event in pp.decide(state, move, draw_pile):
            events.append(event)
            state = pp.evolve(state, event)
    return "teaching-example.jsonl", encode(events)


def main(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, data in [teaching_example(), *map(simulated, range(1, len(TABLES) + 1))]:
        (folder / name).write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
