"""A game's saved page with its dashboard: what it holds, and what it must not."""

import html
import json
import re

import msgspec
import pytest

import pigpile_replay as pp
from pigpile_replay.app.board.dashboard import game_dashboard
from pigpile_replay.app.board.saved_charts import by_column
from pigpile_replay.app.board.saved_page import game_for_site, replay_page
from pigpile_replay.app.saved.page import page_of
from pigpile_replay.engine.history.perspectives import events_seen_by
from pigpile_replay.language import PigPileError
from pigpile_replay.stats.known_games import known_games
from tests.helpers import ROOT, add_note, game_of, run, save_as, unpacked
from tests.page import Page, start

GAME = pp.simulate(["철수", "영희", "Zebedee"], seed=7, rules={"rounds": 2})
SCORES = [event.seq for event in GAME.events if event.type == "round_scored"]
VEGA = b'id="pp-vega"'


def in_site(game, **options):
    return page_of(game_for_site(game, path="/games/a", **options), in_site="games/a.html")


def test_a_page_has_vega_only_when_it_is_asked_to_have_charts(tmp_path):
    file = GAME.save(tmp_path / "game.jsonl")
    run("export", file, "--html", tmp_path / "plain.html")
    run("export", file, "--html", tmp_path / "charts.html", "--charts")
    plain, charts = ((tmp_path / name).read_bytes() for name in ("plain.html", "charts.html"))
    assert (VEGA in plain, unpacked(plain)["charts"]) == (False, None)
    assert (VEGA in charts, set(unpacked(charts)["charts"]["dashboards"])) == (True, {"en", "ko"})
    assert VEGA not in pp.dashboard(GAME).embed()._repr_html_().replace("&quot;", '"').encode()


def test_the_columns_give_back_the_rows_of_every_chart():
    long = pp.simulate(3, 1, "lowest", {"rounds": 11, "pigs": 500})
    dashboards = {lang: game_dashboard(long, lang) for lang in ("en", "ko")}
    saved = by_column(dashboards)
    for lang, dashboard in dashboards.items():
        assert dashboard.by_turn
        for block, tables in zip(dashboard.blocks + dashboard.by_turn, saved.dashboards[lang].tables, strict=True):
            for name, rows in block.datasets.items():
                columns = [saved.columns[place] for place in tables[name].values()]
                rebuilt = [dict(zip(tables[name], row, strict=True)) for row in zip(*columns, strict=True)]
                assert msgspec.json.encode(rebuilt) == msgspec.json.encode(rows)


@pytest.mark.parametrize("eyes", [1, "onlooker"])
@pytest.mark.parametrize("events", [None, SCORES[0] + 60], ids=["finished", "unfinished"])
def test_a_page_with_charts_is_the_same_whatever_its_reader_never_saw(eyes, events):
    whole = game_of(GAME.events[:events])
    blind = game_of(events_seen_by(whole.events, eyes))
    noted = add_note(game_of(whole.events), 9, "철수 holds a wild")
    pages = [replay_page(game, eyes, charts=True) for game in (noted, blind)]
    assert pages[0] == pages[1]
    assert len(unpacked(pages[0])["charts"]["columns"]) > 20


def test_the_report_of_a_game_that_is_being_played_holds_no_hand(tmp_path):
    file = start(tmp_path, "play").game.path
    run("stats", file, "--out", tmp_path / "command.html")
    for page in (tmp_path / "command.html", pp.dashboard(file).save_html(tmp_path / "widget.html")):
        (scenes,) = unpacked(page.read_bytes())["scenes"]
        assert set(scenes["card_moves"][2]) == {0}


def test_a_report_with_no_spoilers_ends_where_its_charts_end(tmp_path):
    save_as(add_note(game_of(GAME.events), 9, "Zebedee wins"), tmp_path / "game.jsonl", game_id="game")
    page = Page(tmp_path, "/nowhere")
    page.spoilers = False
    saved = unpacked(page.go(f"/games/game?eyes=all&until={SCORES[0]}").ask("report")["html"].encode())
    assert sum(saved["scenes"][0]["fields"]["seq"]) == SCORES[0]
    assert [part["round"] for part in saved["charts"]["dashboards"]["ko"]["rest"]["rounds"]] == [1]
    assert saved["view"]["notes"] == []


def test_a_report_with_no_spoilers_and_no_round_to_show_holds_no_move(tmp_path):
    dashboard = pp.dashboard(GAME)
    dashboard.spoilers = False
    saved = unpacked(dashboard.save_html(tmp_path / "report.html").read_bytes())
    assert sum(saved["scenes"][0]["fields"]["seq"]) == 0
    assert saved["charts"]["dashboards"]["en"]["rest"]["rounds"] == []


