"""Writing a season as a table, in the many ways in which people keep one."""

from datetime import date, timedelta
from itertools import accumulate

from scripts.made_up_club import random_round
from tests.sheets.samples import delimited, workbook

NAMES = ["Wren", "Otis", "Mabel", "Juno", "Piet", "Zoë", "Mary Ann", "Kim, J", "Bo", "Renée"]
KOREAN_NAMES = ["다온", "해솔", "이든", "나래", "철수", "김 영희", "민수", "지우"]
WORDS = {
    "date": (["Date", "date", "Play date", "Day"], ["날짜", "일자"]),
    "game": (["Game", "Game #", "Match", "game no."], ["게임", "경기"]),
    "round": (["Round", "Hand", "Rnd", "round"], ["라운드", "판"]),
    "name": (["Name", "Player"], ["이름", "선수"]),
    "pigs": (["Pigs", "Score", "Points"], ["돼지", "점수"]),
    "total": (["Total", "TOTAL", "Total pigs"], ["합계", "총점"]),
}
DAYS = [
    "%Y-%m-%d",
    "%d.%m.%Y",
    "%m/%d/%Y",
    "%d/%m/%y",
    "%a %d %b %Y",
    "%B %d, %Y",
    "%Y/%m/%d 19:30",
    "%Y%m%d",
    "%d.%m.%y",
]
KOREAN_DAYS = ["%Y. %m. %d", "%Y년 %m월 %d일", "%Y-%m-%d 오후 7:30", "%y.%m.%d"]
OTHERS = {
    "Table": lambda rng, players: 1,
    "Lane": lambda rng, players: 1,
    "Minutes": lambda rng, players: rng.randint(2, 30),
    "Cups of tea": lambda rng, players: rng.randint(16, 40),
    "First out": lambda rng, players: rng.choice(players),
    "Late": lambda rng, players: rng.choice(["TRUE", "FALSE"]),
    "Notes": lambda rng, players: rng.choice(["", "", "close one, again", "3 wilds!"]),
}


def random_season(rng, names, short_games):
    """Games as (day, number on that day, players, rounds)."""
    club, day, games = rng.sample(names, rng.randint(3, 8)), date(2026, 1, rng.randint(1, 28)), []
    for _ in range(rng.randint(1, 4)):
        day += timedelta(rng.choice([1, 7, 13]))
        for number in range(1, rng.randint(2, 4)):
            players = rng.sample(club, rng.randint(3, min(6, len(club))))
            length = rng.choice([5, 5, 3, 2, 7]) if short_games else 5
            games.append((day, number, players, [random_round(rng, [0] * len(players)) for _ in range(length)]))
    return club, games


