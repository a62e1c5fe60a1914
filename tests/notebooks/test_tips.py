"""The stored figures of the tips are those of today's bots, and the docs and lessons say what they show."""

import re

import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.language import LANGUAGES, say
from pigpile_replay.learn.syllabus import FOLDER
from pigpile_replay.simulation.tip_bots import lays_low_cards
from pigpile_replay.simulation.tips import TIPS, Gain
from scripts import tips as script
from tests.helpers import ROOT


def stored():
    frame = pl.read_csv(script.NOTEBOOKS / "en" / "tips.csv")
    return {
        against: {
            name: Gain(*gain) for name, *gain in frame.filter(against=against).select("name", *Gain._fields).rows()
        }
        for against in script.OPPONENTS
    }


def finding(name):
    """The one that both kinds of opponent agree on."""
    gains = [against[name] for against in stored().values()]
    if all(gain.difference_low > 0 for gain in gains):
        return "gains"
    if all(gain.difference_high < 0 for gain in gains):
        return "loses"
    return "unclear" if all(gain.difference_low <= 0 <= gain.difference_high for gain in gains) else "mixed"


@pytest.mark.slow
def test_the_bots_still_play_as_when_the_figures_were_stored():
    again = script.as_csv(script.measure(script.FIRST_DEALS), "en")
    assert again == script.FIRST_DEALS_FILE.read_text("utf-8"), "run `make tips`"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_has_the_same_figures_for_every_tip(lang):
    assert all(list(gains) == list(TIPS) for gains in stored().values())
    assert (script.NOTEBOOKS / lang / "tips.csv").read_text("utf-8") == script.as_csv(stored(), lang)


def test_a_tip_that_the_built_in_bot_follows_has_the_figures_of_a_plain_experiment():
    others = ["lowest"] * 3
    plain = pp.experiment([lays_low_cards, *others], versus={"bots": ["lowest", *others]}, deals=6, rules={"rounds": 1})
    tried = pp.try_tips(deals=6).filter(name="slop")
    assert tried.select(Gain._fields).row(0) == pytest.approx(plain.filter(entry=0).select(Gain._fields).row(1))
    assert tried["difference"].item() > 0


def test_the_docs_table_has_the_stored_figures():
    def cell(gain):
        return f"{gain.difference:+z.2f} ({gain.difference_low:z.2f} to {gain.difference_high:z.2f})".replace("-", "−")

    page = (ROOT / "docs" / "experiments.md").read_text("utf-8").partition("## Do the tips hold?")[2]
    rows = re.findall(r"^\| `(\w+)` \|.*\| ([+−].*) \| ([+−].*) \|$", page, re.M)
    steady, expert = stored().values()
    assert {name: cells for name, *cells in rows} == {name: [cell(steady[name]), cell(expert[name])] for name in TIPS}


LESSONS_SAY = [
    ("14-tips", "This one helps a lot", {"slop": "gains"}),
    ("14-tips", "low cards first helps a lot too", {"low_early": "gains", "low_late": "gains"}),
    ("14-tips", "above all once the draw pile is gone", {"wild_early": "unclear", "wild_late": "gains"}),
    ("14-tips", "bots that held them back won fewer pigs", {"pairs": "loses", "timing": "loses"}),
    ("14-tips", "made no clear difference", {"watch": "unclear"}),
    ("15-lay-strong", "a little better face up than in your hand", {"wild_up": "gains"}),
    ("16-shed-low", "Play all that you have of it: bots that saved pairs", {"together": "gains", "pairs": "loses"}),
    ("16-shed-low", "played higher to save their 8 won fewer pigs", {"eight_late": "loses"}),
    ("17-endgame", "Do not make it a habit", {"watch": "unclear", "last_card": "unclear"}),
    ("17-endgame", "anybody who was nearly out won fewer pigs", {"block": "loses"}),
    ("17-endgame", "always split their high cards won fewer pigs", {"split": "loses"}),
]


@pytest.mark.parametrize(("lesson", "words", "findings"), LESSONS_SAY)
def test_a_lesson_says_what_the_experiments_found(lesson, words, findings):
    assert words in (FOLDER / f"{lesson}.lesson").read_text("utf-8")
    assert {name: finding(name) for name in findings} == findings


@pytest.mark.parametrize(
    ("habit", "words", "findings"),
    [
        ("face_up_choice", "High cards and Hog Wilds usually", {"slop": "gains", "wild_up": "gains"}),
        ("face_up_choice", "sometimes 8s or equal cards", {"eight_up": "unclear", "alike_up": "mixed"}),
        ("spent_wild", "a move that keeps a Hog Wild", {"wild": "gains"}),
        ("spent_eight", "It may do more for you later", {"eight_early": "mixed", "eight_late": "loses"}),
        ("too_high", "getting rid of a lower card", {"low_early": "gains", "low_late": "gains"}),
        ("too_many", "may be worth keeping", {"split_early": "mixed", "split": "loses"}),
    ],
)
def test_a_habits_advice_is_no_surer_than_the_experiments(habit, words, findings):
    assert words in say(f"habits.{habit}_try", "en")
    assert {name: finding(name) for name in findings} == findings


def test_laying_high_cards_is_worth_half_a_pig_as_its_lesson_says():
    assert "won half a pig a round more" in (FOLDER / "15-lay-strong.lesson").read_text("utf-8")
    assert all(0.4 < gains["slop"].difference < 0.6 for gains in stored().values())
