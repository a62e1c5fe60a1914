"""How the charts look in the light and the dark."""

from typing import Any

FONT = 'system-ui, "Segoe UI", "Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic", sans-serif'


def _theme(paper: str, ink: str, soft: str, line: str) -> dict[str, Any]:
    words = {"labelColor": ink, "titleColor": soft, "labelFontSize": 12, "titleFontSize": 12, "titleFontWeight": 400}
    return {
        "background": paper,
        "font": FONT,
        "view": {"stroke": None},
        "axis": {**words, "gridColor": line, "domainColor": soft, "tickColor": soft},
        "legend": {**words, "symbolBaseStrokeColor": soft, "offset": 8},
        "header": words,
        "title": {"color": ink, "subtitleColor": soft, "fontSize": 15, "offset": 12},
        "text": {"color": ink, "fontSize": 12},
    }


THEMES = {
    "light": _theme("#ffffff", "#22201f", "#5d5754", "#e8e4e0"),
    "dark": _theme("#111111", "#eeeae7", "#b9b2ad", "#33302f"),
}
