"""The rows and the sentences of a season's charts of pigs, against counts from the raw events."""

import re
from functools import cache, partial
from itertools import pairwise, permutations
from random import Random
from statistics import mean
from urllib.parse import parse_qsl

import numpy as np
import polars as pl
import pytest

import pigpile_replay as pp
from pigpile_replay.charting.season import sections
from pigpile_replay.charting.season.form import form
from pigpile_replay.charting.season.head_to_head import head_to_head
from pigpile_replay.charting.season.pigs_by_face_up import pigs_by_face_up
from pigpile_replay.charting.season.pigs_by_pickups import pigs_by_late_pickups, pigs_by_pickups
from pigpile_replay.charting.season.pigs_by_seat import pigs_by_seat
from pigpile_replay.charting.season.pigs_by_table_size import pigs_by_table_size
from pigpile_replay.charting.season.places import places
from pigpile_replay.charting.season.reviewed import loss_per_decision, luck
from pigpile_replay.charting.season.strength import ratings, win_rates
from pigpile_replay.charting.words import Words
from pigpile_replay.stats.insights import insights
from pigpile_replay.stats.moments import moments, read_conditions
from scripts.made_up_club import random_games, random_round, scored_game
from tests.charts.games import SAMPLE, cut_after
from tests.charts.pig_counts import final_pigs, meetings, place_of, results_of
from tests.helpers import HOSTILE, ROOT

OF_SCORES = (ratings, win_rates, form, places, head_to_head, pigs_by_seat, pigs_by_table_size)
OF_MOVES = (pigs_by_pickups, pigs_by_late_pickups, pigs_by_face_up)
CHARTS = (*OF_SCORES, *OF_MOVES, loss_per_decision, luck)
UNEVEN = {"Ace": 1.2, "Ben": 0, "Cleo": 0, "Dan": 0, "철수": 0, "Low": -1}
HOSTILE_NAMES = ["__proto__", "constructor", "a\x07", HOSTILE]
GAMES = {
    "one": lambda: [SAMPLE],
    "twelve": lambda: [pp.load(path) for path in sorted((ROOT / "logs").glob("simulated-*.jsonl"))],
    "many": lambda: pp.simulate(["Ada", "Ben", "Cleo", "Dan"], 1, "random", {"rounds": 3}, games=50),
    "scores": lambda: random_games(Random(1), UNEVEN, 80),
    "totals": lambda: random_games(Random(2), UNEVEN, 40, totals=True),
}


@cache
def season_of(kind):
    return pp.load_all(GAMES[kind]())


@cache
def results_in(kind):
    return results_of(season_of(kind))


@cache
def tables_in(kind):
    return final_pigs(season_of(kind))


def rows_of(chart, season):
    return chart(season, Words("en")).frames["rows"].to_dicts()


def said(chart, season, lang="en"):
    return chart(season, Words(lang)).sentence.say(lang)


def small_print(chart, season):
    return " ".join(chart(season, Words("en")).small_print(Words("en")))


def assert_says(chart, season, english, *figures):
    """The Korean sentence must have the same names and figures."""
    assert said(chart, season) == english
    for figure in figures:
        assert str(figure) in said(chart, season, "ko")


def made_up(*games):
    """A season of games that are each the players and their rounds."""
    return pp.load_all([scored_game(f"game-{number:03}", *game) for number, game in enumerate(games)])


def in_range(results, count, row):
    most = float("inf") if row["most"] is None else row["most"]
    return [result.pigs for result in results if row["least"] <= getattr(result, count) <= most]


@pytest.mark.parametrize(("kind", "player"), [("twelve", None), ("many", None), ("many", "Ada")])
@pytest.mark.parametrize(("chart", "count"), [(pigs_by_pickups, "pickups"), (pigs_by_late_pickups, "late_pickups")])
def test_pickups_are_pooled_into_ranges_with_no_gap(chart, count, kind, player):
    results = [result for result in results_in(kind) if player in (None, result.player)]
    rows = rows_of(chart, season_of(kind).filter(player=player))
    assert rows[0]["least"] == 0
    assert rows[-1]["most"] is None
    assert all(row["most"] + 1 == following["least"] for row, following in pairwise(rows))
    for row in rows:
        pigs = in_range(results, count, row)
        assert row["n"] == len(pigs) >= 20
        assert row["value"] == pytest.approx(mean(pigs))
        assert row["low"] < row["value"] < row["high"]


