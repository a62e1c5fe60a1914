"""Measure the tips for the notebook "How to win at Pig Pile": `make tips`. It takes about ten minutes of one core."""

from pathlib import Path

import polars as pl

from pigpile_replay.language import LANGUAGES
from pigpile_replay.simulation.tips import Gain, measure_tips, tips_frame

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
# The tips' rules were chosen in games against `lowest`, on other deals.
OPPONENTS = ("steady", "expert")
DEALS = 1000
# A test plays these few deals again, and so notices when the stored figures are no longer those of the bots.
FIRST_DEALS = 4
FIRST_DEALS_FILE = NOTEBOOKS.parent / "tests" / "notebooks" / "tips-of-the-first-deals.csv"


def measure(deals: int) -> dict[str, dict[str, Gain]]:
    return {against: measure_tips(against, deals=deals, seed=0) for against in OPPONENTS}


def as_csv(measured: dict[str, dict[str, Gain]], lang: str) -> str:
    frames = [tips_frame(gains, lang).with_columns(against=pl.lit(against)) for against, gains in measured.items()]
    return pl.concat(frames).write_csv(float_precision=4)


def write(measured: dict[str, dict[str, Gain]]) -> None:
    for lang in LANGUAGES:
        (NOTEBOOKS / lang / "tips.csv").write_text(as_csv(measured, lang), "utf-8", newline="\n")
    FIRST_DEALS_FILE.write_text(as_csv(measure(FIRST_DEALS), "en"), "utf-8", newline="\n")


if __name__ == "__main__":
    write(measure(DEALS))
