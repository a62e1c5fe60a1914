"""A player's worst moments as exercises."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..course.exercises import Examiner, Exercise
from ..course.lesson import Lesson
from ..course.stage import Stage
from ..course.syllabus import Translations
from ..engine import Move, State
from ..engine.events import FORMAT, GameStarted
from ..engine.from_position import events_from
from ..engine.notation import format_move, move_key
from ..language import LANGUAGES, Language, Phrase, PigPileError, say
from ..log import Game
from .possible_hands import hindsight_of, movers_view
from .results import SLIP, Decision, Estimate, Explained, Review

MOST_MOMENTS = 8


class Moment(Struct):
    game: str
    view: State
    decision: Decision


def game_lessons(game: Game, seat: int, review: Review, seq: int | None = None) -> list[Translations]:
    """Of the seat's worst moments, or of its one decision at `seq`."""
    chosen = [one for one in review.decisions if one.seat == seat and (one.is_fault if seq is None else one.seq == seq)]
    return lessons_of({game.players[seat]: moments_of(game, chosen)})


def lessons_of(moments: dict[str, list[Moment]]) -> list[Translations]:
    """A lesson for each player who has a moment."""
    if not any(moments.values()):
        raise PigPileError(Phrase("coach.no_faults", player=", ".join(moments) or "-"))
    return [_lesson(player, worst) for player, worst in moments.items() if worst]


def moments_of(game: Game, decisions: Sequence[Decision]) -> list[Moment]:
    name = (game.title or (game.path.stem if game.path else game.game_id)).encode(errors="replace").decode()
    hindsight = hindsight_of(game.events) if any(one.worked_out for one in decisions) else None
    worst = sorted(decisions, key=lambda one: -one.loss)[:MOST_MOMENTS]
    return [Moment(name, movers_view(game.ledger.table_at(one.seq - 1), one.seat, hindsight), one) for one in worst]


def _lesson(player: str, moments: Sequence[Moment]) -> Translations:
    worst = sorted(moments, key=lambda moment: -moment.decision.loss)[:MOST_MOMENTS]
    return {
        lang: Lesson(
            player, say("coach.again_title", lang, player=player), exercises=[_exercise(one, lang) for one in worst]
        )
        for lang in LANGUAGES
    }


def _exercise(moment: Moment, lang: Language) -> Exercise:
    view, decision = moment.view, moment.decision
    players = tuple(seat.name for seat in view.seats)
    by_move = {move_key(one.move): one for one in decision.estimates}

    def estimate(move: Move) -> Estimate:
        return by_move[move_key(format_move(move))]

    def good(move: Move, _events: object) -> bool:
        return decision.best.value - estimate(move).value < SLIP / 2

    def comment(move: Move, right: bool) -> str:
        figures = {"value": estimate(move).value, "best": decision.best.value}
        why = Explained(estimate(move), players, decision.seat)
        return say("coach.again_right" if right else "coach.again_wrong", lang, why=why, **figures).strip()

    stage = Stage(events_from(view, GameStarted(seq=0, format=FORMAT, game_id="lesson", players=players)))
    exercise = Examiner(stage, lang, decision.seat).move(good, comment)
    about = {"round": decision.round, "game": moment.game, "player": players[decision.seat]}
    ask = say(
        "coach.again_ask" if decision.is_fault else "coach.again_best", lang, played=decision.played.named, **about
    )
    notice = [say("coach.worked_out_note", lang)] * decision.worked_out
    return replace(exercise, ask=" ".join([ask, *notice]), hint=say("coach.again_hint", lang))
