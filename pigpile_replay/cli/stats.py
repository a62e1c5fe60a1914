"""`pigpile stats`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..files import LogError
from ..files.disk import write_export
from ..language import Language, Phrase, Speakable, say
from .common import BAD_INPUT, PATH, command, complain, tell, tell_csv, tell_json, tell_table
from .logs import logs_named

if TYPE_CHECKING:
    from ..stats import Season

ENDINGS = (".csv", ".parquet", ".xlsx", ".html", ".png", ".svg", ".txt")


@command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
@click.option("--json", "as_json", is_flag=True)
@click.option("--csv", "as_csv", is_flag=True)
@click.option("--source", type=click.Choice(["all", "real", "simulated", "played", "recorded", "lesson"]))
@click.option("--forks", is_flag=True)
@click.option("--lessons", is_flag=True)
@click.option("--since", metavar="DATE")
@click.option("--until", metavar="DATE")
@click.option("--player", multiple=True, metavar="NAME")
@click.option("--season", "named", metavar="NAME")
@click.option("--out", type=PATH)
def stats(
    paths: tuple[Path, ...],
    as_json: bool,
    as_csv: bool,
    source: str | None,
    forks: bool,
    lessons: bool,
    since: str | None,
    until: str | None,
    player: tuple[str, ...],
    named: str | None,
    out: Path | None,
    lang: Language,
) -> None:
    from ..stats.export import for_csv
    from ..stats.filters import Filter
    from ..stats.loading import read_season, unreadable
    from ..stats.standings import TOTALS

    if as_json and as_csv:
        raise click.UsageError(say("cli.not_both", lang, one="--json", other="--csv"))
    if out is not None and out.suffix.lower() not in ENDINGS:
        raise LogError(out, None, Phrase("log.bad_ending", allowed=", ".join(ENDINGS)))
    logs_named(paths)
    wanted = Filter(source=source, forks=forks, lessons=lessons, since=since, until=until, season=named)
    season = read_season(paths, wanted)
    if player:
        season = season.filter(player=list(player))
    season = season.for_standings
    tell_caveats(season, season.notices(), lang)
    totals = season.standings().select("player", *TOTALS, "rank", "rating", "rating_low", "rating_high")
    if as_json:
        tell_json({"games": len(season), "players": totals.to_dicts()})
    elif as_csv:
        tell_csv(for_csv(totals.lazy()).collect().write_csv(float_precision=2))
    else:
        _tell_standings(season, lang)
    if out:
        for path in _write(season, out, lang):
            complain(say("cli.wrote", lang, path=path))
    if unreadable(season):
        sys.exit(BAD_INPUT)


def tell_caveats(season: "Season", left_out: Sequence[Speakable], lang: Language) -> None:
    for problem in season.problems:
        complain(problem.explain(lang))
    for notice in (*left_out, *season.roster.doubts):
        complain(notice.say(lang))
    if any(doubt.kind in ("game", "versions", "copies") for doubt in season.roster.doubts):
        complain(say("library.how_to_settle", lang))


def _tell_standings(season: "Season", lang: Language) -> None:
    from ..stats import wording as words

    table = season.standings()
    figures = [name for name in words.shown_figures(season) if name != "rating"]
    has_moves = table["pickups"].sum() or table["washes"].sum()
    if has_moves:
        figures += ["pickups", "cards_picked_up", "washes"]
    rows = [[say(f"charts.{name}", lang) for name in ("rank", "player", *figures, "rating")]]
    for row in table.to_dicts():
        rating = "–" if row["rating"] is None else f"{row['rating']:.1f} ±{row['rating_high'] - row['rating']:.1f}"
        place = f"{words.rank(row)} {words.movement(row)}".strip()
        rows.append([place, row["player"], *(words.figure(row, name) for name in figures), rating])
    tell(" · ".join([words.season_title(season, lang), *words.season_scope(season, lang)]))
    tell_table(rows, numbers_from=2)
    tell(words.ranking_rule(season, lang))


def _write(season: "Season", out: Path, lang: Language) -> list[Path]:
    from ..render import post

    if out.suffix.lower() in post.ENDINGS:
        return [post.Post(season, lang).save(out)]
    if out.suffix.lower() != ".html":
        return season.export(out)
    from ..app.board.saved_page import game_report
    from ..app.saved.page import page_of
    from ..app.season.dashboard import season_dashboard
    from ..app.season.saved_page import saved_season

    is_one_log = len(season) == 1 and len(season.roster.logs) == 1
    if is_one_log and season.wanted.player is None:
        (game,) = season
        report = game_report(game, lang=lang, colours=season.roster.colours)
    else:
        report = saved_season(lambda language: season_dashboard(season, language), lang)
    return [write_export(out, page_of(report))]
