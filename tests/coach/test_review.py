from collections import Counter
from itertools import permutations

import numba
import numpy as np
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

import pigpile_replay as pp
from pigpile_replay.coach import judging
from pigpile_replay.coach.beliefs import HandBeliefs
from pigpile_replay.coach.expert import main_network
from pigpile_replay.coach.hints import hint
from pigpile_replay.coach.possible_hands import start_from
from pigpile_replay.coach.results import grade, key_moments, shown_loss
from pigpile_replay.coach.reviewing import review_game
from pigpile_replay.coach.rollout_input import SIMPLE, Company, RolloutInput, bag
from pigpile_replay.coach.rollouts import _deal
from pigpile_replay.engine.cards import DECK
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.engine.rules.apply import apply, new_table
from pigpile_replay.engine.rules.scoring import possible_shares
from scripts.made_up_club import scored_game
from tests.helpers import CASES, GAMES, TEACHING, after, game_of, play, position, position_events

ROUND = pp.simulate(3, seed=2, rules={"rounds": 1})


def made(events, *moves):
    for move in moves:
        events = [*events, *pp.decide(game_of(events).state, move)]
    return game_of(events)


def played_out(state, move):
    while (state := after(state, move)).phase == "in_round":
        move = main_network(pp.seat_view(state, state.turn), pp.legal_moves(state), None)
    return state.seats[0].pigs


@pytest.mark.parametrize(
    ("hands", "slop", "pile"),
    [
        (["3 9 12", "10 5", "6"], ["", "", "2"], "2"),
        (["4 7 W", "9", "5 12"], ["6", "", ""], "3"),
        (["5 5 11", "7", "9", "3"], ["", "8"], "5"),
    ],
)
def test_values_are_within_their_error_of_an_endgame_solved_exactly(hands, slop, pile):
    table = position(hands, pile, slop=slop)
    placed = [*table.pile, *(card for seat in table.seats for card in seat.hand + seat.slop)]
    table = replace(table, washed=tuple((Counter(DECK) - Counter(placed)).elements()))
    view, moves = pp.seat_view(table, 0), pp.legal_moves(table)
    hidden = [card for n, seat in enumerate(table.seats) for card in (seat.hand if n else ()) + seat.slop]

    def dealt(order):
        cards = iter(order)
        fill = lambda zone: tuple(card or next(cards) for card in zone)  # noqa: E731
        return replace(table, seats=tuple(replace(one, hand=fill(one.hand), slop=fill(one.slop)) for one in view.seats))

    exact = [np.mean([played_out(dealt(order), move) for order in permutations(hidden)]) for move in moves]
    assert len(set(exact)) > 1
    pigs, _ = RolloutInput(view, 0).roll(moves, 4000, 1, Company(simple_share=0, straying=0))
    assert (abs(pigs.mean(axis=1) - exact) <= 3.5 * pigs.std(axis=1) / 4000**0.5 + 1e-9).all()


@pytest.mark.parametrize(
    ("hands", "face_up", "pile", "blunder", "best"),
    [
        (["9 9", "?", "?", "?"], [], "5", "9", "9 9"),  # could have gone out
        (["8 2", "", "", "?"], ["", "12", "12"], "1", "2", "8"),  # could have washed and gone out
    ],
)
def test_a_planted_blunder_is_found(hands, face_up, pile, blunder, best):
    events = position_events(hands, pile, face_up)
    (decision,) = review_game(made(events, play(blunder))).decisions
    assert (decision.verdict, decision.best.move) == ("blunder", best)
    assert review_game(made(events, play(best))).decisions[0].verdict == "best"
    assert hint(game_of(events), 0)[0] == play(best)


def test_a_fault_must_hold_among_simple_players_too():
    class NoLossAmongSimple(RolloutInput):
        def roll(self, moves, deals, seed, company):
            return super().roll(moves[:1] * len(moves) if company == SIMPLE else moves, deals, seed, company)

    view = pp.seat_view(position(["9 9", "?", "?", "?"], "5"), 0)
    usual, doubted = (judging.judge(kind(view, 0), play("9"), 3, 0) for kind in (RolloutInput, NoLossAmongSimple))
    assert (usual.verdict, usual.depends_on_the_table) == ("blunder", False)
    assert (doubted.verdict, doubted.depends_on_the_table) == ("fine", True)
    assert (doubted.loss, doubted.loss_simple, doubted.loss_strong) == (0, 0, usual.loss_strong)
    assert doubted.measured == usual.measured


