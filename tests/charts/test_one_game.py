"""The charts of one game, held to counts that are taken from its raw events."""

from collections import Counter, defaultdict
from functools import cache
from xml.etree import ElementTree

import altair as alt
import pytest
from altair.utils.schemapi import debug_mode

import pigpile_replay as pp
from pigpile_replay.app.board.dashboard import game_dashboard
from pigpile_replay.charting.game import counts, flips, pickups, pigs, pile, race
from pigpile_replay.charting.game.one_game import OneGame
from pigpile_replay.charting.words import Words
from pigpile_replay.engine.cards import HOG_WILD, format_cards
from pigpile_replay.engine.history.perspectives import events_seen_by
from tests.charts.games import SAMPLE, cut_after, of_type, rows, scores_only
from tests.helpers import CASES, game_of

FIGURES = (
    pile.pile_sizes, race.race, pickups.pickups_by_player, pickups.pickups_by_top_card, counts.washes_by_cause,
    counts.skips, counts.wilds_spent, flips.slop_flips, pigs.pigs_by_round, pigs.pig_totals,
)  # fmt: skip
GAMES = {
    "sample": lambda: SAMPLE,
    "six players": lambda: pp.simulate(6, 2, rules={"rounds": 2}),
    "long": lambda: pp.simulate(3, 1, "lowest", {"rounds": 12, "pigs": 500}),
}
PARTS = [("sample", None), ("sample", 3), ("six players", None), ("long", None), ("long", 11)]
SHORT_PARTS = [part for part in PARTS if part != ("long", None)]


class Raw:
    """A game's events, each with the position before and after it. No frame is used."""

    def __init__(self, game, round=None):
        self.game = game
        self.chart_input = OneGame(pp.load_all(game), Words("en"), round)
        self.steps = []
        before = None
        for event in game.events:
            after = game.state_at(event.seq)
            if round in (None, after.round):
                self.steps.append((event, before, after))
            before = after

    def of(self, *types):
        return [(event, before, after) for event, before, after in self.steps if event.type in types]

    def name(self, event):
        return self.game.players[event.seat]

    def says(self, figure_of):
        return figure_of(self.chart_input).sentence.say("en")


@cache
def raw_of(name, round):
    return Raw(GAMES[name](), round)


@pytest.fixture(params=PARTS, ids=str)
def raw(request):
    return raw_of(*request.param)


@pytest.fixture(params=SHORT_PARTS, ids=str)
def short(request):
    return raw_of(*request.param)


def held(state, seat):
    cards = state.seats[seat]
    return len(cards.hand) + len(cards.face_up) + len(cards.slop)


def assert_names_the_most(sentence, counted, *, total=None):
    most = max(counted.values())
    leaders = {name for name in counted if counted[name] == most}
    words, share = sentence.split(": ")
    assert {name for name in counted if name in words.replace(",", "").split()} == leaders
    each = " each," if len(leaders) > 1 else ""
    assert share == f"{most:,}{each} of {total or counted.total():,}."


def test_the_piles_sentence(short):
    biggest = max(len(after.pile) for _, _, after in short.steps)
    taken = len(short.of("picked_up"))
    washed = len(short.of("washed"))
    expected = f"It grew to {biggest} cards at most, with {taken} pickups and {washed} washes."
    assert short.says(pile.pile_sizes) == expected


def test_the_piles_sentence_in_a_long_game():
    raw = raw_of("long", None)
    biggest = max(len(event.cards) for event, _, _ in raw.of("washed", "picked_up"))
    assert raw.says(pile.pile_sizes) == f"The biggest pile to be washed or taken had {biggest} cards."


def test_every_wash_and_pickup_is_marked_at_its_size(short):
    marks = pile.pile_sizes(short.chart_input).frames["ends"]
    assert dict(marks["seq", "cards"].rows()) == {
        event.seq: len(event.cards) for event, _, _ in short.of("washed", "picked_up")
    }


