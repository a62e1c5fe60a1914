"""The habits that a player's page leads with, and where they lead."""

import re
import shutil

import pytest

import pigpile_replay as pp
from pigpile_replay.app.charts.still import dashboard_parts
from pigpile_replay.app.core.addresses import habit_moment_path, habit_path
from pigpile_replay.app.season.player_dashboard import player_dashboard
from pigpile_replay.coach.habit_kinds import HABITS
from pigpile_replay.coach.habit_words import lesson_for
from pigpile_replay.coach.habits import profile_of
from tests.page import Page, page_of
from tests.season.planted import PLAYERS, keep_summary_of, plant_wilds, saved

ADA = "/season/player?player=Ada"
WILDS = {"player": "Ada", "habit": "spent_wild"}
NO_MOMENTS = "This player's reviewed games have no clear moment of that habit."


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return plant_wilds(tmp_path_factory.mktemp("planted"))


@pytest.fixture
def copy(planted, tmp_path):
    return shutil.copytree(planted, tmp_path / "copy")


@pytest.fixture(scope="module")
def profile(planted):
    return profile_of(pp.load_all(planted), "Ada")


def habits_on(page):
    page.ask("charts")
    return page.view["charts"]["habits"]


def card_on(page):
    return habits_on(page)["cards"][0]


def follow(page, name):
    return page.go({link: address for link, _, address in card_on(page)["links"]}[name])


def short_game(folder, number, **header):
    return saved(pp.simulate(PLAYERS[:3], number, rules={"rounds": 1}), folder, number, **header)


def test_the_heading_has_the_players_own_games_and_days(tmp_path):
    for number, players in enumerate([PLAYERS[1:4], PLAYERS[:3], PLAYERS[1:4]]):
        saved(pp.simulate(players, number, rules={"rounds": 1}), tmp_path, number)
    page = Page(tmp_path, ADA)
    page.ask("charts")
    assert page.view["charts"]["scope"].endswith(" · 2026-01-02 · 1 game")


@pytest.mark.slow
def test_the_page_leads_with_the_planted_habit_and_its_cost(planted):
    row = pp.load_all(planted).habits().filter(player="Ada").row(0, named=True)
    habits = habits_on(Page(planted, ADA))
    card = habits["cards"][0]
    assert (card["name"], card["cost"]) == ("spent_wild", f"{row['cost']:.2f}")
    assert card["usual"] == f"An ordinary player loses {row['cost'] - row['excess']:.2f} this way."
    assert (habits["basis"], habits["remark"], habits["review"]) == ("From 8 reviewed games.", "", "")


@pytest.mark.slow
def test_a_bar_is_the_habits_cost_in_a_game(planted, profile):
    by_game = profile.named[0].by_game
    bars = card_on(Page(planted, ADA))["bars"]
    assert bars == pytest.approx([max(0, cost) / max(by_game) for cost in by_game], abs=0.01)


@pytest.mark.slow
def test_the_example_is_the_costliest_moment_as_the_log_has_it(planted, profile):
    moment = profile.named[0].moments[0]
    before = pp.load_all(planted).game(moment.game_id).state_at(moment.seq - 1)
    pile, played, better = card_on(Page(planted, ADA))["example"]
    assert pile["cards"] == list(before.pile[-1:])
    assert played["cards"] == [13]
    assert pp.Play(tuple(better["cards"])) in pp.legal_moves(before)
    assert 13 not in better["cards"]


@pytest.mark.slow
def test_a_strength_is_what_is_saved_against_an_ordinary_player(planted, profile):
    strength = habits_on(Page(planted, ADA))["cards"][-1]
    assert strength["name"] == "strength"
    assert float(strength["cost"]) == pytest.approx(profile.strength.usual - profile.strength.cost, abs=0.005)


