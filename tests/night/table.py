"""A game night with no browser."""

from pigpile_replay.app.app import App
from pigpile_replay.app.night.invitation import Address, Network
from pigpile_replay.app.roles import guest_of
from pigpile_replay.engine.rules.legal import list_moves
from tests.page import SEED, Page, seeded
from tests.runner import ManualRunner


def served(folder):
    """Bots move only as its runner's time passes. No story or review is made until `make_endings`."""
    app = App(folder, runner=ManualRunner())
    app.nights.address = Address("http://127.0.0.1:8866", only_here=False)
    app.runner.hold(app.endings)
    return app


def served_on_two_networks(folder):
    app = served(folder)
    networks = (Network("http://10.0.0.23:8866", "Wi-Fi"), Network("http://192.168.56.1:8866", "VirtualBox"))
    app.nights.address = Address(networks[0].start, only_here=False, networks=networks)
    return app


class Screen(Page):
    """It looks only when it is asked to, which spares drawing each of the bots' moves."""

    def woken(self):
        pass


def make_endings(app):
    app.runner.release(app.endings)
    app.runner.hold(app.endings)


def host(app, players=("A", "B", "C"), bots=None, seed=SEED, **rules):
    page = seeded(Screen(app, "/play"), seed)
    about = {"rules": rules, "title": "", "scores_only": False, "phones": True}
    assert page.do("start", players=list(players), bots=bots or [None] * len(players), **about) == ""
    return page


def guest(app, link, page=Screen, seat_keys=()):
    """None if the link opens nothing."""
    role = guest_of(app, *link.split("/")[-2:], seat_keys)
    return role and page(app, role.name, role=role)


def seat(table, number):
    return guest(table.app, table.ask("seat_link", seat=number)["link"])


def gesture_for(table, number):
    """The seat's first legal move, as a page sends it."""
    move, zone = list_moves(table, number)[0], table.holdings[number].zone()
    cards = getattr(move, "cards", None) or getattr(move, "face_up", ())
    return {"zone": zone, "cards": cards, "slot": getattr(move, "slot", 0), "take": hasattr(move, "face_up")}


def game_of(page):
    return page.client.screen.table.writer.game()


def move(phone):
    return phone.do("move", gesture=gesture_for(game_of(phone).ledger.table, phone.poll()["seat"]))


def play_on(phone):
    """The phone makes all its seat's moves to the end of the game."""
    own = phone.view["seat"]
    while True:
        state = until(phone, lambda view: view["state"]["result"] or own in view["state"]["waiting_for"])["state"]
        if state["result"]:
            return
        assert move(phone) == ""


def until(page, holds):
    """Let time pass until the page's view is as wanted."""
    for _ in range(5000):
        if holds(page.poll()):
            return page.view
        page.app.runner.ring_next_alarm()
    raise AssertionError("it never came about")