def test_a_pile_has_the_colour_of_whoever_took_it(short):
    outlines = pile.pile_sizes(short.chart_input).frames["outlines"]
    seats = dict(short.chart_input.players["colour", "seat"].rows())
    colours = outlines.unique("pile", maintain_order=True)["colour"]
    takers = [event.seat for event, _, _ in short.of("picked_up")]
    assert [seats[colour] for colour in colours if colour in seats] == takers


def last_draws(raw):
    """By round, the draw that took the last card, and the position after it."""
    return {after.round: (event, after) for event, before, after in raw.of("drew") if not after.draw_pile}


@pytest.mark.parametrize("figure_of", [pile.pile_sizes, race.race])
def test_the_mark_of_the_draw_pile_follows_the_turn_that_emptied_it(short, figure_of):
    frames = figure_of(short.chart_input).frames
    marked = frames["late"].join(frames["turns"], left_on="start", right_on="end", suffix="_of_turn")
    draws = last_draws(short)
    assert sorted(marked["round"]) == sorted(draws)
    for round, first, last in marked["round", "first", "seq_of_turn"].rows():
        draw, _ = draws[round]
        assert first <= draw.seq <= last


@pytest.mark.parametrize("name", ["pile_sizes", "race"])
@pytest.mark.parametrize(("round", "labels"), [(3, 1), (None, 0)])
def test_the_mark_of_the_draw_pile_has_words_where_one_round_leaves_room(name, round, labels, tmp_path):
    svg = ElementTree.parse(pp.charts.save(getattr(pp.charts, name)(SAMPLE, round=round), tmp_path / "chart.svg"))
    assert [node.text for node in svg.iter()].count("No draw pile") == labels


def first_out_by_round(raw):
    return {after.round: event.seat for event, _, after in reversed(raw.of("went_out"))}


@pytest.mark.parametrize("name", ["sample", "six players"])
def test_the_races_sentence(name):
    raw = raw_of(name, None)
    first_out = first_out_by_round(raw)
    kept_the_lead = 0
    for round, (_, state) in last_draws(raw).items():
        cards = [held(state, seat) for seat in range(len(state.seats))]
        kept_the_lead += cards[first_out[round]] == min(cards)
    assert raw.says(race.race).endswith(f"was first out in {kept_the_lead} of {len(first_out)} rounds.")


def test_the_races_sentence_for_one_round():
    raw = raw_of("sample", 3)
    seat = first_out_by_round(raw)[3]
    _, state = last_draws(raw)[3]
    expected = f"{SAMPLE.players[seat]} was first out in round 3, from {held(state, seat)} cards when"
    assert raw.says(race.race).startswith(expected)


def test_the_races_sentence_before_anybody_is_out():
    raw = Raw(cut_after(SAMPLE, 21))
    [(pickup, _, after)] = raw.of("picked_up")
    assert raw.says(race.race) == f"{raw.name(pickup)} held the most cards after a turn: {held(after, pickup.seat)}."


def test_the_races_sentence_in_a_long_game():
    raw = raw_of("long", None)
    gone_out = Counter(raw.name(event) for event, _, _ in raw.of("went_out"))
    assert_names_the_most(raw.says(race.race), gone_out, total=12)


def test_the_sentence_on_who_took_the_pile(raw):
    cards = Counter()
    for event, before, after in raw.of("picked_up"):
        cards[raw.name(event)] += len(after.seats[event.seat].hand) - len(before.seats[event.seat].hand)
    assert_names_the_most(raw.says(pickups.pickups_by_player), cards)


def test_the_sentence_on_top_cards(raw):
    tops = Counter()
    for event, before, _ in raw.of("picked_up"):
        follows_a_flip = raw.game.events[event.seq - 1].type == "flipped" and not raw.game.events[event.seq - 1].fits
        unbeaten = raw.game.state_at(event.seq - 2) if follows_a_flip else before
        tops[format_cards(unbeaten.pile[-1:])] += 1
    assert_names_the_most(raw.says(pickups.pickups_by_top_card), tops)


