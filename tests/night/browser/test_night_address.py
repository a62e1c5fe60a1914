"""Choosing the address that the QR code leads to. The networks are stand-ins, and the app listens on 127.0.0.1."""

import os

import pytest
from playwright.sync_api import expect

import pigpile_replay as pp
from scripts.app_driver import RunningApp
from tests.browser.screen import click, named
from tests.helpers import ROOT

ON_TWO_NETWORKS = """
from pigpile_replay.hosts import server
server.own_addresses = lambda _: {"10.0.0.23": "Wi-Fi", "192.168.56.1": "VirtualBox Host-Only Network"}
server.is_loopback = lambda _: False
"""


def on_two_networks(folder, port=0):
    (folder / "sitecustomize.py").write_text(ON_TWO_NETWORKS)
    return RunningApp(folder / "club", port=port, PYTHONPATH=os.pathsep.join([str(folder), str(ROOT)]))


@pytest.fixture
def app(tmp_path):
    with on_two_networks(tmp_path) as running:
        yield running


def test_the_host_chooses_another_address_for_every_code(app, page):
    game = pp.play(["Ada", "Ben", "Cleo"], seed=1, out=app.logs).game
    page.goto(app.link(f"/play/{game.game_id}/table"))
    link, address = named(page, "invitation"), named(page, "address")
    expect(link).to_contain_text(f"10.0.0.23:{app.port}/join/")
    address.select_option(label="192.168.56.1 (VirtualBox Host-Only Network)")
    expect(link).to_contain_text(f"192.168.56.1:{app.port}/join/")
    page.reload()
    click(page, "seats", "code-0")
    expect(link).to_contain_text(f"192.168.56.1:{app.port}/seat/")
    address.select_option(label="10.0.0.23 (Wi-Fi)")
    expect(link).to_contain_text(f"10.0.0.23:{app.port}/seat/")
