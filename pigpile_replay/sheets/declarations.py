"""The `Pigs:` and `Fix:` lines, read and written."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from ..engine.cards import DECK, MaybeSeen, format_cards
from ..engine.positions.notation import UP, format_list, one_line, plain, read_cards, read_list, read_maybe_seen
from ..engine.rules.fixes import Fix
from ..language import Phrase, PigPileError
from .words import read_count

_DIRECTIONS = {"clockwise": 1, "시계 방향": 1, "anticlockwise": -1, "counterclockwise": -1, "반시계 방향": -1}


def seat_named(players: Sequence[str], name: str) -> int:
    keys = [plain(player) for player in players]
    if plain(name) in keys:
        return keys.index(plain(name))
    close = get_close_matches(plain(name), keys, 1, 0.5)
    nobody = Phrase("refusal.no_such_player", name=name[:60], players=", ".join(players))
    raise PigPileError(
        Phrase("sheet.misspelt", nobody=nobody, close=players[keys.index(close[0])]) if close else nobody
    )


def named_pigs(text: str) -> list[tuple[str, int]]:
    pairs = []
    for item in read_list(text):
        found = re.fullmatch(r"(.*[^\s:：=])[\s:：=]+(\d\S*)", item) or re.fullmatch(r"(.*\D)(\d\S*)", item)
        if not found or (pigs := read_count(found[2])) is None:
            raise PigPileError(Phrase("sheet.not_pigs", text=item[:40]))
        pairs.append((found[1], pigs))
    return pairs


def read_pigs(text: str, players: Sequence[str]) -> tuple[int, ...]:
    pairs = [(seat_named(players, name), pigs) for name, pigs in named_pigs(text)]
    for seat, name in enumerate(players):
        if sum(one == seat for one, _ in pairs) != 1:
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
    for key in sorted(keys, key=len, reverse=True):
        rest = words.removeprefix(key)
        seat = keys.index(key)
        if words.startswith(key) and _read_seat_fix(rest.strip(), seat, fix):
            return
    found = re.fullmatch(r"(?:turn|차례) (.+)|(.+) 차례", words)
    if found:
        fix.turn = seat_named(players, found[1] or found[2])
    elif (found := re.fullmatch(r"(?:draw pile|뽑는 더미) ?(.+)", words)) and read_count(found[1]) is not None:
        fix.draw_pile = read_count(found[1])
    elif found := re.fullmatch(r"(?:pig )?pile(.*)|(?:(?:피그 )?파일|더미)(.*)", words):
        fix.pile = read_cards(found[1] or found[2] or "")
    elif way := _DIRECTIONS.get(re.sub("^(?:direction|방향) ", "", words)):
        fix.direction = 1 if way > 0 else -1
    else:
        found = re.fullmatch(r"(.+) holds .*", words)
        if found:
            seat_named(players, found[1])  # a misspelt name is the better message
        raise PigPileError(Phrase("sheet.not_a_fix", text=text[:40]))


def _read_seat_fix(words: str, seat: int, fix: Fix) -> bool:
    found = re.fullmatch(r"(?:holds|has|핸드 카드|핸드|카드) ?(.+)", words)
    if found:
        fix.hands[seat] = _unseen(found[1])
    elif found := re.fullmatch(r"hand (.+)", words):
        fix.hands[seat] = read_maybe_seen(found[1])
    elif found := re.fullmatch(rf"{UP} ?(.+)", words):
        fix.face_up[seat] = read_cards(found[1])
    elif found := re.fullmatch(r"(?:slop|슬롭) ?(.+)", words):
        fix.slop[seat] = _unseen(found[1])
    return found is not None


def _unseen(text: str) -> MaybeSeen:
    count = read_count(text)
    if count is None or count > len(DECK):
        raise PigPileError(Phrase("sheet.not_a_fix", text=text[:40]))
    return (None,) * count


def format_fix(fix: Fix, players: Sequence[str]) -> list[str]:
    names = [one_line(name) for name in players]
    parts = [f"turn {names[fix.turn]}"] if fix.turn is not None else []
    parts += ["clockwise" if fix.direction > 0 else "anticlockwise"] if fix.direction else []
    parts += [f"pile {format_cards(fix.pile) or '-'}"] if fix.pile is not None else []
    parts += [f"draw pile {fix.draw_pile}"] if fix.draw_pile is not None else []
    for seat, hand in fix.hands.items():
        parts.append(
            f"{names[seat]} hand {format_cards(hand)}" if any(hand) else f"{names[seat]} holds {len(hand)} cards"
        )
    parts += [f"{names[seat]} up {format_cards(cards) or '-'}" for seat, cards in fix.face_up.items()]
    parts += [f"{names[seat]} slop {len(cards)} cards" for seat, cards in fix.slop.items()]
    return [f"Fix: {part}" for part in parts]