def test_the_sentence_on_washes(raw):
    assert_names_the_most(
        raw.says(counts.washes_by_cause), Counter(raw.name(event) for event, _, _ in raw.of("washed"))
    )


def test_the_sentence_on_skips(raw):
    assert_names_the_most(raw.says(counts.skips), Counter(raw.name(event) for event, _, _ in raw.of("skipped")))


def wilds_in(event):
    return (event.cards if event.type == "played" else (event.card,)).count(HOG_WILD)


def test_the_sentence_on_wilds(raw):
    wilds = Counter(raw.name(event) for event, _, _ in raw.of("played", "flipped") for _ in range(wilds_in(event)))
    assert_names_the_most(raw.says(counts.wilds_spent), wilds)


def test_the_sentence_on_flips(raw):
    flipped = [event for event, _, _ in raw.of("flipped")]
    fitted = sum(event.fits for event in flipped)
    odds = raw.chart_input.events("flipped")["odds"].sum()  # test_flip_odds.py holds these
    assert raw.says(flips.slop_flips) == f"{fitted} of {len(flipped)} fitted, where the odds would give {odds:.1f}."


def test_every_flip_has_a_spot_of_its_own():
    marks = flips.slop_flips(raw_of("sample", None).chart_input).frames["flips"]
    assert sorted(marks["seq"]) == [event.seq for event in of_type(SAMPLE, "flipped")]
    assert len(marks.unique(["seat", "near", "column", "level"])) == len(marks)


@pytest.mark.parametrize("name", GAMES)
def test_the_sentences_on_pigs(name):
    raw = raw_of(name, None)
    players = raw.game.players
    results = [event.pigs for event, _, _ in raw.of("round_scored")]
    totals = Counter()
    won = Counter()
    led = Counter()
    for result in results:
        totals.update(dict(zip(players, result, strict=True)))
        won.update(player for player, n in zip(players, result, strict=True) if n == max(result))
        led.update(player for player in players if totals[player] == max(totals.values()))
    assert_names_the_most(raw.says(pigs.pigs_by_round), won, total=len(results))
    assert_names_the_most(raw.says(pigs.pig_totals), led, total=len(results))


def test_the_sentences_on_the_pigs_of_one_round():
    second = OneGame(pp.load_all(scores_only((3, 2, 1), (2, 3, 1))), Words("en"), 2)
    assert pigs.pigs_by_round(second).sentence.say("en") == "Ben won the most pigs in round 2: 3."
    assert pigs.pig_totals(second).sentence.say("en") == "Ada and Ben had the most pigs after round 2: 5."


def test_a_declared_round_is_starred():
    chart = pp.charts.pigs_by_round(CASES / "valid" / "declared-and-stopped.jsonl")
    assert {"R1*", "R2*"} <= {row.get("label") for row in rows(chart)}


def test_a_game_of_scores_alone_has_no_stars():
    figure = pigs.pigs_by_round(OneGame(pp.load_all(scores_only((3, 2, 1), (2, 3, 1))), Words("en")))
    assert figure.frames["rounds"]["label"].to_list() == ["R1", "R2"]
    assert figure.notes == []


@pytest.mark.parametrize("name", ["pile_sizes", "pigs_by_round"])
def test_a_players_colour_is_drawn_solid(name, tmp_path):
    colours = set(raw_of("sample", None).chart_input.players["colour"])
    svg = ElementTree.parse(pp.charts.save(getattr(pp.charts, name)(SAMPLE), tmp_path / "chart.svg"))
    marks = [node for node in svg.iter() if node.get("fill") in colours]
    assert {mark.get("fill") for mark in marks} == colours
    assert {mark.get(kind, "1") for mark in marks for kind in ("opacity", "fill-opacity")} == {"1"}


def test_a_round_that_is_no_number_is_refused():
    with pytest.raises(pp.PigPileError, match="A round is a whole number, such as round=1, and not '1'"):
        pp.charts.pile_sizes(SAMPLE, round="1")


@cache
def sample_dashboard():
    return game_dashboard(SAMPLE, "en")


