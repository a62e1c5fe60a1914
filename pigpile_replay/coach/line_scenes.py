"""Lines as scenes that a page can step through. Importing this compiles nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..engine import State
from ..engine import events as ev
from ..engine.positions.from_position import events_from
from ..engine.positions.notation import read_move
from ..engine.state_fields import player_names
from ..engine.table import Table
from ..language import Phrase, Speakable, Text, in_every_language
from ..scenes.builder import Scene, SceneBuilder
from ..scenes.captions import TurnPart, announcement, clause, sentence
from ..scenes.imagined import (
    Certainty,
    ComparedMove,
    ImaginedLine,
    ImaginedLines,
    ImaginedStep,
    Role,
    compared_move,
)
from ..scenes.scenes import Scenes, SceneTail
from .line_words import Explained
from .lines import Explanation, Line, Step, imagine
from .results import Decision


def imagined_lines(
    view: State, lines: Sequence[tuple[Role, Line]], reason: Speakable, *, with_shares: bool = True
) -> ImaginedLines:
    """`view` is that of the seat whose move starts the lines, and its names are used.

    `with_shares` ends each line with how often its move leads to its outcome, as a percentage.
    """
    seat = lines[0][1].steps[0].seat
    names = player_names(view)
    opening = events_from(view, ev.GameStarted(seq=0, format=ev.FORMAT, game_id="", players=names))
    stages = [Scenes(opening, seat) for _ in lines]  # each line moves the cards, and a copy costs more than a new one
    table = stages[0].pack()
    shown = []
    for (role, line), stage in zip(lines, stages, strict=True):
        scenes, steps = _played_out(stage.builder, view, line, first_seq=len(opening))
        shown.append(
            ImaginedLine(
                move=_compared(role, line),
                scenes=SceneTail(since=(len(table.scenes), 0), scenes=scenes, texts=[]),
                steps=steps,
                share=_share(line, names) if with_shares else None,
            )
        )
    bare_table = replace(table, scenes=[_cards_only(scene) for scene in table.scenes], texts=[])
    return ImaginedLines(table=bare_table, seat=seat, reason=in_every_language(reason), lines=shown)


def advice_lines(view: State, why: Explanation) -> ImaginedLines:
    """Of the best move that is due, and of another."""
    return imagined_lines(view, [("best", why.better), ("other", why.worse)], Explained(why, player_names(view)))


def decision_lines(view: State, decision: Decision) -> ImaginedLines:
    """Of the move that was made, and of the one that the coach sets against it. `view` is its player's."""
    return imagined_lines(view, _lines_of(decision), decision.why(player_names(view)))


def compared_moves(decision: Decision) -> list[ComparedMove]:
    """The first moves of `decision_lines`."""
    return [_compared(role, line) for role, line in _lines_of(decision)]


def _lines_of(decision: Decision) -> list[tuple[Role, Line]]:
    why = decision.best.why
    assert why
    if decision.is_fault:
        return [("fault", why.worse), ("better", why.better)]
    if decision.verdict == "fine" and decision.played.move != decision.best.move:
        return [("played", why.worse), ("best", why.better)]
    return [("best" if decision.verdict == "best" else "played", why.better), ("other", why.worse)]


def _compared(role: Role, line: Line) -> ComparedMove:
    return compared_move(role, read_move(line.move), line.steps[0].seat)


def _played_out(
    builder: SceneBuilder, view: State, line: Line, first_seq: int
) -> tuple[list[Scene], list[ImaginedStep]]:
    """`builder` stands at the view's table."""
    scenes: list[Scene] = []
    steps: list[ImaginedStep] = []
    for step, events in zip(line.steps, imagine(view, line), strict=True):
        certainty = _certainty(step, builder.table) if steps else None
        parts = []
        for event in events:
            said = clause(event, builder.table)
            if said is not None:
                parts.append(TurnPart(said, by_stand_in=False))
            builder.add(replace(event, seq=first_seq + len(scenes)))
            scenes.append(_cards_only(builder.scenes[-1]))
        players = builder.table.players
        if parts:
            caption = sentence(players[step.seat], tuple(parts), tuple(players[seat] for seat in step.skipped))
        else:
            caption = in_every_language(announcement(events[-1], builder.table))
        steps.append(ImaginedStep(scenes[-1].seq, caption, certainty))
    return scenes, steps


def _certainty(step: Step, before: Table) -> Certainty | None:
    if step.forced:
        return "forced"
    holding = before.holdings[step.seat]
    has_hidden_cards = holding.unseen > 0 or holding.zone() == "slop"
    return "guessed" if has_hidden_cards and not step.known else None


def _share(line: Line, players: Sequence[str]) -> Text | None:
    if not line.outcome:
        return None
    mover = line.steps[0].seat
    does = Phrase(f"line.does_{line.outcome.kind}")
    when = Phrase("line.by_own_turn" if line.outcome.seat == mover else "line.before_turn", player=players[mover])
    player = players[line.outcome.seat]
    return in_every_language(Phrase("imagined.share", player=player, does=does, when=when, share=line.share))


def _cards_only(scene: Scene) -> Scene:
    """Without its words, since the steps have their own, and a saved page holds many lines."""
    return Scene(scene.seq, scene.kind, text=0, facts=scene.facts, card_moves=scene.card_moves, seat=scene.seat)
