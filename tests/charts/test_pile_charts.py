"""A season's charts of piles, held to a count of the events."""

from collections import Counter
from statistics import median_high
from urllib.parse import parse_qsl

import pytest

import pigpile_replay as pp
from pigpile_replay.charting.season.pile_growth import pile_growth
from pigpile_replay.charting.season.piles import pile_ends, pile_spread
from pigpile_replay.charting.words import Words
from tests.charts.counted_turns import grouped, mean_of, rounds_of, season_of, turns_of, values_of

ENGLISH = Words("en")
SIZES = {"wash": "wash_size", "pickup": "taken_size"}
EVERY_SIZE = pytest.mark.parametrize("games", [1, 12, 60])


def sentences(figure):
    return figure.sentence.say("en"), figure.sentence.say("ko")


def stretches_of(season):
    """The turns, by the first number of their ten."""
    stretches = {}
    for turn in turns_of(season):
        stretches.setdefault(turn.turn, []).append(turn)
    return stretches


def usual_stretches_of(season):
    fewest_rounds = max(5, rounds_of(turns_of(season)) / 2)
    return {first: turns for first, turns in stretches_of(season).items() if rounds_of(turns) >= fewest_rounds}


@EVERY_SIZE
def test_the_line_of_growth_ends_where_most_rounds_have_ended(games):
    season = season_of(games)
    counted = {first: mean_of(turns, "pile_size") for first, turns in usual_stretches_of(season).items()}
    figure = pile_growth(season, ENGLISH)
    assert dict(figure.frames["rows"].select("turn", "value").rows()) == pytest.approx(counted)


@EVERY_SIZE
def test_a_note_says_why_the_line_of_growth_ends(games):
    season = season_of(games)
    end = max(usual_stretches_of(season)) + 9
    if rounds_of(stretches_of(season)[end + 1]) < rounds_of(turns_of(season)) / 2:
        note = f"Most rounds do not go past turn {end}, so the line ends there."
    else:
        note = f"Too few rounds go past turn {end} to show more."
    assert pile_growth(season, ENGLISH).small_print(ENGLISH)[-1] == note


def test_a_note_says_how_few_rounds_reach_the_last_dot():
    first, *_, last = usual_stretches_of(season_of(12)).values()
    note = f"Only the longest {rounds_of(last) / rounds_of(first):.0%} of rounds reach the last dot."
    assert note in pile_growth(season_of(12), ENGLISH).small_print(ENGLISH)


@EVERY_SIZE
def test_the_shade_begins_where_most_turns_are_late(games):
    stretches = stretches_of(season_of(games))
    late = [first for first, turns in stretches.items() if sum(turn.phase == "late" for turn in turns) > len(turns) / 2]
    assert pile_growth(season_of(games), ENGLISH).frames["late"]["start"].item() == min(late) - 1


@pytest.mark.parametrize(("games", "has_a_clear_fall"), [(12, False), (60, True)])
def test_the_sentence_on_growth_equals_a_count_of_the_events(games, has_a_clear_fall):
    sizes = {first: mean_of(turns, "pile_size") for first, turns in usual_stretches_of(season_of(games)).items()}
    peak = max(sizes, key=sizes.get)
    last = max(sizes)
    english = (
        f"The average pile grew from {sizes[1]:.1f} cards in the first 10 turns to {sizes[peak]:.1f} in turns "
        f"{peak}–{peak + 9}"
    )
    korean = (
        f"더미는 처음 10차례의 평균 {sizes[1]:.1f}장에서 {peak}~{peak + 9}번째 차례의 {sizes[peak]:.1f}장까지 커졌어요."
    )
    if has_a_clear_fall:
        english += f", and fell to {sizes[last]:.1f} by turn {last + 9}"
        korean += f" {last + 9}번째 차례쯤에는 {sizes[last]:.1f}장으로 줄었어요."
    chart = pile_growth(season_of(games), ENGLISH)
    assert sentences(chart) == (f"{english}.", korean)
    dots = {row["turn"]: row for row in chart.frames["rows"].to_dicts()}
    assert (dots[last]["high"] < dots[peak]["low"]) == has_a_clear_fall


def test_one_game_shows_no_growth_beyond_chance():
    size = mean_of(turns_of(season_of(1)), "pile_size")
    assert pile_growth(season_of(1), ENGLISH).sentence.say("en") == (
        f"The pile held {size:.1f} cards on average, with no clear difference between the parts of a round so far."
    )