def test_a_report_has_no_notes_where_a_page_with_charts_has_them(tmp_path):
    short = pp.simulate(3, seed=9, rules={"rounds": 1})
    file = add_note(game_of(short.events), 9, "whisper").save(tmp_path / "game.jsonl")
    run("stats", file, "--out", tmp_path / "command.html")
    pages = [
        tmp_path / "command.html",
        pp.dashboard(file).save_html(tmp_path / "widget.html"),
        pp.replay(file).save_html(tmp_path / "board.html", charts=True),
    ]
    assert [len(unpacked(page.read_bytes())["view"]["notes"]) for page in pages] == [0, 0, 1]


def test_a_page_with_no_spoilers_neither_opens_at_its_charts_nor_shows_them_without_a_script():
    result = html.escape(game_dashboard(GAME, "en").result.text).encode()
    shown, hidden = (replay_page(GAME, charts=True, opens_at="dashboard", spoilers=one) for one in (True, False))
    assert (result in shown, unpacked(shown)["opening"]) == (True, {"panel": "dashboard"})
    assert (result in hidden, unpacked(hidden)["opening"]) == (False, {})


def test_a_dashboard_calls_the_players_as_its_board_does(tmp_path):
    GAME.save(tmp_path / "game.jsonl")
    (tmp_path / "aliases.txt").write_text("Cheolsu, 철수\n", "utf-8")
    live = game_dashboard(pp.load(tmp_path / "game.jsonl"), "en")
    saved = unpacked(pp.dashboard(tmp_path / "game.jsonl").save_html(tmp_path / "report.html").read_bytes())
    assert [seat.name for seat in live.seats] == GAME.players
    assert "Cheolsu" not in json.dumps(saved["charts"])


def test_an_anonymous_dashboard_names_no_player_alias_club_title_or_day(tmp_path):
    file = tmp_path / "game.jsonl"
    save_as(GAME, file, game_id="named", title="The final", started_at="2026-03-06")
    (tmp_path / "aliases.txt").write_text("Zeb, Zebedee\n", "utf-8")
    (tmp_path / "pigpile-club.json").write_text('{"name": "Hog Hollow"}', "utf-8")
    dashboard = pp.dashboard(file)

    def found(anonymous):
        page = dashboard.save_html(tmp_path / "report.html", anonymous).read_bytes()
        values = unpacked(page)
        del values["lessons"], values["words"]
        text = json.dumps(values, ensure_ascii=False) + re.sub("[A-Za-z0-9+/]{200,}", "", page.decode())
        return set(re.findall("철수|영희|Zeb|Hog Hollow|The final|2026-03-06", text))

    assert len(found(anonymous=False)) == 6
    assert found(anonymous=True) == set()
    assert known_games({"named"}).open("named").title == "The final"


def test_an_anonymous_dashboard_keeps_the_seqs_of_a_game_with_a_take_back():
    game = pp.load(ROOT / "tests" / "frozen" / "format-1.jsonl")
    assert game.events[-1].seq >= len(game.events)

    def seqs(anonymous):
        charts = unpacked(replay_page(game, charts=True, anonymous=anonymous))["charts"]
        tables = [table for block in charts["dashboards"]["en"]["tables"] for table in block.values()]
        return [sorted(filter(None, charts["columns"][table["seq"]])) for table in tables if "seq" in table]

    assert seqs(anonymous=True) == seqs(anonymous=False) != []


def test_a_sites_page_is_small_and_the_same_every_time():
    game = pp.load(ROOT / "logs" / "simulated-01.jsonl")
    page = in_site(game)
    assert len(page) < 120_000
    assert page == in_site(game)
    assert len(unpacked(page)["scenes"]) == len(game.players) + 2


def test_a_sites_page_has_notes_only_when_asked():
    game = add_note(game_of(GAME.events), 9, "whisper")
    assert [len(unpacked(in_site(game, notes=notes))["view"]["notes"]) for notes in (False, True)] == [0, 1]


def test_a_seasons_dashboard_embeds_the_season_and_never_claims_to_hide_its_names():
    dashboard = pp.dashboard([GAME, pp.simulate(GAME.players, seed=8, rules={"rounds": 1})])
    assert unpacked(html.unescape(dashboard.embed()._repr_html_()).encode())["view"]["screen"] == "dashboard"
    with pytest.raises(PigPileError, match="always has the names"):
        dashboard.embed(anonymous=True)
