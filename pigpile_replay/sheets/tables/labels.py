"""What the words in a table's header and margin stand for, in English and Korean."""

import re
from functools import lru_cache

from ...engine.positions.notation import plain
from ..dates import is_date
from ..words import read_count

_WORDS = {
    "date": "date|day|play date|played on|played|when|game date|datum|날짜|일자|경기일",
    "stamp": "timestamp|time stamp|datetime|date/time|date time|date and time|일시|타임스탬프",
    "time": "time|start|start time|started|시간|시각|시작 시간",
    "game": "game|match|play|game name|game id|match id|play id|게임|경기",
    "table": "table|court|group|board|pod|room|테이블|코트|조|그룹",
    "round": "round|rnd|rd|hand|deal|라운드|판|회전",
    "rounds": "rounds|hands|rounds played|라운드 수",
    "name": "player|players|name|names|player name|who|member|플레이어|이름|선수|참가자|성명|회원",
    "pigs": "pigs|pig|score|scores|points|pts|돼지|돼지 수|점수|득점",
    "total": "total|totals|sum|final|subtotal|합계|총점|합|계|총합|누적|소계|총계",
    "count": "id|no|nr|#|row|번호|순번|연번",
    "other": "note|notes|comment|comments|winner|winners|won|win|wins|dealer|dealt|rank|place|position|average|avg|mean"
    "|week|year|month|season|night|session|seat|duration|length|minutes|mins|location|venue|host|check|player count"
    "|메모|비고|노트|우승|우승자|승자|딜러|순위|등수|평균|주차|회차|시즌|장소|인원|자리",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split("|")}
_ADDITION = re.compile(r"(?<=.) ?(?:#|\b(?:no|nr|number)|번호)$| ?\(.*\)$")  # as in "Game no" or "Time (UTC)"
_PIGS = re.compile(r"(?i)\b(?:pigs?|scores?|points|pts)\b|돼지|점수|득점")
_TOTAL = re.compile(r"\b(?:totals?|running|cumulative|final|sum of)\b|합계|총점|누적|총합|최종")
_SUM = re.compile(
    r"(?:(?:grand|game|running|final|sub) ?)?(?:totals?|sum)(?: (?:pigs|scores?|points))?|final (?:pigs|scores?|points)"
    r"|합계|총점|총합|총계|소계|누적|합|계|최종 ?(?:점수|합계)"
)
_STATISTIC = re.compile(
    r"totals?|sums?|played|games|wins|won|averages?|avg|mean|median|best|worst|highest|lowest|attendance|ranks?|%"
    r"|합계|총점|총합|총계|누적|평균|최고|최저|승수|승률|순위|횟수|출석|(?:게임|경기|참가)수|수"
)
_WITH_A_STATISTIC = re.compile(
    r"season|night|month|year|club|grand|overall|running|game|rounds?|pigs?|scores?|points|per|of|the|no|number|win"
    r"|so|far|to|date|spring|summer|autumn|fall|winter|[0-9]{4}|시즌|전체|게임|경기|참가|우승|점수|돼지|총|월|연간"
)
_NOT_OF_PIGS = re.compile(r"games|played|wins?\b|won|rounds|percent|%|average|avg|승|횟수|평균|(?:게임|경기) ?수")
_NUMBER_WORD = re.compile(
    r"zero|none|nil|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif)teen|하나|둘|셋|넷"
)
_ROUND = re.compile(
    r"\b(?:round|rnd|rd|hand|deal|r|h|라운드)\.? ?#?(\d{1,3})\b|(\d{1,3}) ?(?:라운드|판|회전|회|r\b|(?:st|nd|rd|th)\b)"
)
_GAME = re.compile(r"(?:game|match|g|게임|경기|#) ?:? ?#?(\d{1,4}):?|제? ?(\d{1,4}) ?(?:번째)? ?(?:게임|경기):?")
_SEAT = re.compile(r"(?:player|name|p|seat|플레이어|선수|이름|참가자) ?#?\d(?: name| 이름)?")
_ABSENT = re.compile(r"[-‐-―−_/xㅡ]+|n/?a|abs(?:ent)?|dnp|불참|결석")
_WINNER = re.compile(
    r"(?:(?:is|game|round) ?)?winner(?:s|\(s\))?(?: name)?|won by|who won|(?:게임 |라운드 )?(?:우승자?|승자)"
)
_YES = re.compile(r"1|1\.0|y|yes|true|w|win|won|winner|x|o|v|[*★☆⭐✓✔✅🏆👑○]|예|네|승|우승")
_NO = re.compile(r"0|0\.0|n|no|false|l|loss|lost|[-‐-―−]|아니오|아니요|패")
_DECIMAL = re.compile(r"[-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?")
_PIG_PILE = re.compile(r"pig ?pile|피그 ?파일")


@lru_cache(maxsize=1024)
def meaning_of(text: str) -> str | None:
    """The key of `_WORDS` for a header or a label. None if it is unknown, as a player's name is."""
    word = _spaced(text).rstrip(".:!? ")
    word = _ADDITION.sub("", word[:80])
    if word in _MEANINGS:
        return _MEANINGS[word]
    return "total" if _TOTAL.search(word) else None


