"""How strong the bots are, on seeds that none was tuned on."""

import pigpile_replay as pp

from .measure import report

SEED = 20_011


def main():
    for bot, rival, deals in (("steady", "lowest", 4000), ("coach", "lowest", 400), ("coach", "steady", 300)):
        own, *others = pp.experiment([bot, *[rival] * 3], deals=deals, rules={"rounds": 1}, seed=SEED).to_dicts()
        name, low, high = f"{bot} against three {rival}", own["pigs_per_round_low"], own["pigs_per_round_high"]
        least = 1.85 if (bot, rival) == ("coach", "lowest") else None
        report(
            f"{name}, {own['games']:,} rounds ({low:.2f} to {high:.2f})", own["pigs_per_round"], "pigs", at_least=least
        )
        lead = low - max(other["pigs_per_round_high"] for other in others)
        report(f"{name}: gap between the 95% intervals", lead, "pigs", at_least=0)
