"""Which address the QR code leads to. The adapters, the routes and the listening are all stand-ins."""

import errno
import socket
from types import SimpleNamespace

import ifaddr
import pytest
from click.testing import CliRunner

import pigpile_replay as pp
from pigpile_replay.cli import pigpile, servers
from pigpile_replay.hosts import own_addresses as finding
from pigpile_replay.hosts import server
from pigpile_replay.hosts.own_addresses import own_addresses
from tests.helpers import TEACHING
from tests.night.table import Screen, host, seat, served_on_two_networks

ADAPTERS = {
    "127.0.0.1": "lo",
    "172.17.0.1": "docker0",
    "169.254.1.1": "Bluetooth",
    "192.168.56.1": "VirtualBox",
    "10.0.0.23": "Wi-Fi",
}
WIFI, VIRTUAL = "http://10.0.0.23:8866", "http://192.168.56.1:8866"


class Datagrams:
    """A socket that can be asked for its route, and has no way to send."""

    def __init__(self, routed):
        self._routed = routed

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def connect(self, _to):
        if self._routed is None:
            raise OSError(errno.ENETUNREACH, "Network is unreachable")

    def getsockname(self):
        return self._routed, 50000


def network(monkeypatch, routed, adapters=ADAPTERS):
    def make_socket(_family, kind):
        assert kind == socket.SOCK_DGRAM  # connecting any other kind would send something
        return Datagrams(routed)

    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for ip, name in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    stand_in = SimpleNamespace(socket=make_socket, AF_INET=socket.AF_INET, SOCK_DGRAM=socket.SOCK_DGRAM)
    monkeypatch.setattr(finding, "socket", stand_in)


@pytest.mark.parametrize(
    ("routed", "order"),
    [
        ("10.0.0.23", ["10.0.0.23", "192.168.56.1", "172.17.0.1"]),
        ("172.17.0.1", ["172.17.0.1", "192.168.56.1", "10.0.0.23"]),
        (None, ["192.168.56.1", "10.0.0.23", "172.17.0.1"]),
        ("0.0.0.0", ["192.168.56.1", "10.0.0.23", "172.17.0.1"]),
    ],
)
def test_the_likeliest_address_comes_first(monkeypatch, routed, order):
    network(monkeypatch, routed)
    assert list(own_addresses("0.0.0.0").items()) == [(ip, ADAPTERS[ip]) for ip in order]


def test_an_address_that_was_given_is_the_only_one(monkeypatch):
    network(monkeypatch, "10.0.0.23")
    assert [list(own_addresses(ip)) for ip in ("192.168.56.1", "::1")] == [["192.168.56.1"], ["[::1]"]]


def test_a_computer_with_no_network_gives_its_own_address(monkeypatch):
    network(monkeypatch, None, {"127.0.0.1": "lo"})
    assert list(own_addresses("0.0.0.0")) == ["127.0.0.1"]


def test_the_command_prints_the_likeliest_address_first_with_a_qr_code(tmp_path, monkeypatch):
    network(monkeypatch, "10.0.0.23")
    monkeypatch.setattr(server, "serve", lambda _, ip, port, ready, **__: ready(port, server.address_of(ip, port)))
    monkeypatch.setattr(servers.os, "_exit", lambda _: None)
    said = CliRunner().invoke(pigpile, ["app", str(tmp_path), "--ip", "0.0.0.0", "--no-browser"]).stdout
    assert said.index(f"{WIFI}/?token=") < said.index(f"{VIRTUAL}/?token=")
    assert "0.0.0.0" not in said
    assert said.count("█") > 100


def test_the_hosts_choice_changes_every_code_on_every_screen(tmp_path):
    table = host(served_on_two_networks(tmp_path))
    television, before = Screen(table.app, table.path), table.view["invitation"]
    assert before["link"].startswith(f"{WIFI}/join/")
    assert table.do("choose_address", start=VIRTUAL) == ""
    after = television.poll()["invitation"]
    assert after["link"] == before["link"].replace(WIFI, VIRTUAL)
    assert after["qr"] != before["qr"]
    assert table.ask("seat_link", seat=0)["link"].startswith(f"{VIRTUAL}/seat/")


def test_a_teacher_chooses_while_leading_a_replay(tmp_path):
    game = pp.load(pp.load(TEACHING).save(tmp_path / "game.jsonl"))
    board = Screen(served_on_two_networks(tmp_path), f"/games/{game.game_id}")
    assert board.do("lead", on=True) == board.do("choose_address", start=VIRTUAL) == ""
    assert board.view["leading"]["invitation"]["link"].startswith(f"{VIRTUAL}/join/")


def test_no_other_address_can_be_chosen(tmp_path):
    table = host(served_on_two_networks(tmp_path))
    assert "Choose one from the list" in table.do("choose_address", start="http://pigs.example")
    assert table.poll()["invitation"]["link"].startswith(WIFI)


def test_a_phone_has_no_access_to_the_addresses(tmp_path):
    table = host(served_on_two_networks(tmp_path))
    phone = seat(table, 0)
    assert phone.do("choose_address", start=VIRTUAL) != ""
    assert "192.168.56.1" not in str(phone.received)
    assert table.poll()["invitation"]["link"].startswith(WIFI)