def _spaced(text: str) -> str:
    """Plain, and with spaces for the underscores that exports have."""
    return plain(text).replace("_", " ")


@lru_cache(maxsize=1024)
def is_a_sum(text: str) -> bool:
    """Whether a row's label says that it adds up others. "Final" alone may be the name of a game."""
    return bool(_SUM.fullmatch(plain(text[:40]).rstrip(".:! ")))


@lru_cache(maxsize=1024)
def is_a_statistic(text: str) -> bool:
    """Whether a row's label is one such as "Games played", and nothing but that."""
    words = re.findall(r"\w+|%", _spaced(text[:80]))
    own = [word for word in words if not _WITH_A_STATISTIC.fullmatch(word)]
    return bool(own) and all(map(_STATISTIC.fullmatch, own))


def is_total_of_pigs(text: str) -> bool:
    """As "Season total" is, and "Total wins" is not."""
    return meaning_of(text) == "total" and not _NOT_OF_PIGS.search(_spaced(text))


def is_a_number_word(text: str) -> bool:
    return bool(_NUMBER_WORD.fullmatch(plain(text)))


def is_a_decimal(text: str) -> bool:
    """As "10.5", "-1" and "1.1E+01" are, which are neither pigs nor names."""
    return bool(_DECIMAL.fullmatch(plain(text)))


def looks_like_a_number(text: str) -> bool:
    """As "three", "1O", "2.5" and "Bram 9" do, which somebody may have meant as a score."""
    is_letter_for_digit = text in ("O", "o", "l", "I")
    has_exponent = re.fullmatch(r"(?i)\d\.?\d*e\+\d+", text) is not None
    if is_a_number_word(text) or is_letter_for_digit or has_exponent:
        return True
    is_name_and_number = re.fullmatch(r"\D{1,20}[ (:]\d\d?\)?|\d\d? ?\(\D{1,20}\)", text) is not None
    is_short = len(text) <= 4 or is_name_and_number
    has_few_digits = 0 < sum(letter.isdigit() for letter in text) <= 3
    is_time_or_money = re.search(r"\d:\d|[$€£₩%]", text) is not None
    return is_short and has_few_digits and not is_time_or_money


def is_also_a_name(text: str) -> bool:
    """Whether one of a header's words may well be what a member is called."""
    return plain(text) in ("won", "win")


def is_winner(head: str) -> bool:
    return bool(_WINNER.fullmatch(_spaced(head[:40]).rstrip(".:? ")))


def is_a_tie(text: str) -> bool:
    return plain(text).strip(".! ") in ("tie", "tied", "draw", "drawn", "shared", "무승부", "동점", "공동", "공동 우승")


def read_tick(text: str) -> bool | None:
    """True for "yes", 1 or a check mark, False for "no" or 0, and None for any other text."""
    word = plain(text).strip("\ufe0f.! ")
    if _YES.fullmatch(word):
        return True
    if _NO.fullmatch(word):
        return False
    return None


def without_name(text: str) -> str:
    """The guest in "Guest name", "Guest's name", "Name of guest" or "Guest score"."""
    return re.sub(r"\b(?:name of|name)\b|이름|['’]s\b|[\W_]", "", _spaced(without_pigs(text)))


def is_about_pigs(text: str) -> bool:
    return bool(_PIGS.search(_spaced(text)))


def without_pigs(text: str) -> str:
    """The name in "Wren's score" or "Pigs [Wren]"."""
    rest = _PIGS.sub("", text.replace("_", " ")).strip(" :-()[]")
    return rest.removesuffix("'s").removesuffix("’s") or text


@lru_cache(maxsize=1024)
def round_in(text: str) -> int | None:
    """The 2 of "Round 2", "R2", "Pigs: Hand 2" or "2판"."""
    found = _ROUND.search(_spaced(text[:80]))
    return int(found[1] or found[2]) if found else None


def round_number(text: str) -> int | None:
    """As `round_in`, but a bare number counts too."""
    number = read_count(text.rstrip(".:)"))
    return round_in(text) if number is None else number


def game_in(text: str) -> str | None:
    """The 2 of "Game 2"."""
    found = _GAME.fullmatch(plain(text[:80]))
    return str(int(found[1] or found[2])) if found else None


def is_a_result(head: str) -> bool:
    """Whether a header names a round or a game, as it does when the players are rows."""
    return round_number(head) is not None or game_in(head) is not None or is_date(head)


def is_a_seat(text: str) -> bool:
    """As "Player 1" is."""
    return bool(_SEAT.fullmatch(_spaced(text)))


@lru_cache(maxsize=1024)
def is_absent(text: str) -> bool:
    """As a dash, "x" and "n/a" say."""
    return bool(_ABSENT.fullmatch(plain(text)))


def is_pig_pile(text: str) -> bool:
    return bool(_PIG_PILE.search(plain(text)))


def is_exactly_pig_pile(text: str) -> bool:
    return bool(_PIG_PILE.fullmatch(plain(text)))
