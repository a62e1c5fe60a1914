from hatch_build import SHEETS, WEB


def test_the_build_takes_every_style_sheet_once():
    source = WEB / "src"
    assert sorted(SHEETS) == sorted(sheet.relative_to(source).as_posix() for sheet in source.rglob("*.css"))