def test_a_fault_that_the_race_overlooked_is_measured_in_full(monkeypatch):
    monkeypatch.setattr(judging, "SUSPECT", 9)
    view = pp.seat_view(position(["9 9", "?", "?", "?"], "5"), 0)
    decision = judging.judge(RolloutInput(view, 0), play("9"), 3, 0)
    assert decision.verdict == "blunder"
    assert decision.loss_simple >= 0.25


@pytest.mark.parametrize("perspective", ["all", "onlooker"])
def test_the_loss_that_is_shown_decides_the_verdict(perspective):
    game = ROUND if perspective == "all" else game_of(events_seen_by(ROUND.events, perspective))
    moves = pp.review(game).moves
    assert {"fine", "slip"} <= set(moves["verdict"])
    for loss, strong, simple, verdict in moves["loss", "loss_strong", "loss_simple", "verdict"].rows():
        shown = float(f"{loss:.2f}")
        assert (verdict == "blunder") == (shown >= 0.25)
        assert (verdict == "slip") == (0.1 <= shown < 0.25)
        assert verdict != "best" or shown == 0
        assert (simple is not None) == (strong >= 0.1)
        assert loss == (strong if simple is None else min(strong, simple))


@pytest.mark.parametrize(
    ("pigs", "shown", "verdict"),
    [
        (-0.3, 0, "fine"),
        (0.037, 0.04, "fine"),
        (0.097, 0.09, "fine"),
        (0.102, 0.1, "slip"),
        (0.247, 0.24, "slip"),
        (0.25, 0.25, "blunder"),
    ],
)
def test_a_loss_is_never_rounded_up_to_a_worse_verdict(pigs, shown, verdict):
    assert (shown_loss(pigs), grade(shown_loss(pigs))) == (shown, verdict)


def test_equal_moves_show_no_loss_on_average(monkeypatch):
    """Picking the best of several noisy estimates must not inflate a loss."""
    view = pp.seat_view(pp.load(TEACHING).state_at(7), 0)

    class Independent(RolloutInput):
        def roll(self, moves, deals, seed, company):
            each = [RolloutInput.roll(self, [move], deals, (seed, n), SIMPLE) for n, move in enumerate(moves)]
            return tuple(map(np.concatenate, zip(*each, strict=True)))

    monkeypatch.setattr(judging, "choices", lambda *_: ([play("2")] * 8, 0))
    losses = [judging.judge(Independent(view, 0), play("2"), 8, seed).measured for seed in range(60)]
    assert abs(np.mean(losses)) < 3 * np.std(losses) / 60**0.5 < 0.025


def test_changing_cards_hidden_from_a_seat_changes_none_of_its_verdicts():
    whole = review_game(ROUND)
    for seat in range(3):
        blind = review_game(game_of(events_seen_by(ROUND.events, seat)))
        own = [one for one in whole.decisions if one.seat == seat]
        assert own
        assert own == [one for one in blind.decisions if one.seat == seat]
        assert blind.outlook == whole.outlook


@numba.njit
def one_deal(known, unseen, owners, weights, unseen_slop, seed):
    sims = known.copy()
    sims[0].luck = seed
    _deal(sims[0], np.zeros(80, np.int64), unseen.copy(), owners, weights, unseen_slop)
    return sims


def test_deals_agree_with_a_pickup_that_everybody_saw():
    game = made(position_events(["5 12 12", "? ? ?", "?"], draw_pile=20), play("5"), pp.PickUp())
    table, reads = new_table(game.events[0]), HandBeliefs(3)
    for event in game.events[1:]:
        reads.note(event, table)
        apply(table, event)
    situation = start_from(table.to_state(0), 0, reads)
    hands = {int(one_deal(*situation.arrays, seed * 2**50)["hand"][0, 1]) - bag([5]) for seed in range(200)}
    assert len(hands) > 10
    assert max(hands) < bag([5])


