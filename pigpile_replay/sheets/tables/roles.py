"""What each column of a block holds, by its header, its cells and the scoring."""

from collections.abc import Mapping, Sequence
from itertools import islice, pairwise

from ...engine.positions.notation import plain
from ..dates import is_date, read_time
from ..words import read_count
from .labels import game_in, is_a_result, is_a_seat, is_about_pigs, is_also_a_name, meaning_of, round_in, without_name
from .layout import DATES, MARGINS, Layout
from .reading import Role
from .rows import Block
from .scoring import FEWEST_PLAYERS, SAMPLE, are_few, is_a_round, misfits, players_among

_SURE_WORDS: dict[str | None, Role] = {"game": "game", "table": "table", "round": "round", "rounds": "round"}


def find_roles(block: Block, chosen: Mapping[str, str]) -> Layout:
    """First each column is judged alone, and then beside the others. `chosen` has the user's roles, by label."""
    layout = Layout(block, chosen)
    for column in range(len(layout.heads)):
        layout.assign([column], _role_alone(layout, column))
    _keep_one_of_each_margin(layout)
    if not layout.having("name"):
        _find_names(layout)
    _find_pigs(layout)
    if not layout.having("name"):
        _find_guests(layout)
        _find_rounds(layout)
    return layout


def _role_alone(layout: Layout, column: int) -> Role:
    head = layout.heads[column]
    values = layout.values[column]
    if not values:
        return "skip"
    if meaning_of(head) in _SURE_WORDS:
        return _SURE_WORDS[meaning_of(head)]
    if layout.holds_counts(column):
        return _role_of_numbers(head, values)
    return _role_of_text(head, values[:5], is_first_column=column == 0)


def _role_of_numbers(head: str, values: Sequence[str]) -> Role:
    word = meaning_of(head)
    if (word == "count" or not head) and _counts_rounds(values):
        return "round"
    if word == "total":
        return "total"
    if head and word in (None, "pigs"):
        return "pigs"
    return "skip"


def _role_of_text(head: str, sample: Sequence[str], is_first_column: bool) -> Role:
    word = meaning_of(head)
    if word in ("date", "stamp", "time", None) and all(map(is_date, sample)):
        return "date"
    if word == "date":  # its dates are mistyped, unless it is a Day with Friday and the like
        has_weekdays = head.lower() == "day" and not any(map(str.isdigit, "".join(sample)))
        if not has_weekdays:
            return "date"
    if word == "time":
        return "time" if all(map(read_time, sample)) else "skip"
    if word == "name" or is_a_seat(head):
        return "name"
    if word is not None:
        return "skip"
    if (is_first_column or not head) and all(round_in(value) is not None for value in sample):
        return "round"
    if all(map(game_in, sample)):
        return "game"
    return "skip"


def _keep_one_of_each_margin(layout: Layout) -> None:
    for roles in (DATES, ["time"], ["table"], ["round"]):
        _keep_best(layout, roles, how_many=1)
    _keep_best(layout, ["game"], how_many=2)  # one may hold the game's number, and the other its name


def _keep_best(layout: Layout, roles: Sequence[str], how_many: int) -> None:
    """The user's choice comes first. Then, of two dates, one called Date counts, and a form's timestamp does not."""

    def merit(column: int) -> tuple[bool, bool]:
        return layout.is_chosen(column), meaning_of(layout.heads[column]) in roles

    best_first = sorted(layout.having(*roles), key=merit, reverse=True)
    layout.assign(best_first[how_many:], "skip")


def _find_names(layout: Layout) -> None:
    """Text under an unknown header is names if numbers that go with names follow it."""
    heads = layout.heads
    texts = [column for column in layout.having("skip") if _is_free_text(layout, column)]
    texts = [column for column in texts if meaning_of(heads[column]) is None]
    pigs = layout.having("pigs")

    paired = [column for column in texts if column + 1 in pigs and is_about_pigs(heads[column + 1])]
    first_names = {layout.values[column][0] for column in paired}
    if len(paired) >= FEWEST_PLAYERS and len(first_names) == len(paired):
        layout.assign(paired, "name")
        return

    too_few_for_players = len(pigs) + sum(map(is_also_a_name, heads)) < FEWEST_PLAYERS
    are_mostly_results = 2 * sum(is_a_result(heads[column]) for column in pigs) > len(pigs)
    if too_few_for_players or are_mostly_results:
        layout.assign(texts[:1], "name")


def _is_free_text(layout: Layout, column: int) -> bool:
    """Whether it holds words, and the user has given it no role."""
    return not layout.is_chosen(column) and bool(layout.values[column]) and not layout.holds_counts(column)


def _find_pigs(layout: Layout) -> None:
    """So far, any column of numbers under an unknown header counts as pigs. Keep those that are."""
    names = layout.having("name")
    numbers = layout.having("pigs")
    if len(names) >= FEWEST_PLAYERS:
        kept = _pigs_in_pairs(layout, names, numbers)
    elif names and not _has_players_as_columns(layout, numbers):
        layout.assign(names[1:], "skip")
        kept = _pigs_beside_names(layout, numbers)
    else:
        layout.assign(names, "skip")
        kept = _players(layout, numbers)
    layout.assign(kept, "pigs")
    layout.assign([column for column in numbers if column not in kept], "skip")


def _called_pigs(layout: Layout, columns: Sequence[int]) -> list[int]:
    return [column for column in columns if is_about_pigs(layout.heads[column])]


def _called_results(layout: Layout, columns: Sequence[int]) -> list[int]:
    return [column for column in columns if is_a_result(layout.heads[column])]


def _may_be_player(layout: Layout, column: int) -> bool:
    return not layout.is_chosen(column) and layout.holds_counts(column)