@pytest.mark.parametrize("round", [None, 3])
def test_the_table_of_small_counts(round):
    raw = raw_of("sample", round)
    seqs = defaultdict(list)
    mover = None
    for event, _, _ in raw.steps:
        if event.type in ("played", "flipped"):
            mover = event.seat
            seqs[event.seat, "wilds"] += [event.seq] * wilds_in(event)
        elif event.type == "washed":
            seqs[event.seat, event.cause].append(event.seq)
        elif event.type == "skipped":
            seqs[mover, "skips_given"].append(event.seq)
            seqs[event.seat, "skips_suffered"].append(event.seq)
    part = sample_dashboard().rounds[round - 1] if round else sample_dashboard().whole
    assert len(part.counts) == len(SAMPLE.players)
    for seat, row in enumerate(part.counts):
        for kind, count in zip(counts.KINDS, row, strict=True):
            assert count.n == len(seqs[seat, kind])
            if kind != "skips_given":  # which leads to the end of its turn
                assert count.seq in (seqs[seat, kind] or [None])


def test_a_chosen_round_has_the_sentences_of_its_own_charts():
    raw = raw_of("sample", 3)
    assert sample_dashboard().rounds[2].sentences == {
        "pile_sizes": raw.says(pile.pile_sizes),
        "race": raw.says(race.race),
    }


def test_a_chosen_round_has_a_story_of_its_own():
    seqs = [event.seq for event, _, _ in raw_of("sample", 3).steps]
    story = sample_dashboard().rounds[2].story
    assert len(story) >= 3
    assert all(line.seq in seqs for line in story)


@pytest.mark.parametrize("figure_of", FIGURES)
def test_a_chart_of_one_round_leads_only_to_that_round(figure_of):
    raw = raw_of("sample", 3)
    frames = figure_of(raw.chart_input).frames.values()
    led_to = {seq for frame in frames if "seq" in frame.columns for seq in frame["seq"]}
    assert led_to
    assert led_to <= {event.seq for event, _, _ in raw.steps}


def test_a_long_game_keeps_every_turn_behind_its_summary():
    board = game_dashboard(raw_of("long", None).game, "en")
    summed_up, *_ = board.blocks
    assert [row["round"] for row in summed_up.datasets["ends"]] == list(range(1, 13))
    assert [block.name for block in board.by_turn] == ["pile_sizes", "race"]
    assert all({row["round"] for row in block.datasets["turns"]} == set(range(1, 13)) for block in board.by_turn)


def test_a_game_of_scores_has_only_the_charts_of_pigs():
    board = game_dashboard(scores_only((3, 2, 1), (1, 3, 2)), "en")
    assert [block.name for block in board.blocks] == ["pigs_by_round", "pig_totals"]
    assert [seat.pigs for seat in board.seats] == [4, 5, 3]
    assert board.notes == ["Only the scores were recorded, so there are no charts of the moves."]


def test_a_dashboard_of_one_round_has_its_pigs_once():
    assert [block.name for block in game_dashboard(scores_only((3, 2, 1)), "en").blocks] == ["pigs_by_round"]


@pytest.mark.parametrize(
    ("figure_of", "share"),
    [
        (pickups.pickups_by_player, "(242장 중 71장)"),
        (pickups.pickups_by_top_card, "(66번 중 20번)"),
        (pigs.pig_totals, "(5개 라운드 중 3번씩)"),
    ],
)
def test_a_share_in_korean_says_what_it_counts(figure_of, share):
    assert share in figure_of(raw_of("sample", None).chart_input).sentence.say("ko")


def test_a_dashboard_says_how_many_rounds_lack_moves():
    board = game_dashboard(pp.load(CASES / "valid" / "declared-and-stopped.jsonl"), "en")
    assert board.notes == ["Some or all of the moves of 2 rounds were not recorded, so the charts lack them."]


