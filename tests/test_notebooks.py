import os
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from pigpile_replay.cli.servers import copy_starter
from tests.helpers import ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)

# What a notebook's text says, and code that must be true when its cells have run.
CLAIMS = {
    "1-one-game": {
        "nearly four pigs short": (
            "3.5 < review.players['average'][0] - review.players.filter(player='Ben')['pigs'][0] < 4"
        ),
        "about three of them down to luck": "round(review.players.filter(player='Ben')['luck'].item()) == -3",
        "one to his decisions": "round(review.players.filter(player='Ben')['decisions'].item()) == -1",
        "a blunder that cost about 0.6 pigs": (
            "(mistakes['verdict'][0], round(mistakes['loss'][0], 1)) == ('blunder', 0.6)"
        ),
        "imagining how play goes on": "len(mistakes['played_line'][0]) > 1",
    },
    "3-positions": {
        "An even share is 1.48 pigs a round": "round(season.rounds['pigs'].mean(), 2) == 1.48",
        "marks every pickup": "len(pickups) == len(season.events.filter(type='picked_up'))",
        "nearly that, however big it is": (
            "pickups.filter(phase='early').group_by('size').agg(pl.mean('pigs'))['pigs'].is_between(1.4, 1.48).all()"
        ),
        "about half a pig less": "0.9 < pickups.filter(phase='late', size='1 to 7')['pigs'].mean() < 1.1",
        "a big one with less still": "pickups.filter(phase='late', size='8 or more')['pigs'].mean() < 0.9",
        "still went out first": (
            "set(season.positions.join(escapes, on=['game_id', 'seq'], how='semi')"
            ".join(season.rounds, on=['game_id', 'round', 'seat'])['went_out']) == {1}"
        ),
    },
    "4-explorer": {
        "A 12 stops 57%": "round(rates.filter(to_beat=12)['stuck'].item(), 2) == 0.57",
        "counting those whose flip does not fit": "len(stuck) == len(season.events.filter(type='picked_up'))",
    },
    "5-bots": {
        "A 12 stops more than half": (
            "pp.load_all('../logs').insights('pickup_rate', by='top').filter(top=12)['low'].item() > 0.5"
        ),
        "Blocking loses pigs": "result.filter(entry=0, arm='versus')['difference_high'].item() < 0",
        "it could have shed a lower card": (
            "len(blocks) and all(any((row['to_beat'] or 1) <= card < row['card'] for card in row['hand'])"
            " for row in blocks.to_dicts())"
        ),
        "Laying your best cards face up is worth far more": "tips['difference'].arg_max() == 3",
        "holding back 4s and 11s both lose pigs": "(tips.head(2)['difference_high'] < 0).all()",
        "makes a round shorter": "house['turns_per_round_high'][1] < house['turns_per_round_low'][0]",
        "a hand of three makes it longer": "house['turns_per_round_low'][2] > house['turns_per_round_high'][0]",
        "neither rule clearly changes it": "house['comebacks_low'].max() < house['comebacks'].min()",
    },
}


@every_notebook
def test_a_notebook_is_committed_without_outputs(path):
    cells = nbformat.read(path, as_version=4).cells
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


@pytest.mark.slow
@every_notebook
def test_a_notebook_runs_cleanly_to_the_figures_that_its_text_gives(path, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    notebook = nbformat.read(path, as_version=4)
    text = " ".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    for words, check in CLAIMS.get(path.stem, {}).items():
        assert words in text
        notebook.cells.append(nbformat.v4.new_code_cell(f"assert {check}"))
    copy_starter(tmp_path, ("notebooks", "logs"), "en")
    NotebookClient(notebook, timeout=900, resources={"metadata": {"path": tmp_path / "notebooks"}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    shown = [output.get("data", {}) for output in outputs]
    assert [data for data in shown if "object at 0x" in data.get("text/plain", "")] == []
    assert any("image/svg+xml" in data or "<img" in data.get("text/html", "") for data in shown)
