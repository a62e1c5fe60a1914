"""Names from right to left, flags and joined emoji, in a post's text and in its image."""

import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pigpile_replay as pp
from pigpile_replay.charting.png import svg_as_png
from pigpile_replay.charting.text_runs import runs_of
from pigpile_replay.drawing.svg_text import shortened
from pigpile_replay.language.direction import isolated
from tests.helpers import ROOT

SARAH, ALAA, DIN = "שרה", "علاء", "الدين"
FLAG, FAMILY, THUMB = "🇧🇷", "👨\u200d👩\u200d👧", "👍🏽"


def post_of(folder, *names, lang="en"):
    rows = "".join(f"2026-03-06,{name},{pigs}\n" for name, pigs in zip(names, (14, 11, 5), strict=True))
    folder.mkdir()
    (folder / "scores.csv").write_text("date,player,score\n" + rows, "utf-8")
    pp.Library(folder).import_file(folder / "scores.csv")
    return pp.post(folder, lang=lang)


def shown(text):
    """With the invisible marks made visible."""
    return text.replace("\u200e\u2068", "<").replace("\u2069\u200e", ">")


def picture(words, more=""):
    text = f'<text x="100" y="20" font-size="16" font-family="sans-serif"{more}>{words}</text>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="300" height="30" viewBox="0 0 300 30">{text}</svg>'


def part_of(svg, left, width):
    """The PNG of an upright strip."""
    size = r'width="\d+" height="(\d+)" viewBox="0 0 \d+ \d+"'
    strip = rf'width="{width}" height="\1" viewBox="{left} 0 {width} \1"'
    cropped, count = re.subn(size, strip, svg, count=1)
    assert count == 1
    return svg_as_png(cropped, Path("strip.png"))


def test_each_name_from_the_right_is_kept_apart_from_the_scores(tmp_path):
    post = post_of(tmp_path / "club", SARAH, ALAA, "Ada")
    assert f"Game 1: 🏆 <{SARAH}> 14, <{ALAA}> 11, Ada 5\n" in shown(post.text)
    assert f"\n1. <{SARAH}>: 1 game" in shown(post.text)
    assert "\n3. Ada: 1 game" in post.text
    assert f"<{ALAA}> 11 · Ada 5" in shown(post.svg())


def test_a_name_cannot_turn_the_rest_of_its_line_round():
    assert isolated("Ada\u202e") == "Ada"
    assert shown(isolated(f"\u2069{SARAH}\u2067")) == f"<{SARAH}>"


@pytest.mark.parametrize(
    ("words", "runs"),
    [
        (f"Ana {FLAG} 영희 12", ["Ana", " ", FLAG, " ", "영희 12"]),
        (f"{FAMILY}{THUMB}5", [FAMILY, THUMB, "5"]),
        (f"{isolated(SARAH)} 11 · {isolated(ALAA)} 5", [SARAH, " ", "11 ·", " ", ALAA, " ", "5"]),
        (f"{isolated(f'{ALAA} {FLAG} {DIN}')} (손님)", [DIN, " ", FLAG, " ", ALAA, " ", "(손님)"]),
        (f"{ALAA} {DIN} 2", [f"{ALAA} {DIN} 2"]),
    ],
)
def test_a_text_is_drawn_in_runs_from_left_to_right(words, runs):
    assert [run.replace("\xa0", " ") for run in runs_of(words)] == runs


@pytest.mark.parametrize("name", [FLAG, FAMILY, THUMB, isolated(ALAA)])
def test_what_joins_is_drawn_beside_other_letters_as_it_is_alone(name):
    alone = part_of(picture(name), 100, 16)
    assert alone != part_of(picture(" "), 100, 16)
    assert part_of(picture(f"{name} Ada 12"), 100, 16) == alone


def test_a_label_in_runs_still_ends_at_its_anchor():
    label, blank = picture(f"Annabel {FLAG} Lee", ' text-anchor="end"'), picture(" ")
    assert part_of(label, 102, 100) == part_of(blank, 102, 100)
    assert part_of(label, 90, 10) != part_of(blank, 90, 10)
    assert part_of(label, 0, 20) != part_of(blank, 0, 20)


def test_no_name_covers_the_figures_of_the_standings(tmp_path):
    plain = post_of(tmp_path / "plain", "A", "B", "C").svg()
    wide = post_of(tmp_path / "wide", FLAG * 12, "W" * 24, FAMILY).svg()
    plain, wide = (re.sub(r"<text x=\"18\".*?</text>", "", svg) for svg in (plain, wide))  # the night's results
    assert part_of(wide, 262, 218) == part_of(plain, 262, 218)


@pytest.mark.parametrize("whole", [FLAG, FAMILY, THUMB, "영"])
def test_a_name_is_shortened_between_whole_signs(whole):
    assert shortened(whole * 4, 8) == whole * 4
    assert shortened(whole * 5, 8) == whole * 3 + "…"


@given(st.lists(st.sampled_from([SARAH, ALAA, FLAG, FAMILY, "1\ufe0f\u20e3", "\u200d", "\u0301", " ", "&lt;", "Ż"])))
def test_any_mixture_can_be_drawn(parts):
    assert svg_as_png(picture("".join(parts), ' text-anchor="middle"'), Path("any.png")).startswith(b"\x89PNG")


SAVE_AND_SHOW_WHAT_IS_DRAWN = """
import sys, vl_convert, pigpile_replay as pp
drawn, draw = [], vl_convert.svg_to_png
vl_convert.svg_to_png = lambda svg, **more: drawn.append(svg) or draw(svg, **more)
pp.post(sys.argv[1]).save(sys.argv[1] + ".png")
sys.stdout.buffer.write(drawn[-1].encode())
"""


def test_with_no_emoji_font_the_image_spells_them(tmp_path):
    post_of(tmp_path / "club", f"Ana {FLAG}", f"{FAMILY} Lee", "🐷")
    no_fonts = tmp_path / "fonts.conf"
    no_fonts.write_text(f"<fontconfig><dir>{tmp_path}</dir></fontconfig>")
    command = [sys.executable, "-c", SAVE_AND_SHOW_WHAT_IS_DRAWN, tmp_path / "club"]
    env = os.environ | {"FONTCONFIG_FILE": str(no_fonts)}
    svg = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, check=True).stdout
    texts = list(ElementTree.fromstring(svg).itertext())
    assert "Ana [BR] 14" in texts
    assert "[man] Lee 11 · [pig face] 5" in texts
