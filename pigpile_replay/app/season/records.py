"""A season's table of records."""

from ...language import Language, say
from ...stats import Season, figures
from ..charts.views import TableBlock, TableRow
from .game_names import with_game_names


def records(season: Season, lang: Language) -> list[TableBlock]:
    """The table, or none if there are no records."""
    rows = []
    for record in with_game_names(figures.records(season), season, lang).to_dicts():
        merit = record["merit"]
        value = f"{-merit:.0%}" if record["kind"] == "lucky_flip" else f"{merit:.0f}"
        where = [record["game"], say("charts.round_label", lang, n=record["round"])]
        cells = [[say(f"charts.{record['kind']}", lang)], [value], [record["player"]], where]
        rows.append(TableRow(cells, moment=(record["game_id"], record["seq"])))
    if not rows:
        return []
    heads = [say(f"charts.{head}", lang) for head in ("record", "record_value", "player", "game")]
    return [TableBlock(name="records", title=say("charts.records", lang), heads=heads, rows=rows)]
