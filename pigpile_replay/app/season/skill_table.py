"""The table of results, luck and decisions, with its intervals drawn in it."""

from ...charting.players import colours_of
from ...coach.skill import FEWEST_GAMES, PARTS, reviewed_seats, skill
from ...language import Language, say
from ...stats import Season
from ...stats.figures import among, regulars
from ..charts.views import DrawnInterval, TableBlock, TableRow
from .standings import MOST_ROWS, ROWS_AT_FIRST, Row, Scale

LEAST_REACH = 0.5  # pigs either way, so that a small difference looks small


def skill_tables(season: Season, lang: Language) -> list[TableBlock]:
    """The one table, or none if no game is reviewed."""
    seats = reviewed_seats(season)
    if not seats["rounds"].sum():
        return []
    players = skill(seats)
    has_too_many = len(players) > MOST_ROWS
    if has_too_many:
        players = among(players, regulars(season, MOST_ROWS))
    # A figure with no interval is mostly chance, so it neither leads the table nor stretches the scale.
    solid = players.drop_nulls("decisions_low").to_dicts()
    thin = players.filter(players["decisions_low"].is_null()).to_dicts()
    scale = _scale(solid or thin)
    colours = colours_of(season, players["player"].to_list())
    how = [say("player.skill_how", lang), say("charts.reviewed_games", lang, n=seats["log"].n_unique())]
    if thin:
        how.append(say("player.skill_thin", lang, n=FEWEST_GAMES))
    if has_too_many:
        how.append(say("charts.regulars_only", lang, n=MOST_ROWS))
    table = TableBlock(
        name="skill",
        title=say("player.skill", lang),
        heads=[say("charts.player", lang), say("charts.games", lang), *(say(f"player.{part}", lang) for part in PARTS)],
        rows=[_row(player, scale, colours[player["player"]]) for player in [*solid, *thin]],
        how=" ".join(how),
        folds_after=ROWS_AT_FIRST,
    )
    return [table]


def _scale(players: list[Row]) -> Scale:
    """One for all three columns, with the average in its middle."""
    ends = [player[f"{part}{end}"] or 0 for player in players for part in PARTS for end in ("", "_low", "_high")]
    reach = max([LEAST_REACH, *map(abs, ends)])
    return Scale(least=-reach, most=reach)


def _row(player: Row, scale: Scale, colour: str) -> TableRow:
    row = TableRow([[player["player"]], [f"{player['games']:,}"]], colour=colour)
    for part in PARTS:
        value = player[part]
        low = player[f"{part}_low"]
        high = player[f"{part}_high"]
        row.intervals[len(row.cells)] = DrawnInterval(
            value=scale.place(value) if scale.least <= value <= scale.most else None,
            low=scale.place(low),
            high=scale.place(high),
            tick=scale.place(0),
        )
        cell = [f"{value:+z.2f}"]
        if low is not None:
            cell.append(f"({low:+z.2f} … {high:+z.2f})")
        row.cells.append(cell)
    return row