def test_a_dashboard_has_nothing_that_an_onlooker_did_not_see():
    game = pp.load(CASES / "valid" / "four-players.jsonl")
    header, *_ = game.events
    _, *seen = events_seen_by(game.events, "onlooker")
    assert seen != list(game.events[1:])
    assert game_dashboard(game_of([header, *seen]), "en") == game_dashboard(game_of(game.events), "en")


def test_a_dashboard_has_a_corrected_score_and_name(club):
    pp.simulate(["Ada", "Ben", "Cleo"], 5, rules={"rounds": 1}).save(club.folder / "game.jsonl")
    [result] = of_type(pp.load(club.folder / "game.jsonl"), "round_scored")
    turned = [4 - pigs for pigs in result.pigs]
    game = club.edit(club.folder / "game.jsonl", rename={"Ben": "Bo"}, scores={1: turned})
    board = game_dashboard(game, "en")
    assert [(seat.name, seat.pigs) for seat in board.seats] == list(zip(["Ada", "Bo", "Cleo"], turned, strict=True))
    assert board.result.text.startswith(f"{game.players[turned.index(3)]} won with 3 pigs")
    assert board.notes == []
    assert [line.text for line in board.whole.story if "went out first" in line.text] == []  # the moves say otherwise


def test_a_game_without_a_move_has_no_chart():
    board = game_dashboard(cut_after(SAMPLE, 0), "en")
    assert board.blocks == []
    assert board.notes == ["There are no moves to chart yet."]


def test_a_game_in_its_first_round_has_no_pigs_yet():
    board = game_dashboard(cut_after(SAMPLE, 40), "en")
    assert [block.name for block in board.blocks if "pig" in block.name] == []
    assert {seat.pigs for seat in board.seats} == {None}
    assert board.result.text == "No round has ended yet."


@pytest.mark.slow
def test_an_odd_or_hardly_begun_game_has_a_dashboard():
    odd = ["declared-and-stopped", "onlooker", "position-set", "taken-back-and-noted", "voluntary-pickups"]
    logs = [pp.load(CASES / "valid" / f"{name}.jsonl") for name in odd]
    for game in [*logs, *(cut_after(SAMPLE, seq) for seq in (1, 9, 10, 12, 26))]:
        board = game_dashboard(game, "ko")
        has_moves = bool(of_type(game, "played", "flipped", "picked_up"))
        assert ("pile_sizes" in [block.name for block in board.blocks]) == has_moves, game.file


@pytest.mark.parametrize("figure_of", FIGURES)
def test_a_round_that_the_game_lacks_says_so(figure_of):
    figure = figure_of(OneGame(raw_of("sample", None).chart_input.season, Words("en"), 9))
    assert figure.is_empty
    assert figure.sentence.say("en").startswith("No ")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "round"), [("six players", None), ("sample", 3), ("long", None)])
def test_the_public_charts_compose(name, round, tmp_path):
    season = raw_of(name, None).chart_input.season
    with debug_mode(False):
        charts = [getattr(pp.charts, figure_of.__name__)(season, lang="en", round=round) for figure_of in FIGURES]
        first, second, *rest = charts
        together = (first | second) & alt.vconcat(*rest)
    spec = together.to_dict()
    assert sorted(parameter["name"] for parameter in spec["params"]) == ["chosen_round", "chosen_seat", "moment"]
    svg = pp.charts.save(together, tmp_path / "all.svg").read_text("utf-8")
    assert all(f">{chart.title.text}</text>" in svg for chart in charts)


def test_a_chart_takes_the_height_that_its_user_gives_it(tmp_path):
    chart = pp.charts.race(SAMPLE, round=1)
    svg = pp.charts.save(chart.properties(height=333), tmp_path / "tall.svg").read_text("utf-8")
    assert "h640v333h-640Z" in svg


def test_a_games_chart_has_the_whole_table_under_a_filter_by_player():
    of_one_player = pp.load_all(SAMPLE).filter(player=SAMPLE.players[0])
    assert pp.charts.pile_sizes(of_one_player).title == pp.charts.pile_sizes(SAMPLE).title