def test_the_sentence_of_late_pickups_compares_none_with_most():
    none = mean(result.pigs for result in results_in("twelve") if result.late_pickups == 0)
    most = mean(result.pigs for result in results_in("twelve") if result.late_pickups >= 4)
    english = f"Late pickups go with fewer pigs: {none:.1f} a round with 0 pickups, and {most:.1f} with 4 or more."
    assert_says(pigs_by_late_pickups, season_of("twelve"), english, f"{none:.1f}", f"{most:.1f}")


def test_the_sentence_of_pickups_names_a_pooled_range():
    few = mean(result.pigs for result in results_in("twelve") if result.pickups <= 1)
    most = mean(result.pigs for result in results_in("twelve") if result.pickups >= 6)
    english = f"Pickups go with fewer pigs: {few:.1f} a round with 0–1 pickups, and {most:.1f} with 6 or more."
    assert_says(pigs_by_pickups, season_of("twelve"), english, f"{few:.1f}", f"{most:.1f}")


@pytest.mark.parametrize("kind", ["twelve", "many"])
def test_a_face_up_card_has_a_figure_only_from_twenty_rounds_on(kind):
    rows = rows_of(pigs_by_face_up, season_of(kind))
    rounds = {card: sum(card in result.face_up for result in results_in(kind)) for card in range(1, 14)}
    first = min(card for card in rounds if rounds[card] >= 20)
    assert [row["face_up"] for row in rows] == list(range(first, 14))
    for row in rows:
        above = [result.above for result in results_in(kind) if row["face_up"] in result.face_up]
        assert row["n"] == len(above)
        assert row["value"] == (pytest.approx(mean(above)) if len(above) >= 20 else None)


def test_a_wild_has_the_same_sign_on_every_axis():
    rows = rows_of(pigs_by_face_up, season_of("twelve"))
    assert [row["label"] for row in rows[-2:]] == ["12", "W"]


def test_the_samples_do_not_make_the_2_look_best():
    rows = rows_of(pigs_by_face_up, season_of("twelve"))
    assert rows[0]["face_up"] == 6
    assert all(-1 < row["low"] < row["high"] < 1 for row in rows if row["value"] is not None)
    assert "Cards below 6 lay face up in fewer than 20 rounds each" in small_print(pigs_by_face_up, season_of("twelve"))
    assert said(pigs_by_face_up, season_of("twelve")).startswith("So far, no face-up card differs")


def test_a_face_up_card_that_stands_out_is_named():
    games = pp.simulate(4, 3, "random", {"rounds": 5}, games=60)
    results = results_of(games)
    one = mean(result.above for result in results if 1 in result.face_up)
    others = mean(result.above for result in results for card in result.face_up if card != 1)
    english = f"A face-up 1 goes with fewer pigs: {one:+.2f} a round against the table, where other cards have"
    assert_says(pigs_by_face_up, pp.load_all(games), f"{english} {others:+.2f}.", f"{one:+.2f}", f"{others:+.2f}")


@pytest.mark.parametrize("kind", GAMES)
def test_table_sizes_have_the_mean_of_whole_tables(kind):
    rows = rows_of(pigs_by_table_size, season_of(kind))
    assert [row["table_size"] for row in rows] == sorted({result.table_size for result in results_in(kind)})
    for row in rows:
        pigs = [result.pigs for result in results_in(kind) if result.table_size == row["table_size"]]
        assert row["value"] == pytest.approx(mean(pigs))
        assert row["rounds"] == len(pigs) / row["table_size"]


def test_the_table_size_is_put_down_to_the_rules():
    six = mean(result.pigs for result in results_in("twelve") if result.table_size == 6)
    english = f"By the rules alone, a player got 2.0 pigs a round at a table of 3, and {six:.1f} at a table of 6."
    assert_says(pigs_by_table_size, season_of("twelve"), english, "2.0", f"{six:.1f}", "규칙")


