"""Whether a flip's odds are as high as they should be, on seeds that the method was not worked out on.

The yardstick is the share of all the cards then in the Slops that would have fitted. The flipped card is any one of
those, so this has the same mean as the flips that fitted, with far less noise.
"""

import statistics

import pigpile_replay as pp
from pigpile_replay.engine.cards import fits
from pigpile_replay.engine.history.walk import walk
from pigpile_replay.engine.positions.odds import HiddenCards, flip_odds

from .reporting import report

SEED = 70_001
GAMES = {"random": 200, "lowest": 1000, "steady": 1000}  # of 3 to 6 players in turn


def flips(game):
    """For each flip: whether it fitted, the yardstick, the odds, and the odds without the limits on hands."""
    hidden = HiddenCards(game.players, game.options)
    for step in walk(game.events):
        event = step.event
        table = step.table
        if event.type == "flipped":
            slops = [fits(card, table.top) for holding in table.holdings for card in holding.slop.values()]
            odds = flip_odds(table.top, hidden.counts, hidden.limits)
            yield event.fits, statistics.fmean(slops), odds, flip_odds(table.top, hidden.counts)
        hidden.follow([event], [table.top or 0])


def main():
    for bot, count in GAMES.items():
        games = [list(flips(pp.simulate(3 + n % 4, SEED + n, bot))) for n in range(count)]
        total = sum(map(len, games))
        report(f"{bot}: of {total:,} flips, fitted", 100 * sum(flip[0] for game in games for flip in game) / total, "%")
        report(f"{bot}: mean odds", 100 * sum(flip[2] for game in games for flip in game) / total, "%")
        for name, column, most in (("odds without limits", 3, None), ("odds", 2, 0.5)):
            gaps = [100 * sum(flip[column] - flip[1] for flip in game) for game in games]
            margin = 1.96 * statistics.stdev(gaps) * count**0.5 / total  # by game, since its flips share their cards
            gap = sum(gaps) / total
            side = "low" if gap < 0 else "high"
            report(f"{bot}: {name} run {side} by (± {margin:.2f})", abs(gap), "points", at_most=most, noise=margin)
            squares = [(flip[column] - flip[1]) ** 2 for game in games for flip in game]
            report(f"{bot}: {name}, RMS error a flip", 100 * statistics.fmean(squares) ** 0.5, "points")
