"""The arms of an experiment: who plays under which rules, and what an arm cannot show."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..bots import Bot
from ..bots.policies import bot_name, lowest, steady
from ..engine.options import full_rules, spelled_option
from ..engine.players import check_table_size
from ..language import Listed, Phrase, bad_choice
from .seating import seat_bots

Changes = Mapping[str, Any]  # other `bots`, other `rules`, or both
# These options only allow a move, so they change nothing unless a bot chooses it.
OPTIONAL_MOVES = ("wild_joins", "voluntary_pickup")
NEVER_CHOOSE_THEM = ("lowest", "steady", lowest, steady)
CHOOSES_THEM = "expert"


class Arm(NamedTuple):
    name: str
    bots: list[str | Bot]
    rules: dict[str, Any]  # every option


def read_arms(
    bots: Sequence[str | Bot], rules: Mapping[str, Any] | None, versus: Changes | Sequence[Changes] | None
) -> list[Arm]:
    """The first is the base. The arms of a list are named by what they change."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise bad_choice("bots", bots, '["steady", "lowest", "lowest"]')
    check_table_size(len(bots))
    base = Arm("base", seat_bots(bots, len(bots)), full_rules(_checked(rules)))
    if versus is None:
        return [base]
    if not isinstance(versus, list | tuple) or not versus:
        return [base, _changed(base, versus)]
    arms = [base]
    for changes in versus:
        arm = _changed(base, changes)
        arms.append(arm._replace(name=_free_name(_name_of(arm, base), arms)))
    return arms


def _changed(base: Arm, changes: object) -> Arm:
    if not isinstance(changes, Mapping) or changes.keys() - {"bots", "rules"}:
        raise bad_choice("versus", changes, '{"bots": [...]}, {"rules": {...}}, [{"rules": {...}}, ...]')
    bots = seat_bots(changes.get("bots", base.bots), len(base.bots))
    return Arm("versus", bots, full_rules({**base.rules, **_checked(changes.get("rules"))}))


def _checked(rules: object) -> Mapping[str, Any]:
    if rules is not None and not isinstance(rules, Mapping):
        raise bad_choice("rules", rules, '{"draw": "refill"}')
    return rules or {}


def _name_of(arm: Arm, base: Arm) -> str:
    parts = [spelled_option(option, arm.rules[option]) for option in _other_options(arm, base)]
    if arm.bots != base.bots:
        parts.append("bots=" + ",".join(map(bot_name, arm.bots)))
    return " ".join(parts) or arm.name


def _free_name(name: str, arms: Sequence[Arm]) -> str:
    taken = {arm.name for arm in arms}
    free = name
    number = 1
    while free in taken:
        number += 1
        free = f"{name} ({number})"
    return free


def _other_options(arm: Arm, base: Arm) -> list[str]:
    return [option for option, value in arm.rules.items() if value != base.rules[option]]


def _unused_options(arm: Arm, base: Arm, games_changed: int) -> list[str]:
    """Those that only one of the two arms has, and that its bots did not use."""
    unused = []
    for option in _other_options(arm, base):
        allows_it = arm if arm.rules[option] else base
        never_chosen = all(bot in NEVER_CHOOSE_THEM for bot in allows_it.bots)
        if option in OPTIONAL_MOVES and (never_chosen or games_changed == 0):
            unused.append(option)
    return unused


def shows_nothing(arm: Arm, base: Arm, games_changed: int) -> bool:
    """An option that no bot uses can still change a game, since the dealer breaks a loop with a random move."""
    only_unused_options = _other_options(arm, base) == _unused_options(arm, base, games_changed)
    return games_changed == 0 or (arm.bots == base.bots and only_unused_options)


def caveats(arm: Arm, base: Arm, games_changed: int) -> list[Phrase]:
    """What the reader of this arm's figures must be told."""
    said = []
    if games_changed == 0:
        said.append(Phrase("log.arm_changed_nothing", arm=arm.name))
    elif shows_nothing(arm, base, games_changed):
        said.append(Phrase("log.arm_changed_loops", arm=arm.name, n=games_changed))
    unused = _unused_options(arm, base, games_changed)
    if unused:
        said.append(Phrase("log.option_unused", arm=arm.name, options=Listed(unused), bot=CHOOSES_THEM))
    return said