@pytest.mark.parametrize("kind", ["twelve", "many", "scores", "totals"])
def test_a_point_of_form_is_the_games_that_its_label_names(kind):
    rows = rows_of(form, season_of(kind))
    for row in rows:
        first, last = map(int, row["games"].split("–"))
        own = [result for result in results_in(kind) if result.player == row["player"]]
        above = [result.above for result in own if first <= result.game <= last]
        assert row["n"] == len(above)
        assert row["value"] == (pytest.approx(mean(above)) if len(above) >= 10 else None)
    stretches = sorted({(row["first"], row["last"]) for row in rows})
    covered = [game for first, last in stretches for game in range(first, last + 1)]
    assert covered == list(range(1, len(season_of(kind)) + 1))


@pytest.mark.parametrize(("edge", "how"), [(3, "better"), (-3, "less well")])
def test_a_change_of_form_is_told(edge, how):
    rng = Random(1)
    skills = [[0, 0, 0, 0]] * 24 + [[edge, 0, 0, 0]] * 6
    season = made_up(*((["Ada", "Ben", "Cleo", "Dan"], [random_round(rng, one) for _ in range(5)]) for one in skills))
    own = [result for result in results_of(season) if result.player == "Ada"]
    now = f"{mean(result.above for result in own if result.game >= 25):+z.1f}"
    before = f"{mean(result.above for result in own if result.game < 25):+z.1f}"
    english = f"Ada has done {how} from game 25 on: {now} pigs a round against the table, after {before} before."
    assert_says(form, season, english, "Ada", 25, now, before)


@pytest.mark.parametrize("kind", GAMES)
def test_places_are_counted_with_none_skipped(kind):
    expected = {}
    for player in {player for table in tables_in(kind) for player in table}:
        tables = [table for table in tables_in(kind) if player in table]
        finishes = [place_of(player, table) for table in tables]
        expected |= {(player, place): finishes.count(place) for place in range(1, max(map(len, tables)) + 1)}
    assert {(row["player"], row["place"]): row["count"] for row in rows_of(places, season_of(kind))} == expected


def test_a_place_that_a_tie_leaves_empty_stays_on_the_axis():
    season = made_up((["Ada", "Ben", "Cleo"], [(3, 2, 1), (2, 3, 1)]))
    ben = [(row["label"], row["count"]) for row in rows_of(places, season) if row["player"] == "Ben"]
    assert ben == [("1st", 1), ("2nd", 0), ("3rd", 0)]


@pytest.mark.parametrize("kind", GAMES)
def test_head_to_head_is_counted_for_every_pair_that_met(kind):
    players = {player for table in tables_in(kind) for player in table}
    counts = {pair: meetings(tables_in(kind), *pair) for pair in permutations(players, 2)}
    rows = rows_of(head_to_head, season_of(kind))
    drawn = {(row["player"], row["rival"]): (row["ahead"], row["level"], row["behind"]) for row in rows}
    assert drawn == {pair: count for pair, count in counts.items() if any(count)}


def test_in_a_tie_neither_is_ahead():
    tie = (["Ada", "Ben", "Cleo"], [(3, 2, 1), (2, 3, 1)])
    win = (["Ada", "Ben", "Cleo"], [(3, 2, 1)])
    rows = rows_of(head_to_head, made_up(tie, tie, tie, win, win))
    texts = {(row["player"], row["rival"]): row["text"] for row in rows}
    assert (texts["Ada", "Ben"], texts["Ben", "Ada"], texts["Ada", "Cleo"]) == ("40%", "0%", "100%")


def test_one_players_rivals_are_bars():
    rows = rows_of(head_to_head, season_of("twelve").filter(player="Ada"))
    counts = {rival: meetings(tables_in("twelve"), "Ada", rival) for rival in ("영희", "민수", "철수", "Ben", "Cleo")}
    assert {row["rival"]: row["text"] for row in rows} == {
        rival: f"{ahead}/{ahead + level + behind}" for rival, (ahead, level, behind) in counts.items()
    }
    assert all(row["value"] == row["ahead"] / row["n"] for row in rows)


