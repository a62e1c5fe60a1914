"""The players' colours, as each kind of eye sees them."""

from itertools import combinations

import numpy as np
import pytest

from pigpile_replay.charting.themes import THEMES
from pigpile_replay.drawing.colours import PALETTE, player_colours
from pigpile_replay.scenes.colours import table_colours
from tests.helpers import ROOT

COLOURS = list(player_colours(f"Player {number}" for number in range(12)).values())
# The matrices of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.
EYES = {
    "usual": np.eye(3),
    "protan": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deutan": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritan": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}
TO_CONES = [[0.412221, 0.536333, 0.051446], [0.211903, 0.680700, 0.107397], [0.088302, 0.281719, 0.629979]]
TO_OKLAB = [[0.210454, 0.793618, -0.004072], [1.977998, -2.428592, 0.450594], [0.025904, 0.782772, -0.808676]]


def linear(colour):
    parts = np.array(list(bytes.fromhex(colour.removeprefix("#")))) / 255
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)


def oklab(colour, eye="usual"):
    seen = np.dot(EYES[eye], linear(colour)).clip(0, 1)
    return np.dot(TO_OKLAB, np.cbrt(np.dot(TO_CONES, seen)))


def luminance(colour):
    return np.dot([0.2126, 0.7152, 0.0722], linear(colour))


@pytest.mark.parametrize("colour", COLOURS)
def test_no_player_is_grey(colour):
    _, red, yellow = oklab(colour)
    assert np.hypot(red, yellow) >= 0.1


@pytest.mark.parametrize("eye", EYES)
def test_twelve_players_are_told_apart(eye):
    distances = [np.linalg.norm(oklab(one, eye) - oklab(other, eye)) for one, other in combinations(COLOURS, 2)]
    assert min(distances) >= 0.075  # as the closest two of Okabe and Ito's


def test_no_two_players_of_the_first_sample_have_shades_of_one_hue():
    colours = table_colours(["Ada", "민수", "영희", "철수"], ROOT / "logs" / "simulated-01.jsonl")
    hues = [complex(red, yellow) for _, red, yellow in map(oklab, colours.values())]
    assert min(abs(np.angle(one / other, deg=True)) for one, other in combinations(hues, 2)) > 45


def contrast(colour, theme):
    darker, lighter = sorted([luminance(colour), luminance(THEMES[theme]["background"])])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", THEMES)
def test_every_player_stands_out_from_the_paper(theme):
    for colour in COLOURS:
        assert contrast(colour, theme) >= 2.1, colour


@pytest.mark.parametrize("colour", PALETTE)
def test_none_of_the_first_eight_is_dim_in_the_dark(colour):
    assert contrast(colour, "dark") >= 3  # as WCAG asks of graphics
