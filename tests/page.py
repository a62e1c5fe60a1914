"""A page with no browser: it talks to a client in JSON, as the real one does."""

import json
import secrets
from urllib.parse import parse_qsl

import msgspec

from pigpile_replay.app.app import App
from pigpile_replay.app.client import Client, read_message
from tests.runner import ManualRunner

SEED = 271_828_182  # long, so that a test can look for it in what a page is sent


class Page:
    def __init__(self, app, address="/", lang="en", role=None):
        self.app = app if isinstance(app, App) else App(app, runner=ManualRunner())
        self.client = Client(self.app, self.take, lambda: self.woken(), role)
        self.sender, self.count, self.lang = secrets.token_hex(4), 0, lang
        self.view, self.received, self.spoilers = {}, [], True
        self.go(address)

    def woken(self):
        self.client.refresh()

    def take(self, message):
        self.received.append(message := json.loads(msgspec.json.encode(message)))
        if message["kind"] == "update":
            self.path = message["path"]
            self.view |= {name: value for name, (_, value) in message["parts"].items()}

    def send(self, attachment=None, **message):
        self.client.receive(read_message(json.dumps(message)), attachment)
        return self.received[-1]

    def go(self, address):
        path, _, query = address.partition("?")
        self.send(kind="open", path=path, query=dict(parse_qsl(query)), lang=self.lang, spoilers=self.spoilers)
        return self

    def poll(self):
        self.send(kind="ping", number=0)
        return self.view

    def input(self, what, **fields):
        """The message for an input, to send once or often."""
        self.count += 1
        id = {"sender": self.sender, "number": self.count}
        return {
            "kind": "input",
            "id": id,
            "path": self.path,
            "at": self.view.get("state", self.view).get("at"),
            "request": {"do": what, **fields},
        }

    def do(self, what, **fields):
        """Send an input. Gives the problem that the page shows, if any."""
        return self.problem(self.send(**self.input(what, **fields)))

    def ask(self, what, attachment=None, **fields):
        request = {"do": what, **fields}
        answer = self.send(attachment, kind="ask", id=1, path=self.path, at=self.view.get("at"), request=request)
        return self.problem(answer) or answer.get("reply")

    def problem(self, answer):
        if "go" in answer:
            self.go(answer["go"])
        return answer.get("problem", ["", ""])[self.lang == "ko"]

    @property
    def game(self):
        return self.client.screen.writer.game()

    @property
    def scenes(self):
        whole, tail = self.view["scenes"]["scenes"], self.view["tail"]
        return whole[: tail["since"][0]] + tail["scenes"] if tail else whole


def page_of(widget):
    """A page on the screen that a notebook's call has opened."""
    page = Page(widget.client.app, "/nowhere", widget.lang)
    page.client.show(widget.client.screen, widget.client.screen.query, widget.lang)
    return page


def seeded(form, seed=SEED):
    """The page of a form, whose games are then dealt alike in every run."""
    form.client.screen._seed = seed  # noqa: SLF001
    return form


def start(folder, section="record", players=("A", "B", "C"), bots=None, **rules):
    page = seeded(Page(folder, f"/{section}"))
    bots = bots or [None] * len(players)
    assert page.do("start", players=list(players), bots=bots, rules=rules, title="", scores_only=False) == ""
    return page


def enter(page, *plays):
    for cards in plays:
        assert page.do("enter", cards=cards) == ""
    return page


def recorder(folder):
    """With the face-up cards laid, and A to play."""
    return enter(start(folder), [10, 11, 12], [9, 13, 12], [7, 9, 10])