def test_one_players_places_are_bars():
    finishes = [place_of("Ada", table) for table in tables_in("twelve") if "Ada" in table]
    rows = rows_of(places, season_of("twelve").filter(player="Ada"))
    assert [row["value"] for row in rows] == pytest.approx([finishes.count(place) / 9 for place in range(1, 7)])


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("chart", [ratings, win_rates, form, places, head_to_head])
def test_under_a_filter_by_player_a_sentence_is_only_about_them(chart, lang):
    assert "Ada" in said(chart, season_of("twelve").filter(player="Ada"), lang)


def test_a_pair_that_has_hardly_met_has_only_its_count():
    rows = rows_of(head_to_head, season_of("one"))
    assert {row["text"] for row in rows} == {"0/1", "1/1"}
    assert {row["lead"] for row in rows} == {0}


@pytest.mark.parametrize("kind", GAMES)
def test_wins_are_counted_against_chance(kind):
    rows = rows_of(win_rates, season_of(kind))
    assert {row["player"] for row in rows} == {player for table in tables_in(kind) for player in table}
    for row in rows:
        tables = [table for table in tables_in(kind) if row["player"] in table]
        assert row["value"] == pytest.approx(mean(place_of(row["player"], table) == 1 for table in tables))
        assert row["usual"] == pytest.approx(mean(share_of_winners(table) for table in tables))


def share_of_winners(table):
    return mean(place_of(player, table) == 1 for player in table)


@pytest.mark.parametrize("kind", ["scores", "totals"])
class TestAStrongPlayerIsNamed:
    def test_by_wins(self, kind):
        tables = [table for table in tables_in(kind) if "Ace" in table]
        wins = sum(place_of("Ace", table) == 1 for table in tables)
        expected = round(sum(map(share_of_winners, tables)))
        english = f"Ace won {wins} of {len(tables)} games, where chance would give about {expected}."
        assert_says(win_rates, season_of(kind), english, "Ace", wins, len(tables), expected)

    def test_by_places(self, kind):
        tables = [table for table in tables_in(kind) if "Ace" in table]
        place = mean(place_of("Ace", table) for table in tables)
        usual = mean(mean(place_of(player, table) for player in table) for table in tables)
        english = f"Ace finishes in place {place:.1f} on average, where chance would give {usual:.1f}."
        assert_says(places, season_of(kind), english, "Ace", f"{place:.1f}", f"{usual:.1f}")

    def test_by_rating(self, kind):
        rating = f"{fitted_ratings(results_in(kind))['Ace']:.1f}"
        english = f"Ace is rated {rating}, further above the average of 25 than chance would give."
        assert_says(ratings, season_of(kind), english, "Ace", rating)

    def test_against_the_rival_whom_the_filter_chose(self, kind):
        counts = {rival: meetings(tables_in(kind), rival, "Low") for rival in UNEVEN.keys() - {"Low"}}
        ahead = counts["Ace"][0]
        games = sum(counts["Ace"])
        english = f"Ace finished ahead of Low in {ahead} of {games} games, more than chance would give."
        assert_says(head_to_head, season_of(kind).filter(player="Low"), english, "Ace", "Low", ahead, games)


def fitted_ratings(results):
    """The ridge fit that docs/club.md describes, with a row for each player in each round."""
    players = sorted({result.player for result in results})
    at_table = {game: {one.player for one in results if one.game == game} for game in {one.game for one in results}}
    design = np.array([
        [(name == result.player) - (name in at_table[result.game]) / result.table_size for name in players]
        for result in results
    ])  # fmt: skip
    variance = mean({3: 1, 4: 5 / 3, 5: 1.3, 6: 16 / 15}[result.table_size] for result in results)
    normal = design.T @ design + np.eye(len(players)) * variance / 0.5**2
    strengths = np.linalg.solve(normal, design.T @ [result.above for result in results])
    return dict(zip(players, 25 + 10 * strengths, strict=True))


@pytest.mark.parametrize("kind", GAMES)
def test_ratings_are_the_documented_fit(kind):
    drawn = {row["player"]: row["value"] for row in rows_of(ratings, season_of(kind))}
    assert drawn == pytest.approx(fitted_ratings(results_in(kind)))


