"""What one game's dashboard holds, in reading order. Importing this loads Altair."""

from collections.abc import Callable, Sequence

import polars as pl
from msgspec.structs import replace

from ...charting.figure import Figure
from ...charting.game.counts import KINDS, small_counts
from ...charting.game.flips import slop_flips
from ...charting.game.one_game import OneGame
from ...charting.game.pickups import pickups_by_player, pickups_by_top_card
from ...charting.game.pigs import pig_totals, pigs_by_round
from ...charting.game.pile import pile_by_turn, pile_sentence, pile_sizes
from ...charting.game.race import race, race_by_turn, race_sentence
from ...charting.game.story import tell_story
from ...charting.safe_text import safe_text
from ...charting.themes import THEMES
from ...charting.words import Words
from ...engine.rules.scoring import PRIZES
from ...language import Language
from ...log import Game
from ...stats import Season
from ...stats.filters import Filter
from ...stats.loading import read_season
from ..charts.blocks import chart_block
from .dashboard_views import Count, GameDashboard, GamePart, SeatResult, StoryLine

CHARTS = (pile_sizes, pickups_by_player, pigs_by_round, race, pig_totals, pickups_by_top_card, slop_flips)
# The charts that show a chosen round alone, and how each says what that round's rows show.
ALONG_TURNS = {"pile_sizes": pile_sentence, "race": race_sentence}


def season_of(game: Game) -> Season:
    """With the names that the log gives, since the board beside the charts has those."""
    return read_season(game, Filter(), use_aliases=False)


def game_dashboard(one: Game | Season, lang: Language, *, colours: Sequence[str] | None = None) -> GameDashboard:
    """`colours` are by seat. Without them, the players have those of the game's folder."""
    season = season_of(one) if isinstance(one, Game) else one
    words = Words(lang)
    game = OneGame(season, words, colours=colours)
    figures = [figure_of(game) for figure_of in CHARTS if _has_a_place(game, figure_of)]
    by_turn = [pile_by_turn(game), race_by_turn(game)] if game.is_long else []
    along_turns = by_turn or [figure for figure in figures if figure.name in ALONG_TURNS]
    *story, result = _story(game, round=None)
    about = season.games.row(0, named=True)
    return GameDashboard(
        themes=THEMES,
        title=about["title"] or ", ".join(game.players["player"]),
        club=season.roster.club.name or "",
        date=str(about["date"] or ""),
        simulated=about["source"] == "simulated",
        notes=_notes(game),
        result=result,
        seats=_seats(game),
        whole=GamePart(round=0, story=story, counts=_counts(game, small_counts(game)) if along_turns else []),
        rounds=_rounds(game, along_turns),
        blocks=[chart_block(figure, words, wide=figure.name in ALONG_TURNS) for figure in figures],
        by_turn=[chart_block(figure, words, wide=True) for figure in by_turn],
        counts_title=words("game_charts.counts"),
        count_heads=[words(f"game_charts.{kind}") for kind in KINDS],
    )


def _has_a_place(game: OneGame, figure_of: Callable[[OneGame], Figure]) -> bool:
    if figure_of is pig_totals:
        return game.results["round"].n_unique() > 1  # after one round they would repeat its pigs
    rows = game.results if figure_of is pigs_by_round else game.turns
    return not rows.is_empty()


def _notes(game: OneGame) -> list[str]:
    if not game.turns.is_empty():
        cut_short = _rounds_cut_short(game)
        return [game.words("game_charts.partly_recorded", n=len(cut_short))] if cut_short else []
    if game.season.games["totals_only"].any():
        return [game.words("game_charts.totals_only")]
    return [game.words("game_charts.no_moves_yet" if game.results.is_empty() else "game_charts.scores_only")]


def _rounds_cut_short(game: OneGame) -> set[int]:
    """Those whose result was declared before their moves had ended them."""
    gone_out = game.events("went_out").group_by("round").len()
    played_out = gone_out.filter(pl.col("len") >= len(PRIZES))
    return set(game.results.filter("declared")["round"]) - set(played_out["round"])


def _seats(game: OneGame) -> list[SeatResult]:
    has_pigs = not game.results.is_empty() or game.season.games["totals_only"].any()
    return [
        SeatResult(
            name=row["player"],
            label=safe_text(row["player"]),
            colour=row["colour"],
            pigs=row["pigs"] if has_pigs else None,
            won=bool(row["won"]),
        )
        for row in game.coloured(game.season.games.sort("seat")).iter_rows(named=True)
    ]


def _story(game: OneGame, *, round: int | None) -> list[StoryLine]:
    words = game.words
    return [
        StoryLine(topic=words(line.topic), text=line.sentence.say(words.lang), seq=line.seq, in_brief=line.in_brief)
        for line in tell_story(game.season, round)
    ]


def _rounds(game: OneGame, along_turns: list[Figure]) -> list[GamePart]:
    """Those that have a move or a result."""
    with_moves = set(game.turns["round"])
    counts = small_counts(game, "round")
    parts = []
    for round in sorted(with_moves | set(game.results["round"])):
        *story, standing = _story(game, round=round)
        standing.in_brief = round not in with_moves  # the game's own result has the first place on the screen
        part = GamePart(round=round, story=[*story, standing], counts=[])
        if round in with_moves:
            part.counts = _counts(game, counts.filter(round=round))
            for figure in along_turns:
                of_round = _with_sentence_of_round(figure, round)
                part.sentences[figure.name] = of_round.sentence.say(game.words.lang)
                part.headings[figure.name] = of_round.heading(game.words)
        parts.append(part)
    return parts


def _with_sentence_of_round(figure: Figure, round: int) -> Figure:
    frames = {name: rows.filter(round=round) for name, rows in figure.frames.items() if "round" in rows.columns}
    return replace(figure, sentence=ALONG_TURNS[figure.name](frames))


def _counts(game: OneGame, counts: pl.DataFrame) -> list[list[Count]]:
    found = {(seat, kind): Count(n, seq) for seat, kind, n, seq in counts["seat", "kind", "count", "seq"].rows()}
    return [[found.get((seat, kind), Count(0, None)) for kind in KINDS] for seat in game.players["seat"]]
