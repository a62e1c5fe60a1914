"""Endless exercises, drawn from simulated positions."""

from collections.abc import Iterator
from random import Random
from typing import Literal, get_args

from msgspec.structs import replace

from ..bots.chance import pick, shuffled
from ..bots.dealer import play_out
from ..bots.policies import lowest
from ..engine import Move, Play, State, decide, legal_moves, seat_view
from ..engine.cards import Named
from ..engine.events import FORMAT, GameStarted
from ..language import LANGUAGES, Language, Phrase
from .examiner import Examiner, anything, brings
from .exercises import Exercise
from .script import USUAL_PLAYERS
from .stage import set_stage, setting_of

Topic = Literal["playing", "washing", "turns", "table_cards", "scoring"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
_MORE_PLAYERS: dict[Language, list[str]] = {"en": ["Jiwoo", "Minjun"], "ko": ["지우", "민준"]}
_LARGEST_HAND = 6
# What a wrong answer counts against, unless it breaks a rule of its own.
_RULE_PRACTISED: dict[Topic, int] = {"playing": 6, "washing": 10, "turns": 5, "table_cards": 14, "scoring": 17}


def practice(topic: Topic, seed: int) -> dict[Language, Exercise]:
    state, move = next(_candidates(topic, Random(seed)))
    return {lang: _exercise(topic, state, move, lang) for lang in LANGUAGES}


def _candidates(topic: Topic, rng: Random) -> Iterator[tuple[State, Move]]:
    while True:
        players = tuple("ABCDE"[: pick([3, 4, 5], rng)])
        seed = int(rng.random() * 2**40)
        header = GameStarted(seq=0, format=FORMAT, game_id="", players=players, rules={"rounds": 1}, seed=seed)
        game = play_out(header, [lowest] * len(players))
        for event in shuffled(game.events, rng):
            state = game.table_at(event.seq).to_state()
            if state.turn is None or state.bonus:
                continue
            if len(state.seats[state.turn].hand) > _LARGEST_HAND:
                continue
            for move in legal_moves(state):
                if _suits(topic, state, move):
                    yield state, move


def _suits(topic: Topic, state: State, move: Move) -> bool:
    mover = state.seats[state.next_seat]
    follows = {event.type for event in decide(state, move)}
    if topic == "scoring":
        return isinstance(move, Play) and "round_scored" in follows
    if topic == "turns":
        changes_order = bool(follows & {"skipped", "reversed", "washed"})
        return isinstance(move, Play) and changes_order and "went_out" not in follows
    if topic == "washing":
        return bool(mover.hand) and "washed" in follows and len(legal_moves(state)) > 2
    if topic == "table_cards":
        return not mover.hand and bool(mover.face_up) and bool(state.pile)
    has_card_too_low = any((card or 0) < (state.to_beat or 0) for card in mover.hand)
    return len(mover.hand) > 2 and has_card_too_low


def _exercise(topic: Topic, state: State, move: Move, lang: Language) -> Exercise:
    view = seat_view(state, state.next_seat)
    players = [*USUAL_PLAYERS[lang], *_MORE_PLAYERS[lang]][: len(view.seats)]
    examiner = Examiner(set_stage(players, setting_of(view)), lang)
    match topic:
        case "washing":
            exercise = examiner.move(brings("washed"))
        case "turns":
            exercise = examiner.who_is_next(move)
        case "scoring":
            exercise = examiner.pigs(move)
        case _:
            exercise = examiner.move(anything)
    ask = Phrase(f"exercise.ask_{topic}", player=players[view.next_seat], cards=Named(*getattr(move, "cards", ())))
    hint = Phrase(f"exercise.hint_{topic}")
    return replace(exercise, ask=ask.say(lang), hint=hint.say(lang), rules=(_RULE_PRACTISED[topic],))