@settings(max_examples=15)
@given(GAMES)
def test_the_reads_never_rule_out_the_real_hand(game):
    table, reads = new_table(game.events[0]), HandBeliefs(len(game.players))
    for event in game.events[1:]:
        reads.note(event, table)
        apply(table, event)
        for seat, holding in enumerate(table.holdings):
            hidden = sorted((Counter(holding.hand) - Counter(holding.shown)).elements())
            tightest_first = sorted(reads.of(seat, len(hidden)), key=lambda weights: -weights.count(0))
            assert all(weights[card] for weights, card in zip(tightest_first, hidden, strict=True))


@pytest.fixture(scope="module")
def uneven_game():
    """Seats 0 and 2 play at random."""
    return pp.simulate(4, seed=1, bots=["random", "steady"] * 2, rules={"rounds": 2})


@pytest.fixture(scope="module")
def uneven_review(uneven_game):
    return review_game(uneven_game)


@pytest.mark.slow
def test_the_parts_of_a_players_pigs_add_up(uneven_game, uneven_review):
    assert len(uneven_review.splits) == 4
    for split in uneven_review.splits:
        assert split.average + split.luck + split.decisions == pytest.approx(uneven_game.pigs[split.seat], abs=0.002)
        assert 0 < split.margin < 0.4


@pytest.mark.slow
def test_random_play_loses_more_than_steady_play(uneven_review):
    careless = [one.loss for one in uneven_review.decisions if one.seat in (0, 2)]
    steady = [one.loss for one in uneven_review.decisions if one.seat in (1, 3)]
    assert np.mean(careless) > 1.5 * np.mean(steady)


@pytest.mark.slow
def test_a_faults_loss_is_beyond_its_error(uneven_review):
    faults = [one for one in uneven_review.decisions if one.is_fault]
    assert min(one.loss - 3 * one.error for one in faults) > 0


@pytest.mark.slow
def test_an_outlook_shares_out_a_rounds_pigs(uneven_review):
    assert max(abs(sum(one.pigs) - 5.7) for one in uneven_review.outlook) < 0.8


@pytest.mark.slow
def test_a_turning_point_is_a_big_swing_for_its_seat(uneven_review):
    outlook = uneven_review.outlook
    swings = [abs(outlook[n].pigs[seat] - outlook[n - 1].pigs[seat]) for n, seat in uneven_review.turning_points]
    assert min(swings) >= 0.5


@pytest.mark.slow
def test_key_moments_go_from_the_worst_fault_to_a_best_move(uneven_review):
    *faults, best = key_moments(uneven_review.decisions, 0)
    blunders = [one for one in uneven_review.decisions if (one.seat, one.verdict) == (0, "blunder")]
    assert len(faults) == 3
    assert faults[0].loss == max(one.loss for one in blunders)
    assert best.verdict == "best"


def test_an_onlookers_record_gets_the_full_logs_verdicts_where_hindsight_proves_the_hand():
    game = game_of(events_seen_by(ROUND.events, "onlooker"))
    whole, review = {one.seq: one for one in review_game(ROUND).decisions}, review_game(game)
    proved = [one for one in review.decisions if replace(one, worked_out=False) == whole[one.seq]]
    assert len(review.decisions) > len(proved) > len(whole) / 3
    assert review.left_out
    for one in review.decisions:
        assert one.worked_out == (None in game.state_at(one.seq - 1).seats[one.seat].hand)
    assert {one.seq for one in whole.values() if one.verdict == "blunder"} <= {one.seq for one in proved}


def test_a_verdict_on_a_partly_known_hand_must_hold_for_each_hand_that_was_possible():
    def verdict(hand):
        state = pp.position(f"A {hand}; B 5!; C ? ? ? / 3 4 / ? ? ?; D ? ? ? / 1 6 / ? ? ?; pile 1 1 2")
        decision = judging.judge(start_from(pp.seat_view(state, 0), 0, HandBeliefs(4)), play("2"), 1, 0)
        return decision and decision.verdict

    # B goes out on a 2 and not on a 9, whatever else A holds.
    assert verdict("2 9 ?") == "blunder"
    # With a 9 that was a blunder, and with a 1 it could not be helped.
    assert [verdict(hand) for hand in ("2 3 9", "2 3 ?")] == ["blunder", None]
    assert verdict("1 2 3") in ("best", "fine", "slip")


