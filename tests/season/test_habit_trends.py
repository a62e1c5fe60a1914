"""A habit's card and the sentence on improving tell one story."""

import pytest

import pigpile_replay as pp
from pigpile_replay.app.season.habit_cards import habits_lead
from pigpile_replay.charting.season.loss_over_time import loss_over_time
from pigpile_replay.charting.words import Words
from pigpile_replay.coach.habit_words import habit_name
from tests.coach.test_habits import keep_made_up, season_of, wilds_first

WILDS = habit_name("spent_wild").say("en")
FADING = [0.3] * 5 + [0] * 5


def told(season):
    """The words of the trend on Ben's card, and the sentence."""
    ben = season.filter(player="Ben")
    card = habits_lead(ben, "Ben", {}, "en").cards[0]
    assert card.name == "spent_wild"
    return card.trend_in_words, loss_over_time(ben, Words("en")).sentence.say("en")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("costs", "on_the_card", "in_the_sentence"),
    [
        (FADING, "This habit is fading", f'"{WILDS}" clearly costs less than it did.'),
        (FADING[::-1], "This habit is growing", f'"{WILDS}" clearly costs more than it did.'),
        ([0.3] * 6, "No clear trend", "No clear change overall. Ben lost"),
        ([0.3] * 3 + [0] * 2, "Too early for a trend", "It is too early to say."),
    ],
)
def test_the_sentence_says_what_the_card_says(tmp_path, costs, on_the_card, in_the_sentence):
    trend, sentence = told(season_of(tmp_path, costs))
    assert trend == on_the_card
    assert in_the_sentence in sentence


@pytest.mark.slow
def test_a_card_has_no_trend_across_a_change_of_house_rules(tmp_path):
    for number, cost in enumerate(FADING):
        bots = ["steady", wilds_first, "steady"]
        game = pp.simulate(["Ada", "Ben", "Cleo"], number, bots, {"hand_size": 4 if cost else 3})
        game.save(tmp_path / f"game-{number}.jsonl")
        keep_made_up(game, tmp_path, cost)
    trend, sentence = told(pp.load_all(tmp_path))
    assert trend == "Games do not compare"
    assert sentence.startswith("It cannot be told yet.")
