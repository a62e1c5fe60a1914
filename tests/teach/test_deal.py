"""The board editor's "Which three cards?"."""

import pytest

import pigpile_replay as pp
from pigpile_replay.engine.cards import format_cards
from tests.page import Page

CARDS = [1, 1, 1, 1, 12, 12, 13]


def opened(folder, query):
    return Page(folder, f"/learn/editor?{query}")


def rank(page, cards=CARDS, players=4):
    return page.ask("rank_deal", cards=cards, players=players, rules="standard")


def test_the_address_holds_the_cards_the_players_and_the_rules(tmp_path):
    deal = opened(tmp_path, "deal=2+8+W&players=5&rules=edition_2001").view["deal"]
    assert (deal["cards"], deal["players"], deal["wanted"], deal["problem"]) == ([2, 8, 13], 5, 6, None)


def test_a_card_that_has_run_out_is_not_offered(tmp_path):
    assert opened(tmp_path, "deal=5x6").view["deal"]["offered"] == [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("deal=2+99", '"99" is not a card'),
        ("deal=5x7", "only six 5s"),
        ("deal=1+2+3+4+5+6+7&rules=edition_2001", "from 6 cards. Take 1 card away"),
        ("deal=-&players=9", "players=9"),
        ("deal=-&rules=mine", "rules=mine"),
    ],
)
def test_a_link_that_is_wrong_says_how(tmp_path, query, words):
    assert words in opened(tmp_path, query).view["deal"]["problem"][0]


def test_the_screen_ranks_as_the_function_does(tmp_path):
    choices = rank(opened(tmp_path, "deal=-"), players=3)
    rows = [(f"up {format_cards(one['face_up'])}", one["pigs"], one["error"]) for one in choices]
    assert rows == pp.evaluate_deal(CARDS, players=3).rows()


def test_about_as_good_means_within_eight_hundredths(tmp_path):
    choices = rank(opened(tmp_path, "deal=-"))
    assert [one["is_close"] for one in choices] == [choices[0]["pigs"] - one["pigs"] < 0.08 for one in choices]


def test_a_short_deal_is_refused(tmp_path):
    assert "not 2" in rank(opened(tmp_path, "deal=-"), cards=[1, 2])


def test_the_still_form_has_the_ranking(tmp_path):
    page = opened(tmp_path, "deal=1x4+12+12+W")
    best = rank(page)[0]
    assert f"<td>{format_cards(best['face_up'])}</td><td>{best['pigs']:.2f}" in page.client.screen.still(0)["text/html"]


def test_the_still_form_has_no_ranking_of_another_deal(tmp_path):
    page = opened(tmp_path, "deal=1x4+12+12+W&players=5")
    rank(page, players=4)
    assert "<table" not in page.client.screen.still(0)["text/html"]