@pytest.mark.slow
def test_each_moment_stands_just_before_a_wild_of_the_players(planted):
    page = follow(Page(planted, ADA), "moments")
    first = page.path.removesuffix("1")
    rows = page.view["moment"]["rows"]
    assert rows > 3
    for row in range(1, rows + 1):
        page.go(f"{first}{row}")
        following = page.game.events[page.view["opening_seq"] + 1]
        assert (following.type, following.seat, following.cards) == ("played", 0, (13,))


@pytest.mark.slow
def test_a_moment_says_what_was_chosen_and_what_it_cost(planted, profile):
    facts = {name: words for (name, _), words in follow(Page(planted, ADA), "moments").view["moment"]["columns"]}
    assert "Hog Wild" in facts["Chosen"]
    assert facts["Pigs lost"] == f"{profile.named[0].moments[0].loss:.2f}"


@pytest.mark.slow
def test_a_moment_leads_back_to_the_page_with_its_filters(planted):
    page = follow(Page(planted, f"{ADA}&table_size=3"), "moments")
    assert page.view["moment"]["back"][1] == f"{ADA}&table_size=3"


@pytest.mark.slow
def test_with_no_spoilers_a_moment_keeps_the_better_move_to_itself(planted):
    page = Page(planted, "/nowhere")
    page.spoilers = False
    assert page.go(habit_moment_path(WILDS)).view["moment"]["columns"] is None
    assert page.go(habit_path(WILDS, "drill")).view["screen"] == "results_hidden"


@pytest.mark.slow
def test_in_the_drill_the_wild_is_never_the_answer(planted):
    [lesson] = follow(Page(planted, ADA), "drill").client.screen.lessons
    exercises = lesson["en"].exercises
    assert 3 < len(exercises) <= 8
    for exercise in exercises:
        assert "Find a better move" in exercise.ask
        assert any(feedback.right for feedback in exercise.feedback.values())
    assert {(one.feedback.get("h 13") or one.feedback["u 13"]).right for one in exercises} == {False}
    assert all(re.match(r"In round \d of a game on 2026-01-\d\d, Ada chose", one.ask) for one in exercises)


@pytest.mark.slow
def test_a_filter_narrows_the_moments_too(planted):
    page = Page(planted, habit_moment_path(WILDS | {"since": "2026-01-07"}))
    assert page.game.game_id in ("game-6", "game-7")


@pytest.mark.slow
def test_an_alias_has_the_same_habits(copy):
    (copy / "aliases.txt").write_text("Ida, Ada")
    page = follow(Page(copy, ADA), "drill")
    assert page.view["screen"] == "learn"
    assert card_on(page.go("/season/player?player=Ida"))["name"] == "spent_wild"


@pytest.mark.slow
def test_a_game_in_the_trash_leaves_the_moments(copy, profile):
    costliest = profile.named[0].moments[0].game_id
    page = Page(copy, habit_moment_path(WILDS))
    assert page.game.game_id == costliest
    pp.Library(copy).remove(page.game.path)
    assert page.go("/season").go(habit_moment_path(WILDS)).game.game_id != costliest


@pytest.mark.slow
def test_a_new_game_is_offered_for_review_beside_the_habits(copy):
    short_game(copy, 20)
    habits = habits_on(Page(copy, ADA))
    assert habits["review"] == "Review 1 more game"
    assert habits["cards"][0]["name"] == "spent_wild"


@pytest.mark.slow
def test_a_notebook_goes_from_the_habit_to_its_drill(planted):
    page = page_of(pp.dashboard(pp.load_all(planted), player="Ada", lang="ko"))
    assert follow(page, "drill").view["lessons"][0]["ko"]["title"].startswith("연습: ")


@pytest.mark.slow
def test_the_still_form_has_the_habit(planted):
    dashboard = player_dashboard(pp.load_all(planted).filter(player="Ada"), "en")
    card = dashboard.habits.cards[0]
    still = "".join(dashboard_parts(dashboard, "en"))
    assert f"Habit 1: {card.title}" in still
    assert f"{card.cost} pigs lost a round" in still