def test_a_good_seat_is_named_with_its_pigs():
    rng = Random(2)
    edges = [[2 * (seat == dealer) for seat in range(4)] for dealer in range(4)]
    season = made_up(*((["Ada", "Ben", "Cleo", "Dan"], [random_round(rng, one) for one in edges]) for _ in range(20)))
    results = results_of(season)
    # Everybody has had every seat alike, so there is nothing to allow for.
    means = [mean(result.above for result in results if result.from_dealer == seat) for seat in range(4)]
    assert [row["value"] for row in rows_of(pigs_by_seat, season)] == pytest.approx(means)
    english = f"The dealer's seat goes with {means[0]:.2f} pigs a round more than the average."
    assert_says(pigs_by_seat, season, english, "딜러", f"{means[0]:.2f}")


def test_a_rare_seat_has_no_figure():
    for row in rows_of(pigs_by_seat, season_of("twelve")):
        rounds = sum(result.from_dealer == row["from_dealer"] for result in results_in("twelve"))
        assert row["n"] == rounds
        assert (row["value"] is None) == (rounds < 20)


@pytest.mark.parametrize("chart", [ratings, win_rates, form, places, head_to_head, pigs_by_seat, *OF_MOVES])
def test_one_game_is_too_early(chart):
    assert "too early" in said(chart, season_of("one"))
    assert "일러요" in said(chart, season_of("one"), "ko")


@pytest.mark.slow
@pytest.mark.parametrize("games", [6, 30])
def test_equal_players_are_told_apart_no_more_often_than_chance_allows(games):
    rng = Random(games)
    days = [f"{2000 + number}-01-01" for number in range(60)]
    logs = []
    for day in days:
        for number in range(games):
            players = rng.sample(sorted(UNEVEN), rng.randint(3, 6))
            rounds = [random_round(rng, [0] * len(players)) for _ in range(5)]
            logs.append(scored_game(f"{day} {number:02}", players, rounds, day))
    whole = pp.load_all(logs)
    seasons = [whole.filter(since=day, until=day) for day in days]
    for chart in (ratings, win_rates, form, places, head_to_head, pigs_by_seat):
        claims = [season for season in seasons if not re.search("too early|So far, no", said(chart, season))]
        assert len(claims) <= 6, chart.__name__  # a rate of one in twenty gives more only three times in a hundred


@pytest.mark.parametrize("chart", [*OF_SCORES, *OF_MOVES])
def test_a_mark_leads_to_what_it_counts(chart):
    season = season_of("twelve")
    counted = {win_rates: "wins", places: "count"}.get(chart, "n")
    rows = rows_of(chart, season)
    for row in (rows[0], rows[-1]):
        query = dict(parse_qsl(row["moments"]))
        found = len(moments(season, query["what"], read_conditions(query["what"], query)).collect())
        if chart is form:
            assert found * 5 == row["n"]  # games, of five rounds
        elif chart is pigs_by_table_size:
            assert found * 5 == row["rounds"] * row["table_size"]
        else:
            assert found == row[counted]


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("twelve", ["pigs_by_late_pickups", "form", "places", "pigs_by_seat", "pigs_by_table_size"]),
        ("many", ["pigs_by_late_pickups", "form", "places", "pigs_by_seat"]),
        ("scores", ["form", "places", "pigs_by_seat", "pigs_by_table_size"]),
        ("totals", ["form", "places", "pigs_by_table_size"]),
    ],
)
def test_the_section_has_the_charts_that_there_is_data_for(kind, names):
    charts = sections.with_data(sections.PIG_CHARTS, season_of(kind))
    assert [chart.__name__ for chart in charts] == names


@pytest.mark.parametrize("chart", CHARTS)
def test_with_no_result_a_chart_is_its_sentence(chart):
    for season in (season_of("one").filter(table_size=6), pp.load_all(cut_after(SAMPLE, 40))):
        assert chart(season, Words("en")).is_empty
        assert re.search("too early|there are none", said(chart, season))


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    """A season with hostile names, and its games' reviews."""
    folder = tmp_path_factory.mktemp("reviewed")
    pp.simulate(HOSTILE_NAMES[:3], 1, "steady", {"rounds": 5}).save(folder / "1.jsonl")
    season = pp.load_all(folder)
    season.review()
    return season, [pp.review(game) for game in season]