def _with_members(layout: Layout, numbers: Sequence[int]) -> list[int]:
    """These columns, and that of somebody called Won."""
    called_so = [column for column, head in enumerate(layout.heads) if is_also_a_name(head)]
    members = [column for column in called_so if _may_be_player(layout, column)]
    return sorted({*numbers, *members})


def _pigs_in_pairs(layout: Layout, names: list[int], numbers: list[int]) -> list[int]:
    """A column of pigs for each column of names, or none."""
    mistyped = [column for column in _called_pigs(layout, layout.having("skip")) if layout.values[column]]
    possible = {*layout.having("pigs", "total"), *mistyped}
    beside_names = [column + 1 for column in names if column + 1 in possible]
    for columns in (_called_pigs(layout, numbers), beside_names, numbers):
        if len(columns) == len(names):
            return columns
    return []


def _has_players_as_columns(layout: Layout, numbers: list[int]) -> bool:
    """If so, the column of names is something else, such as standings."""
    called_pigs = _called_pigs(layout, numbers)
    columns = [column for column in _with_members(layout, numbers) if column not in called_pigs]
    if _called_results(layout, numbers) or len(columns) < FEWEST_PLAYERS:
        return False
    name_columns = layout.having("name")
    if layout.is_chosen(name_columns[0]):
        return False
    names = {plain(name) for column in name_columns for name in layout.values[column]}
    named_twice = [column for column in columns if plain(layout.heads[column]) in names]
    if len(named_twice) >= FEWEST_PLAYERS:
        return True
    sample = layout.numbers[:SAMPLE]
    return 2 * misfits(sample, columns) < len(sample)


def _pigs_beside_names(layout: Layout, numbers: list[int]) -> list[int]:
    """The columns that hold the scores of the one column of names."""
    results = _called_results(layout, numbers)
    if results:
        return _called_pigs(layout, results) or results
    called_pigs = _called_pigs(layout, numbers)
    if called_pigs:
        return [max(called_pigs, key=lambda column: layout.share_obeying([column]))]

    totals = layout.having("total")
    guess = totals[:1] if totals and len(numbers) <= 2 else numbers
    if layout.share_obeying(guess) >= 0.5 or _are_running_totals(layout, guess):
        return guess
    obeying = [column for column in (*numbers, *totals) if layout.share_obeying([column]) > 0.5]
    if len(obeying) != 1:
        return guess
    has_rounds = any(map(is_a_round, islice(layout.results(numbers), SAMPLE)))
    if has_rounds and obeying[0] in totals:  # the total must not hide a slip in the rounds
        return guess
    return obeying


def _are_running_totals(layout: Layout, columns: Sequence[int]) -> bool:
    first_game = list(islice(layout.results(columns), len(columns)))
    if len(first_game) < 2:
        return False
    first_round = first_game[0]
    return is_a_round(first_round) and misfits(first_game, range(len(first_round))) == 0


def _players(layout: Layout, numbers: list[int]) -> list[int]:
    """The columns of pigs, where each is a player's."""
    likely = _called_pigs(layout, numbers)
    if len(likely) < FEWEST_PLAYERS:
        likely = _with_members(layout, numbers)

    # Numbers that stand among the date and the round are left out if the rest do as well without them.
    end_of_margin = max(layout.having(*MARGINS), default=-1)
    after_margin = [column for column in likely if column > end_of_margin]
    if len(after_margin) < len(likely):
        sample = layout.numbers[:SAMPLE]
        without = misfits(sample, after_margin)
        if without <= misfits(sample, likely) and are_few(without, of=len(sample)):
            likely = after_margin

    headed = [column for column in layout.having("skip", "table") if layout.heads[column] and column not in likely]
    named_like_words = [column for column in headed if _may_be_player(layout, column)]
    return players_among(layout.numbers, likely, unlikely=named_like_words)


def _find_guests(layout: Layout) -> None:
    """A column of text such as "Guest name" says whose the pigs beside it are."""
    pigs = layout.having("pigs")
    for column in layout.having("skip", "guest"):
        beside = [one for one in (column - 1, column + 1) if one in pigs and one not in layout.guests]
        guest = without_name(layout.heads[column])
        called_alike = [one for one in beside if without_name(layout.heads[one]) == guest]
        if layout.roles[column] == "guest" and beside:
            layout.guests[(called_alike or beside)[0]] = column
        elif called_alike and _is_free_text(layout, column):
            layout.guests[called_alike[0]] = column
            layout.assign([column], "guest")


def _find_rounds(layout: Layout) -> None:
    """Whatever it is called, a column that is no player's and counts from 1 again and again numbers the rounds."""
    if layout.having("round") or not layout.rows:
        return
    if not is_a_round(layout.rows[0].counts(layout.having("pigs"))):
        return
    for column in layout.having("skip"):
        if layout.is_chosen(column) or meaning_of(layout.heads[column]) is not None:
            continue
        values = layout.values[column]
        numbers = [read_count(value) for value in values]
        starts_again = numbers.count(1) > 1 and (1, 1) not in pairwise(numbers)
        has_no_blanks = len(values) == len(layout.rows)
        if starts_again and has_no_blanks and _counts_rounds(values):
            layout.assign([column], "round")
            return


def _counts_rounds(values: Sequence[str]) -> bool:
    """1, 2, 3 and so on, from 1 again for each game. Up to ten or more, it numbers the rows."""
    numbers = [read_count(value) or 0 for value in values]
    goes_in_steps = all(after in (1, before + 1) for before, after in pairwise([0, *numbers]))
    return goes_in_steps and 1 < max(numbers) < 10
