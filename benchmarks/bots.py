"""How strong the bots are, on seeds that none was trained or tuned on."""

import pigpile_replay as pp
from pigpile_replay.bots.policies import bot_name
from pigpile_replay.coach.expert import main_network

from .reporting import report
from .rival import rival

SEED = 20_011


def main():
    match("steady", "lowest", 4000)
    match(main_network, "lowest", 5000, least=1.75)
    match(main_network, "steady", 5000, least=1.65)
    for size in (3, 5, 6):
        for other in ("lowest", "steady"):
            match(main_network, other, 12_000 // size, size)
    match("coach", "lowest", 500, least=1.85)
    match("coach", main_network, 500, least=1.6)
    match("coach", rival, 500, least=1.6)


def match(bot, other, deals, size=4, least=None, usual=None, is_stronger=True):
    own, *others = pp.experiment([bot, *[other] * (size - 1)], deals=deals, rules={"rounds": 1}, seed=SEED).to_dicts()
    name = f"{bot_name(bot)} against {size - 1} {bot_name(other)}"
    low = own["pigs_per_round_low"]
    high = own["pigs_per_round_high"]
    pigs = own["pigs_per_round"]
    name += f", {own['games']:,} rounds ({low:.2f} to {high:.2f})"
    report(name, pigs, "pigs", at_least=least, usual=usual, noise=high - pigs)
    report("  each of the others", sum(one["pigs_per_round"] for one in others) / len(others), "pigs")
    if is_stronger:
        gap = low - max(one["pigs_per_round_high"] for one in others)
        report("  gap between the 95% intervals", gap, "pigs", at_least=0)