@pytest.mark.slow
def test_a_loss_is_the_mean_of_the_players_decisions(reviewed):
    season, [review] = reviewed
    losses = {name: review.moves.filter(player=name)["loss"].to_list() for name in HOSTILE_NAMES[:3]}
    drawn = {row["player"]: row["value"] for row in rows_of(loss_per_decision, season)}
    assert drawn == pytest.approx({name: mean(own) for name, own in losses.items()}, abs=1e-6)
    assert said(loss_per_decision, season) == "It is too early to say who chooses best."


@pytest.mark.slow
def test_a_loaded_season_follows_a_later_review(tmp_path):
    pp.simulate(3, 1, rules={"rounds": 1}).save(tmp_path / "1.jsonl")
    season = pp.load_all(tmp_path)
    assert said(loss_per_decision, season) == "This needs reviewed games, and there are none."
    means = []
    for seed in (0, 1):
        mean_loss = pp.review(tmp_path / "1.jsonl", seed=seed).moves["loss"].mean()
        assert season.insights("loss", by="table_size")["value"].item() == pytest.approx(mean_loss, abs=1e-4)
        means.append(mean_loss)
    assert means[0] != pytest.approx(means[1], abs=2e-4)


def test_a_player_who_loses_less_is_named(monkeypatch):
    season = season_of("twelve")
    plays = season.events.filter(type="played").join(season.seats.select("game_id", "log").unique(), on="game_id")
    rng = Random(1)
    losses = [rng.random() / (20 if player == "Ada" else 10) for player in plays["player"]]
    decisions = plays.with_columns(loss=pl.Series(losses)).select("log", "seq", "loss")
    monkeypatch.setattr(
        "pigpile_replay.charting.season.reviewed.chosen_insights", partial(insights, decisions=decisions)
    )
    own = mean(loss for loss, player in zip(losses, plays["player"], strict=True) if player == "Ada")
    others = mean(loss for loss, player in zip(losses, plays["player"], strict=True) if player != "Ada")
    english = f"Ada gives up less than the others: {own:.3f} pigs a decision, against {others:.3f}."
    assert_says(loss_per_decision, season, english, "Ada", f"{own:.3f}", f"{others:.3f}")


@pytest.mark.slow
def test_luck_is_the_reviews_luck_a_round(reviewed):
    season, [review] = reviewed
    by_round = {row["player"]: row["luck"] / 5 for row in review.players.to_dicts()}
    drawn = {row["player"]: row["value"] for row in rows_of(luck, season)}
    assert drawn == pytest.approx(by_round, abs=0.002)  # a review's frame is rounded
    lucky = max(by_round, key=by_round.get)
    unlucky = min(by_round, key=by_round.get)
    most = f"{drawn[lucky]:+.2f}"
    least = f"{drawn[unlucky]:+.2f}"
    english = f"Luck has given {lucky} {most} pigs a round and {unlucky} {least}, which says nothing of the next game."
    assert_says(luck, season, english, lucky, most, least)


@pytest.mark.slow
@pytest.mark.parametrize("chart", CHARTS)
def test_a_chart_draws_any_name_in_korean(chart, reviewed, tmp_path):
    season, _ = reviewed
    if chart not in (loss_per_decision, luck):
        season = hostile_season()
    figure = chart(season, Words("ko"))
    assert not figure.is_empty
    drawn = figure.chart(Words("ko"))
    drawn.to_dict(validate=True)
    svg = pp.charts.save(drawn, tmp_path / "chart.svg").read_text(encoding="utf-8")
    assert "<img" not in svg
    assert not re.search(r"\b(pigs|charts)\.[a-z]|NaN|undefined", svg)
    if "player" in figure.frames["rows"].columns:
        shown = set(re.findall(r">([^<>]+?)\u200b?</text>", svg))
        assert {"__proto__", "constructor", "a&lt;U+0007&gt;"} <= shown


@cache
def hostile_season():
    return pp.load_all(pp.simulate(HOSTILE_NAMES, 1, games=6))