def test_the_chance_of_winning_ends_with_the_winner():
    chances = pp.review(ROUND).chances
    assert chances.tail(3).filter(wins=1)["seat"].to_list() == ROUND.winners


def test_the_chances_of_winning_add_up_to_one():
    chances = pp.review(ROUND).chances
    assert chances["seq", "wins"].group_by("seq").sum()["wins"].to_list() == pytest.approx(
        [1] * (len(chances) // 3), abs=0.002
    )


def test_the_chance_of_winning_follows_the_score():
    scores = pp.review(scored_game("a", list("ABC"), [(3, 2, 1)] * 5)).chances.filter(seat=0)["wins"].to_list()
    assert 0.4 < scores[0] < scores[1] < scores[2] < 1 == scores[3]


def test_evaluate_gives_every_move_from_the_movers_view():
    values = pp.evaluate(state := pp.position("A 9 9; B 3; C 4 12; D 7; pile 5"))
    assert values.rows()[0] == ("9 9", 3, 0)
    assert values.rows()[1][:1] == ("9",)
    assert values["error"][1] > 0
    assert values.equals(pp.evaluate(pp.seat_view(state, 0)))
    assert not values.equals(pp.evaluate(state, seed=1))
    assert pp.evaluate(pp.position("A / / ? ?; B 3; C 4; pile 5"))["move"].to_list() == ["flip ?"]
    for bad in (ROUND.state, "A 9; B 3; C 4", pp.position("A ?; B 3; C 4")):
        with pytest.raises(pp.PigPileError):
            pp.evaluate(bad)


@pytest.mark.parametrize(
    ("hand", "why"), [("? ?", "cards in Ada's hand are not known"), ("3 ?", "None of Ada's known cards can be played")]
)
def test_evaluate_says_what_it_lacks_of_a_hand(hand, why):
    with pytest.raises(pp.PigPileError, match=why):
        pp.evaluate(pp.position(f"A {hand}; B 3; C 4; pile 9"))


@pytest.fixture(scope="module")
def careless_club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("careless")
    for seed in (1, 2):
        pp.simulate(3, seed, "random", {"rounds": 1, "wild_joins": seed == 2}).save(folder / f"{seed}.jsonl")
    return folder


@pytest.mark.slow
def test_the_worst_moments_of_a_folder_become_exercises(careless_club):
    exercises = pp.review(careless_club, player="ada", lang="ko")
    worst = exercises.client.screen.lessons[0]["ko"].exercises
    assert len(worst) > 2
    assert "더 좋은 방법을 찾아보세요" in worst[0].ask


def test_a_dashboard_has_no_table_of_skill_before_there_is_one(tmp_path):
    pp.simulate(3, 31, rules={"rounds": 1}).save(tmp_path / "1.jsonl")
    pp.simulate(3, 32, rules={"rounds": 1}).save(tmp_path / "2.jsonl")
    assert "Luck or decisions?" not in str(pp.dashboard(tmp_path).client.screen.view())


@pytest.mark.slow
def test_a_folders_reviews_reach_its_charts(careless_club):
    pp.load_all(careless_club).review()
    assert "Luck or decisions?" in str(pp.dashboard(careless_club).client.screen.view())
    rows = next(iter(pp.charts.luck(careless_club).to_dict()["datasets"].values()))
    assert len(rows) == 3
    assert sum(row["value"] for row in rows) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("name", ["position-set", "declared-and-stopped", "taken-back-and-noted", "wild-joins-a-wash"])
def test_an_unusual_log_can_be_reviewed(name):
    game = pp.load(CASES / "valid" / f"{name}.jsonl")
    review = review_game(game)
    assert {one.seq for one in review.decisions} <= {event.seq for event in game.events}
    shares = [sum(share) for share in possible_shares(len(game.players), 40)]
    assert review.outlook
    assert all(min(shares) - 0.05 < sum(one.pigs) < max(shares) + 0.05 for one in review.outlook)
