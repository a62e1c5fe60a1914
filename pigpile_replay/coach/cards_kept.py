"""What is true of two moves' cards, for when their lines do not part. Importing this compiles nothing."""

from collections import Counter
from collections.abc import Sequence

from ..engine import Choose, PickUp, Play
from ..engine.cards import HOG_WASH, HOG_WILD, Cards, Named
from ..engine.positions.notation import read_move
from ..engine.rules.consequences import WASHING_RUN
from ..language import Phrase, Speakable
from ..scenes.captions import Sentences
from .lines import Explanation, Step
from .turn_words import if_then

HIGH_CARD = 9  # from here up, a card is worth holding back for what it fits on


def cards_kept_told(why: Explanation, players: Sequence[str]) -> Speakable:
    """What each move leaves the player that the other does not."""
    (good,) = why.better.steps
    (bad,) = why.worse.steps

    def keeping(step: Step, other: Step, *, instead: bool) -> Speakable:
        left = _kept(step, other, players[step.seat])
        if left and step.skipped:
            return Sentences(if_then(step, [], players, instead=instead), left)
        return if_then(step, [left] if left else [], players, instead=instead)

    with_good = keeping(good, bad, instead=False)
    with_bad = keeping(bad, good, instead=True)
    if why.close:
        return Sentences(Phrase("line.close"), with_good, with_bad)
    fact = _merit(good, bad, players)
    verdict = Phrase("line.over_the_round", doing=_as_subject(good))
    return Sentences(with_good, *([fact] if fact else []), with_bad, verdict)


def _kept(step: Step, other: Step, player: str) -> Phrase | None:
    """What the one move leaves the player that the other does not, or else how many more cards it sheds."""
    move = read_move(step.move)
    cards = only_in(other, step)
    if cards:
        key = "line.keeps"
        if isinstance(move, Choose):
            key = "line.keeps_in_hand"
        elif isinstance(move, PickUp) and move.face_up:
            key = "line.keeps_face_up"
        return Phrase(key, player=player, cards=Named(*cards))
    if isinstance(move, Play) and isinstance(read_move(other.move), Play):
        return Phrase("line.sheds", player=player, n=len(only_in(step, other)))
    return None


def _merit(better: Step, worse: Step, players: Sequence[str]) -> Phrase | None:
    """One fact that speaks for the better move. It need not be the whole reason."""
    good = read_move(better.move)
    bad = read_move(worse.move)
    if isinstance(good, Choose):
        return _merit_face_up(good.cards, only_in(better, worse), only_in(worse, better))
    if isinstance(good, PickUp) and len(good.face_up) > 1 and not only_in(worse, better):
        return Phrase("line.go_together", cards=Named(*good.face_up))
    of_the_cards = _merit_of_saving(only_in(worse, better), only_in(better, worse))
    if of_the_cards or not isinstance(good, Play) or not isinstance(bad, Play):
        return of_the_cards
    if worse.washes and not better.washes:
        return Phrase("line.pile_stays")
    neither_washes = not better.washes and not worse.washes
    if neither_washes and better.turn is not None and worse.turn is not None and better.turn != worse.turn:
        return Phrase("line.plays_next", player=players[better.turn], other=players[worse.turn])
    if only_in(worse, better) and len(good.cards) > len(bad.cards):
        return Phrase("line.sheds_too", player=players[better.seat], n=len(good.cards) - len(bad.cards))
    held_back = only_in(worse, better)
    if held_back and not only_in(better, worse) and min(held_back) >= HIGH_CARD:
        return Phrase("line.fits_up_to", card=Named(min(held_back)))
    return None


def only_in(step: Step, other: Step) -> Cards:
    return tuple((Counter(cards_of(step)) - Counter(cards_of(other))).elements())


def cards_of(step: Step) -> Cards:
    """Those of the player's own that the move names."""
    move = read_move(step.move)
    if isinstance(move, PickUp):
        return move.face_up
    return move.cards if isinstance(move, Play | Choose) else ()


def _as_subject(step: Step) -> Phrase:
    move = read_move(step.move)
    cards = Named(*cards_of(step))
    if isinstance(move, PickUp):
        return Phrase("line.taking_with" if move.face_up else "line.taking", cards=cards)
    return Phrase("line.laying" if isinstance(move, Choose) else "line.playing", cards=cards)


def _merit_face_up(laid: Cards, saved: Cards, not_saved: Cards) -> Phrase | None:
    if len(set(laid)) == 1:
        return Phrase("line.run_washes", cards=Named(*laid))
    if HOG_WILD in saved:
        return Phrase("line.wild_face_up")
    if HOG_WASH in saved:
        return Phrase("line.eight_face_up")
    of_the_cards = _merit_of_saving(saved, not_saved)
    pairs = [card for card in saved if laid.count(card) > 1]
    if pairs and not of_the_cards:
        return Phrase("line.go_together", cards=Named(pairs[0], pairs[0]))
    return of_the_cards


def _merit_of_saving(saved: Cards, spent: Cards) -> Phrase | None:
    if not saved:
        return None
    if HOG_WILD in saved:
        return Phrase("line.wild_fits")
    if HOG_WASH in saved:
        return Phrase("line.eight_washes")
    if len(saved) >= WASHING_RUN and len(set(saved)) == 1:
        return Phrase("line.run_washes", cards=Named(*saved))
    if spent and min(saved) > max(spent):
        return Phrase("line.fits_more", high=Named(min(saved)), low=Named(max(spent)))
    return None