@pytest.mark.parametrize("chart", [pile_growth, pile_ends])
def test_two_rounds_are_too_early(chart):
    figure = chart(pp.load_all(pp.simulate(3, 1, rules={"rounds": 2})), ENGLISH)
    assert figure.is_empty
    assert "it is too early to compare" in figure.sentence.say("en")


def sizes_at_the_end(season):
    phases = grouped(turns_of(season), "phase")
    return {(end, phase): mean_of(phases[phase,], SIZES[end]) for end in SIZES for (phase,) in phases}


@pytest.mark.parametrize("games", [12, 60])
def test_the_sizes_when_washed_or_taken_equal_a_count_of_the_events(games):
    rows = pile_ends(season_of(games), ENGLISH).frames["rows"].to_dicts()
    assert {(row["end"], row["phase"]): row["value"] for row in rows} == pytest.approx(
        sizes_at_the_end(season_of(games))
    )
    assert [row["label"] for row in rows] == ["Washed early", "Washed late", "Taken early", "Taken late"]


def test_one_game_claims_no_difference_between_the_phases():
    washed = mean_of(turns_of(season_of(1)), "wash_size")
    taken = mean_of(turns_of(season_of(1)), "taken_size")
    assert sentences(pile_ends(season_of(1), ENGLISH)) == (
        f"On average a pile held {washed:.1f} cards when washed and {taken:.1f} cards when taken, "
        "with no clear difference between early and late so far.",
        f"더미의 평균 크기는 호그 워시 때 {washed:.1f}장과 가져갈 때 {taken:.1f}장이었어요. "
        "전반과 후반 사이에 뚜렷한 차이는 아직 없어요.",
    )


def test_twelve_games_tell_early_from_late_for_washes_alone():
    sizes = sizes_at_the_end(season_of(12))
    early = sizes["wash", "early"]
    late = sizes["wash", "late"]
    assert sentences(pile_ends(season_of(12), ENGLISH)) == (
        f"Piles were bigger early than late: {early:.1f} against {late:.1f} cards when washed.",
        f"더미는 후반보다 전반에 더 컸어요. 호그 워시 때 {early:.1f}장 대 {late:.1f}장이에요.",
    )


def test_many_games_tell_early_from_late_for_both():
    sizes = {key: f"{size:.1f}" for key, size in sizes_at_the_end(season_of(60)).items()}
    assert pile_ends(season_of(60), ENGLISH).sentence.say("en") == (
        f"Piles were bigger early than late: {sizes['wash', 'early']} against {sizes['wash', 'late']} "
        f"cards when washed and {sizes['pickup', 'early']} against {sizes['pickup', 'late']} cards when taken."
    )


@EVERY_SIZE
def test_the_spread_counts_every_pile_once(games):
    turns = turns_of(season_of(games))
    counted = Counter((end, min(size, 20)) for end in SIZES for size in values_of(turns, SIZES[end]))
    rows = pile_spread(season_of(games), ENGLISH).frames["rows"].to_dicts()
    assert {(row["end"], row["cards"]): row["count"] for row in rows} == counted
    assert [row["share"] for row in rows] == pytest.approx([row["count"] / counted.total() for row in rows])


@EVERY_SIZE
def test_the_sentence_on_the_spread_equals_a_count_of_the_events(games):
    turns = turns_of(season_of(games))
    sizes = values_of(turns, "wash_size") + values_of(turns, "taken_size")
    usual = median_high(sizes)
    one_in = round(len(sizes) / sum(size >= 10 for size in sizes))
    assert sentences(pile_spread(season_of(games), ENGLISH)) == (
        f"Most piles were washed or taken at {usual} cards or fewer, and about 1 in {one_in} reached 10.",
        f"더미의 절반 넘게는 {usual}장 이하에서 사라졌고, 약 {one_in}개 중 하나는 10장 이상이 되었어요.",
    )


def test_the_pooled_bar_asks_for_all_the_biggest_piles():
    figure = pile_spread(season_of(12), ENGLISH)
    [query] = figure.frames["rows"].filter(cards=20, end="wash")["moments"]
    assert dict(parse_qsl(query)) == {"what": "wash", "pile_from": "20"}
    assert figure.small_print(ENGLISH)[-1] == "Piles of 20 cards or more are counted together."
