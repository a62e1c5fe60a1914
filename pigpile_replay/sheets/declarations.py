"""The `Pigs:` and `Fix:` lines, read and written."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from ..engine.cards import DECK, MaybeSeen, format_cards
from ..engine.positions.notation import UP, format_list, one_line, plain, read_cards, read_list, read_maybe_seen
from ..engine.rules.fixes import Fix
from ..language import Phrase, PigPileError
from .words import read_count

_CLOCKWISE = ("clockwise", "시계 방향")
_ANTICLOCKWISE = ("anticlockwise", "counterclockwise", "반시계 방향")


def seat_named(players: Sequence[str], name: str) -> int:
    keys = [plain(player) for player in players]
    if plain(name) in keys:
        return keys.index(plain(name))
    nobody = Phrase("refusal.no_such_player", name=name[:60], players=", ".join(players))
    close = get_close_matches(plain(name), keys, n=1, cutoff=0.5)
    if not close:
        raise PigPileError(nobody)
    raise PigPileError(Phrase("sheet.misspelt", nobody=nobody, close=players[keys.index(close[0])]))


def named_pigs(text: str) -> list[tuple[str, int]]:
    """The names and numbers in "Ada 3, Ben: 2, Cleo1"."""
    pairs = []
    for item in read_list(text):
        found = re.fullmatch(r"(.*[^\s:：=])[\s:：=]+(\d\S*)", item) or re.fullmatch(r"(.*\D)(\d\S*)", item)
        name, number = found.groups() if found else (item, "")
        pigs = read_count(number)
        if pigs is None:
            raise PigPileError(Phrase("sheet.not_pigs", text=item[:40]))
        pairs.append((name, pigs))
    return pairs


def read_pigs(text: str, players: Sequence[str]) -> tuple[int, ...]:
    """By seat. Each player has to be named once."""
    pairs = [(seat_named(players, name), pigs) for name, pigs in named_pigs(text)]
    seats = [seat for seat, _ in pairs]
    for seat, name in enumerate(players):
        if seats.count(seat) != 1:
            raise PigPileError(Phrase("sheet.pigs_once", player=name))
    return tuple(pigs for _, pigs in sorted(pairs))


def format_pigs(pigs: Sequence[object], players: Sequence[str]) -> str:
    return "Pigs: " + format_list(f"{name} {won}" for name, won in zip(players, pigs, strict=True))


def is_allowance(text: str) -> bool:
    """`Fix: allow` lets the next move stand, though it breaks a rule."""
    return plain(text).rstrip(".") in ("allow", "allow it", "allow it anyway", "허용", "그대로")


def read_fix(text: str, players: Sequence[str], fix: Fix) -> None:
    """Add one line's change to `fix`."""
    words = plain(text)
    keys = [plain(name) for name in players]
    for key in sorted(keys, key=len, reverse=True):  # "Ann Marie" before "Ann"
        if words.startswith(key) and _read_seat_fix(words.removeprefix(key).strip(), keys.index(key), fix):
            return
    if _read_table_fix(words, players, fix):
        return
    holder = _part_of(words, r"(.+) holds .*")
    if holder:
        seat_named(players, holder)  # a misspelt name is the better message
    raise PigPileError(Phrase("sheet.not_a_fix", text=text[:40]))


def _read_table_fix(words: str, players: Sequence[str], fix: Fix) -> bool:
    """False if the words are no such change."""
    player = _part_of(words, r"(?:turn|차례) (.+)") or _part_of(words, r"(.+) 차례")
    draw_pile = read_count(_part_of(words, r"(?:draw pile|뽑는 더미) ?(.+)") or "")
    pile = _part_of(words, r"(?:(?:pig )?pile|(?:피그 )?파일|더미)(.*)")
    way = re.sub("^(?:direction|방향) ", "", words)
    if player:
        fix.turn = seat_named(players, player)
    elif draw_pile is not None:
        fix.draw_pile = draw_pile
    elif pile is not None:
        fix.pile = read_cards(pile)
    elif way in _CLOCKWISE:
        fix.direction = 1
    elif way in _ANTICLOCKWISE:
        fix.direction = -1
    else:
        return False
    return True


def _read_seat_fix(words: str, seat: int, fix: Fix) -> bool:
    """`words` follow the player's name. False if they are no change to that player's cards."""
    hand_size = _part_of(words, r"(?:holds|has|핸드 카드|핸드|카드) ?(.+)")
    hand = _part_of(words, r"hand (.+)")
    face_up = _part_of(words, rf"{UP} ?(.+)")
    slop_size = _part_of(words, r"(?:slop|슬롭) ?(.+)")
    if hand_size:
        fix.hands[seat] = _unseen(hand_size)
    elif hand:
        fix.hands[seat] = read_maybe_seen(hand)
    elif face_up:
        fix.face_up[seat] = read_cards(face_up)
    elif slop_size:
        fix.slop[seat] = _unseen(slop_size)
    else:
        return False
    return True


def _part_of(words: str, pattern: str) -> str | None:
    """The pattern's one group, if all of the words match."""
    found = re.fullmatch(pattern, words)
    return found[1] if found else None


def _unseen(text: str) -> MaybeSeen:
    count = read_count(text)
    if count is None or count > len(DECK):
        raise PigPileError(Phrase("sheet.not_a_fix", text=text[:40]))
    return (None,) * count


def format_fix(fix: Fix, players: Sequence[str]) -> list[str]:
    names = [one_line(name) for name in players]
    parts = []
    if fix.turn is not None:
        parts.append(f"turn {names[fix.turn]}")
    if fix.direction:
        parts.append("clockwise" if fix.direction > 0 else "anticlockwise")
    if fix.pile is not None:
        parts.append(f"pile {format_cards(fix.pile) or '-'}")
    if fix.draw_pile is not None:
        parts.append(f"draw pile {fix.draw_pile}")
    for seat, hand in fix.hands.items():
        if any(hand):
            parts.append(f"{names[seat]} hand {format_cards(hand)}")
        else:
            parts.append(f"{names[seat]} holds {len(hand)} cards")
    parts += [f"{names[seat]} up {format_cards(cards) or '-'}" for seat, cards in fix.face_up.items()]
    parts += [f"{names[seat]} slop {len(cards)} cards" for seat, cards in fix.slop.items()]
    return [f"Fix: {part}" for part in parts]
