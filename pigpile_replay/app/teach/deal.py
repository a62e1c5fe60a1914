"""The board editor's "Which three cards?". The query has `deal`, with the cards so far, and `players` and `rules`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from ...engine import Choose, State
from ...engine.cards import CARDS, COPIES, DECK, Cards, Named, format_cards
from ...engine.options import RULE_SETS, read_options
from ...engine.players import TABLE_SIZES
from ...engine.positions.notation import read_move
from ...engine.positions.opening import cards_dealt, check_in_one_deck, opening_view, read_dealt, read_table_size
from ...language import Language, Phrase, PigPileError, Text, in_every_language, say
from ...render.stills import Still, html_still, table, tag
from ..core.messages import SlowRequest

DealRules = Literal["standard", "edition_2001"]  # the sets in which face-up cards are chosen
DEAL_RULES: tuple[DealRules, ...] = get_args(DealRules)
USUAL_PLAYERS = 4


class DealChoice(Struct):
    face_up: Cards
    name: Text
    pigs: float
    error: float
    is_close: bool  # to the best


class RankDeal(SlowRequest, tag="rank_deal"):
    REPLY = list[DealChoice]
    cards: Annotated[list[int], Meta(max_length=len(DECK))]
    players: int
    rules: DealRules


class DealView(Struct):
    text: str  # as the query has it
    cards: list[int]
    wanted: int
    offered: list[int]
    players: int
    rules: DealRules
    rule_sets: tuple[DealRules, ...]
    problem: Text | None


def deal_view(query: Mapping[str, str]) -> DealView:
    """What a typed link gets wrong is the `problem`, and the usual choice stands in its place."""
    problem: Phrase | PigPileError | None = None
    rules: DealRules = next((one for one in DEAL_RULES if one == query.get("rules")), "standard")
    if query.get("rules", rules) != rules:
        problem = Phrase("deal.bad_link", part=f"rules={query['rules'][:20]}")
    players = next((size for size in TABLE_SIZES if str(size) == query.get("players")), USUAL_PLAYERS)
    if query.get("players", str(players)) != str(players):
        problem = Phrase("deal.bad_link", part=f"players={query['players'][:20]}")
    wanted = cards_dealt(read_options(RULE_SETS[rules]))
    cards: Cards = ()
    try:
        cards = read_dealt(query["deal"])
        check_in_one_deck(cards)
    except PigPileError as error:
        problem = error
    if len(cards) > wanted:
        problem = Phrase("deal.take_some_away", due=wanted, n=len(cards) - wanted)
    held = Counter(cards)
    return DealView(
        text=query["deal"],
        cards=list(cards),
        wanted=wanted,
        offered=[card for card in CARDS if held[card] < COPIES[card]],
        players=players,
        rules=rules,
        rule_sets=DEAL_RULES,
        problem=in_every_language(problem) if problem else None,
    )


def rank_deal(request: RankDeal) -> list[DealChoice]:
    options = read_options(RULE_SETS[request.rules])
    return _choices(opening_view(read_dealt(request.cards), read_table_size(request.players), options))


@lru_cache(maxsize=64)
def _choices(view: State) -> list[DealChoice]:
    from ...coach.deals import ranked_choices  # slow to import
    from ...coach.explaining import CLOSE

    estimates = ranked_choices(view, seed=0)
    choices = []
    for one in estimates:
        move = read_move(one.move)
        assert isinstance(move, Choose)
        is_close = estimates[0].value - one.value < CLOSE
        choices.append(DealChoice(move.cards, in_every_language(one.named), one.value, one.error, is_close))
    return choices


def deal_still(deal: DealView, choices: Sequence[DealChoice], lang: Language) -> Still:
    """`choices` is empty until the coach has ranked this deal."""
    parts = [tag("p", say("deal.deal_still", lang, cards=Named(*deal.cards), n=deal.players))]
    if choices:
        heads = [say("deal.deal_face_up", lang), say("coach.expected", lang)]
        rows = [[format_cards(one.face_up), f"{one.pigs:.2f} ±{one.error:.2f}"] for one in choices]
        parts.append(table(heads, rows))
    return html_still(parts)
