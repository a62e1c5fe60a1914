"""A dashboard as one page that draws offline."""

from pathlib import Path

from ..charts.blocks import course_blocks, season_blocks, summary_blocks
from ..charts.output import THEMES
from ..language import Language
from ..log import PathLike
from ..log.files import write_export
from ..stats import Season
from .assets import browser_words
from .page import page
from .vega import vega_bundle

SHEETS = ("board",)


def report_page(season: Season, lang: Language, one_game: bool) -> bytes:
    blocks = course_blocks(season, lang) + summary_blocks(season, lang) if one_game else season_blocks(season, lang)
    values = {
        "lang": lang,
        "seq": -1,
        "_blocks": blocks,
        "_themes": THEMES,
        "_words": browser_words(),
        "vega": vega_bundle().decode(),
    }
    return page("report-page", SHEETS, blocks[0]["text"], values)


def save_report(season: Season, path: PathLike, lang: Language) -> Path:
    return write_export(path, report_page(season, lang, one_game=len(season) == 1))
