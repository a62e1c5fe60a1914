"""A club's table with what grows around one over a season: footers, side columns, other sheets and guests."""

from collections import Counter
from datetime import date, timedelta

from scripts.made_up_club import random_round
from tests.sheets.samples import delimited, named_workbook

MEMBERS = ["Wren", "Otis", "Mabel", "Juno", "Piet", "다온", "Mary Ann", "Max", "Won"]
GUESTS = ["Bram", "Isla", "해솔"]
FOOTERS = {
    "pigs": ["Total", "Season total", "TOTAL PIGS", "Grand total", "합계", "All year"],
    "games": ["Games played", "Played", "Games", "게임 수", "Turned up"],
    "wins": ["Wins", "Games won", "Total wins", "Trophies"],
    "mean": ["Average", "Avg per game", "평균", "Form"],
    "best": ["Best", "Best score", "Highest", "Personal record"],
}
TYPOS = ["{}{}", "1{}", "{}?", "{}.5", "l", "O", "three", "{}o"]


class ClutteredTable:
    """`sheets` holds the rows by sheet, `scores` the places of the real scores, and `expected` each game's result."""

    def __init__(self, rng):
        self.rng = rng
        self.club = rng.sample(MEMBERS, rng.randint(3, 8))
        self.by_round = rng.random() < 0.5
        self.has_guests = rng.random() < 0.3
        self.stars = rng.random() < 0.2
        self.expected = []
        self.scores = []
        header = ["Date", "Round"] if self.by_round else ["Date"]
        header += self.club
        if self.has_guests:
            header += ["Guest", "Guest name"]
        self.rows = [header]
        for week in range(rng.randint(1, 7)):
            self._add_game(date(2026, 9, 4) + timedelta(weeks=week))
        self.sheets = {"Scores": self.rows}
        clutter = [
            self._add_footers,
            self._add_side_table,
            self._add_standings_under,
            self._add_sheets,
            self._add_title,
        ]
        for add in clutter:
            if rng.random() < 0.4:
                add()

    def mistype(self):
        """One real score, so that no round or game could have it."""
        row, column = self.rng.choice(self.scores)
        won = str(row[column]).rstrip("*")
        typo = self.rng.choice(TYPOS).format(won, won)
        row[column] = "44" if typo.isdigit() and int(typo) <= (3 if self.by_round else 15) else typo

    def file(self):
        if len(self.sheets) == 1:
            return "club.csv", delimited(self.rows)
        names = self.rng.sample(sorted(self.sheets), len(self.sheets))
        return "club.xlsx", named_workbook({name: self.sheets[name] for name in names})

    def _add_game(self, day):
        rng = self.rng
        players = rng.sample(self.club, rng.randint(3, min(5, len(self.club))))
        guest = rng.choice(GUESTS) if self.has_guests and rng.random() < 0.5 else None
        players += [guest] if guest else []
        rounds = [random_round(rng, [0] * len(players)) for _ in range(5)]
        totals = [sum(pigs) for pigs in zip(*rounds, strict=True)]
        self.expected.append((str(day), dict(zip(players, totals, strict=True))))
        for number, pigs in enumerate(rounds if self.by_round else [totals], 1):
            won = {name: f"{n}*" if self.stars and n == max(pigs) else n for name, n in zip(players, pigs, strict=True)}
            row = [str(day) if number == 1 else ""]
            if self.by_round:
                row.append(number)
            columns = [*self.club, guest] if self.has_guests else self.club
            self.scores += [(row, len(row) + n) for n, name in enumerate(columns) if name in won]
            row += [won.get(name, "") for name in columns]
            if self.has_guests:
                row.append(guest if guest and number == 1 else "")
            self.rows.append(row)

    def _figures(self):
        pigs, games, wins, best = Counter(), Counter(), Counter(), Counter()
        for _, totals in self.expected:
            for name, won in totals.items():
                pigs[name] += won
                games[name] += 1
                wins[name] += won == max(totals.values())
                best[name] = max(best[name], won)
        mean = {name: round(pigs[name] / max(games[name], 1), 1) for name in self.club}
        return {"pigs": pigs, "games": games, "wins": wins, "best": best, "mean": mean}

    def _standings(self):
        figures = self._figures()
        heads = {"games": "Played", "wins": "Wins", "pigs": self.rng.choice(["Pigs", "Total", "Points"]), "mean": "Avg"}
        shown = [key for key in heads if key == "pigs" or self.rng.random() < 0.6]
        ranked = sorted(self.club, key=lambda name: -figures["pigs"][name])
        header = [self.rng.choice(["Player", "Name", "Standings"]), *(heads[key] for key in shown)]
        return [header, *([name, *(figures[key][name] for key in shown)] for name in ranked)]

    def _add_footers(self):
        figures = self._figures()
        self.rows += [[]] * self.rng.randint(0, 1)
        for key in self.rng.sample(sorted(FOOTERS), self.rng.randint(1, 3)):
            label = self.rng.choice(FOOTERS[key])
            margin = [label, ""] if self.by_round else [label]
            self.rows.append([*margin, *(figures[key][name] for name in self.club)])

    def _add_side_table(self):
        width, top = len(self.rows[0]) + 1, self.rng.choice([0, 0, 2])
        side = self.rng.choice([self._standings(), [["Nights", len(self.expected)], ["Kitty", 45], ["Next", "Friday"]]])
        self.rows += [[] for _ in range(top + len(side) - len(self.rows))]
        for n, cells in enumerate(side, top):
            self.rows[n] += [""] * (width - len(self.rows[n])) + cells

    def _add_standings_under(self):
        self.rows += [[], *[["Standings so far"]] * self.rng.randint(0, 1), *self._standings()]

    def _add_sheets(self):
        others = {
            "Standings": self._standings(),
            "Results": [["Date", *self.club, *GUESTS]],
            "Dues": [["Name", "Paid", "Owes"], *([name, 20, self.rng.choice([0, 25])] for name in self.club)],
            "Attendance": [["Week of", *self.club]],
            "Read me": [["How we score"], ["First out", "three pigs"], ["Updated: 2026-10-01"]],
        }
        for day, totals in self.expected:
            others["Attendance"].append([day, *(1 if name in totals else "" for name in self.club)])
            others["Results"].append([day, *(totals.get(name, "") for name in [*self.club, *GUESTS])])
        for name in self.rng.sample(sorted(others), self.rng.randint(1, 3)):
            self.sheets[name] = others[name]

    def _add_title(self):
        self.rows[:0] = [["Friday Hogs, autumn season"], ["Kept by: Wren"], []]
