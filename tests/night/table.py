"""A game night with no browser."""

import time

from pigpile_replay.app.app import App
from pigpile_replay.app.night.invitation import Address, Network
from pigpile_replay.app.roles import guest_of
from pigpile_replay.engine.rules.legal import list_moves
from tests.page import Page


class Screen(Page):
    """It looks when it is asked to, since the bots' thread would otherwise draw it in the middle of a test."""

    def woken(self):
        pass


def served(folder):
    app = App(folder)
    app.address = Address("http://127.0.0.1:8866", only_here=False)
    return app


def served_on_two_networks(folder):
    app = App(folder)
    networks = (Network("http://10.0.0.23:8866", "Wi-Fi"), Network("http://192.168.56.1:8866", "VirtualBox"))
    app.address = Address(networks[0].start, False, networks)
    return app


def host(app, players=("A", "B", "C"), bots=None, **rules):
    page = Screen(app, "/play")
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
    return page.client.screen.night.writer.game()


def move(phone):
    return phone.do("move", gesture=gesture_for(game_of(phone).ledger.table, phone.poll()["seat"]))


def play_on(phone):
    """The phone makes all its seat's moves to the end of the game."""
    own = phone.view["seat"]
    while not until(phone, lambda view: view["state"]["result"] or own in view["state"]["waiting_for"])["state"][
        "result"
    ]:
        phone.do("move", gesture=gesture_for(game_of(phone).ledger.table, own))


def until(page, holds):
    for _ in range(12_000):
        if holds(page.poll()):
            return page.view
        time.sleep(0.01)
    raise AssertionError("it never came about")
