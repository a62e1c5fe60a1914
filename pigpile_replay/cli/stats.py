"""`pigpile stats`."""

import sys
from pathlib import Path

import click

from ..files.disk import write_export
from ..language import Language, say
from .common import BAD_INPUT, PATH, command, complain, tell, tell_json, tell_table
from .logs import logs_named


@command()
@click.argument("paths", nargs=-1, required=True, type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@click.option(
    "--source",
    type=click.Choice(["all", "real", "simulated", "played", "recorded", "lesson"]),
    help="Default: the real games, if there are any.",
)
@click.option("--forks", is_flag=True, help="Count forks too.")
@click.option("--lessons", is_flag=True, help="Count lessons too.")
@click.option("--out", type=PATH, help="Also write the frames (.xlsx, .csv, .parquet) or a report (.html).")
def stats(
    paths: tuple[Path, ...],
    as_json: bool,
    as_csv: bool,
    source: str | None,
    forks: bool,
    lessons: bool,
    out: Path | None,
    lang: Language,
) -> None:
    """Print the standings."""
    from ..stats.export import for_csv
    from ..stats.filters import Filter
    from ..stats.loading import read_season
    from ..stats.standings import TOTALS

    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv, not both.")
    logs_named(paths)
    season = read_season(paths, Filter(source=source, forks=forks, lessons=lessons))
    for problem in season.problems:
        complain(problem.explain(lang))
    for notice in season.notices():
        complain(notice.say(lang))
    totals = season.standings().select("player", *TOTALS)
    if len(season) == 1:  # one game reads best in the order of its seats
        totals = season.games.select("player").join(totals, on="player", maintain_order="left")
    if as_json:
        tell_json({"games": len(season), "players": totals.to_dicts()})
    elif as_csv:
        tell(for_csv(totals.lazy()).collect().write_csv().rstrip("\n"))
    else:
        heads = [say(f"charts.{column}", lang) for column in totals.columns]
        tell_table([heads, *([str(value) for value in row] for row in totals.rows())], numbers_from=1)
    if out is not None:
        if out.suffix.lower() == ".html":
            from ..app.game_dashboard import game_dashboard
            from ..app.saved_pages import report_page
            from ..app.season_dashboard import season_dashboard

            charts = (game_dashboard if len(season) == 1 else season_dashboard)(season, lang)
            written = [write_export(out, report_page(charts, lang))]
        else:
            written = season.export(out)
        for path in written:
            complain(say("cli.wrote", lang, path=path))
    if any(getattr(problem.cause, "key", None) != "log.torn" for problem in season.problems):
        sys.exit(BAD_INPUT)