@pytest.mark.slow
def test_few_games_name_no_habit_and_say_what_more_would_add(planted):
    habits = habits_on(Page(planted, f"{ADA}&until=2026-01-02"))
    assert habits["cards"] == []
    assert habits["remark"].startswith("No habit of Ada's stands out so far.")


@pytest.mark.slow
def test_a_player_with_no_graded_decision_is_told_so(planted):
    habits = habits_on(Page(planted, "/season/player?player=Ben"))
    assert habits["remark"].startswith("The coach found no decision of Ben's to grade")
    assert habits["review"] == ""


@pytest.mark.slow
def test_the_page_reviews_its_players_games_alone_and_the_latest_first(tmp_path):
    short_game(tmp_path, 0)
    short_game(tmp_path, 1, bots=[None, "steady", None])
    short_game(tmp_path, 2, players=["Ben", "Cleo", "Dev"])
    page = Page(tmp_path, ADA)
    assert habits_on(page)["review"] == "Review 2 games"
    page.ask("review")
    while page.view["reviewing"]["games_left"] == 2:
        page.ask("review")
    assert not page.view["charts_current"]
    assert habits_on(page)["review"] == "Review 1 more game"
    [chart] = [block for block in page.view["charts"]["blocks"] if block["name"] == "loss_over_time"]
    assert [row["games"] for row in chart["datasets"]["rows"]] == ["2"]


def test_before_a_review_the_page_offers_one_and_has_no_link_to_the_seasons(tmp_path):
    short_game(tmp_path, 0)
    page = Page(tmp_path, ADA)
    assert habits_on(page)["remark"].startswith("The coach can look through Ada's games")
    assert [name for name, *_ in page.view["charts"]["links"]] == ["standings"]


def test_a_corrected_game_is_offered_again(tmp_path):
    keep_summary_of(short_game(tmp_path, 0), 0.5)
    page = Page(tmp_path, ADA)
    assert habits_on(page)["review"] == ""
    saved(pp.simulate(PLAYERS[:3], 5, rules={"rounds": 1}), tmp_path, 0)
    assert habits_on(Page(tmp_path, ADA))["review"] == "Review 1 game"


@pytest.mark.parametrize(("games", "remark"), [(9, "No habit of Ada's stands out so far."), (10, "Good news: no kind")])
def test_good_news_waits_for_ten_games_without_a_habit(tmp_path, games, remark):
    for number in range(games):
        keep_summary_of(short_game(tmp_path, number), 0)
    assert habits_on(Page(tmp_path, ADA))["remark"].startswith(remark)


def test_scores_alone_offer_no_review(tmp_path):
    pp.Library(tmp_path).add_totals({"Ada": 11, "Ben": 10, "Cleo": 9})
    habits = habits_on(Page(tmp_path, ADA))
    assert habits["remark"].startswith("These games have scores only.")
    assert habits["review"] == ""


@pytest.mark.parametrize("habit", HABITS)
def test_each_habit_opens_its_lesson(tmp_path, habit):
    page = Page(tmp_path, habit_path({"player": "Ada", "habit": habit}, "lesson"))
    assert [lesson["en"]["id"] for lesson in page.view["lessons"]] == [lesson_for(habit)]


@pytest.mark.parametrize("address", [habit_path(WILDS, "drill"), habit_moment_path(WILDS)])
def test_a_habit_without_moments_says_so(tmp_path, address):
    short_game(tmp_path, 0)
    assert Page(tmp_path, address).view["problem"][0] == NO_MOMENTS


@pytest.mark.parametrize("query", [{"habit": "biting"}, {"habit": "too_high"}, WILDS | {"since": "soon"}, {"x": "/"}])
def test_a_made_up_address_is_refused(tmp_path, caplog, query):
    short_game(tmp_path, 0)
    assert Page(tmp_path, habit_path(query, "drill")).view["screen"] == "problem"
    assert not caplog.records