class Table:
    """`rows` holds a random season in a random layout, and `expected` its games as (day, totals by name)."""

    def __init__(self, rng):
        self.rng, self.korean = rng, rng.random() < 0.3
        self.shape = rng.choice(["columns", "columns", "pairs", "rows", "long"])
        self.scores = rng.choice(["rounds", "rounds", "running", "totals"])
        self.numbered = self.scores != "totals" and (self.shape == "rows" or rng.random() < 0.6)
        self.split = rng.choice(["number", "blank", "header", "sheet", "nothing"])
        self.dated = rng.choice(["column", "column", "once", "caption", None])
        if self.dated == "caption" and self.split not in ("header", "sheet"):
            self.dated = "column"
        self.form = rng.choice(KOREAN_DAYS if self.korean else DAYS)
        self.zero, self.away = rng.choice([(0, ""), (0, "-"), ("", "-"), ("", "")])
        self.others = rng.sample(sorted(OTHERS), rng.choice([0, 0, 1, 2]))
        self.label, self.sums = rng.choice(["{}", "Round {}", "R{}"]), rng.random() < 0.3
        self.words = {key: rng.choice(spellings[self.korean]) for key, spellings in WORDS.items()}
        # Only a table that marks its rounds or its games can say where a short game ends.
        short = self.scores != "totals" and (self.numbered or self.split != "nothing") and rng.random() < 0.3
        self.club, self.games = random_season(rng, KOREAN_NAMES if self.korean else NAMES, short)
        self.expected = [
            (str(day) if self.dated else "", dict(zip(players, map(sum, zip(*rounds, strict=True)), strict=True)))
            for day, _, players, rounds in self.games
        ]
        self.sheets = self._sheets()

    def file(self):
        """A name, and the bytes."""
        if self.split == "sheet" or self.rng.random() < 0.1:
            return "club.xlsx", workbook(*self.sheets)
        delimiter = self.rng.choice(",;\t")
        encoding = self.rng.choice(["utf-8-sig", "utf-16", "cp949" if self.korean else "cp1252"])
        return "club.csv", delimited(self.sheets[0], delimiter, encoding)

    def _sheets(self):
        sheets = [[]]
        for n, (day, number, players, rounds) in enumerate(self.games):
            own_header = self.split in ("header", "sheet")
            if n and self.split == "sheet":
                sheets.append([])
            elif n and self.split in ("blank", "header"):
                sheets[-1].append([])
            head, *body = self._game(players, rounds, players if own_header else self.club)
            margin = {self.words["date"]: day.strftime(self.form)} if self.dated in ("column", "once") else {}
            margin |= {self.words["game"]: number if self.dated else n + 1} if self.split == "number" else {}
            if self.dated == "caption":
                sheets[-1].append([day.strftime(self.form)])
            if own_header or not n:
                sheets[-1].append([*margin, *head, *self.others])
            for line, row in enumerate(body):
                said = [""] * len(margin) if line and self.dated == "once" else list(margin.values())
                is_sum = self.words["total"] in row[:1]
                rest = [] if is_sum else [OTHERS[other](self.rng, players) for other in self.others]
                sheets[-1].append([*said, *row, *rest])
        return sheets

    def _game(self, players, rounds, club):
        totals = [sum(pigs) for pigs in zip(*rounds, strict=True)]
        running = list(zip(*(accumulate(pigs) for pigs in zip(*rounds, strict=True)), strict=True))
        lines = {"rounds": rounds, "running": running, "totals": [totals]}[self.scores]
        # A blank cannot be a whole game's 0, since it would then be somebody who stayed away.
        lines = [
            {name: won or (self.zero if total else 0) for name, won, total in zip(players, line, totals, strict=True)}
            for line in lines
        ]
        words = self.words
        corner = [words["round"]] * self.numbered
        marks = [[self.label.format(n)] * self.numbered for n in range(1, len(lines) + 1)]
        if self.shape == "rows" and self.scores != "totals":
            width = max(len(game[3]) for game in self.games)
            head = [words["name"], *(self.label.format(n + 1) for n in range(width)), *[words["total"]] * self.sums]
            rows = ([line[name] for line in lines] + [""] * (width - len(lines)) for name in players)
            return [
                head,
                *([name, *row, *[total] * self.sums] for name, row, total in zip(players, rows, totals, strict=True)),
            ]
        if self.shape in ("long", "rows"):
            body = [[*mark, *pair] for mark, line in zip(marks, lines, strict=True) for pair in line.items()]
            return [[*corner, words["name"], words["pigs"]], *body]
        if self.shape == "pairs":
            head = [f"{words[key]} {n}" for n in range(1, 7) for key in ("name", "pigs")]
            rows = ([cell for pair in line.items() for cell in pair] + [""] * (12 - 2 * len(players)) for line in lines)
            return [corner + head, *(mark + row for mark, row in zip(marks, rows, strict=True))]
        body = [[*mark, *(line.get(name, self.away) for name in club)] for mark, line in zip(marks, lines, strict=True)]
        if self.sums and self.numbered:
            body.append([words["total"], *(dict(zip(players, totals, strict=True)).get(name, "") for name in club)])
        return [corner + club, *body]
