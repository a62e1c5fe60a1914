"""A debrief as plain HTML, for a saved notebook and for a saved page where no script runs."""

from collections.abc import Callable, Iterator

from ...language import LANGUAGES, Language, Text, say
from ...render.stills import table, tag
from .views import Debrief, PlayerDebrief, ToldMoment, Why


def told_to(debrief: Debrief, seat: int | None) -> PlayerDebrief | None:
    """That seat's, or else the one that the screen begins with."""
    wanted = [player for player in debrief.players if player.seat == seat]
    return next(iter(wanted or debrief.players), None)


def debrief_parts(
    debrief: Debrief, seat: int | None, lang: Language, picture: Callable[[ToldMoment], str] | None = None
) -> Iterator[str]:
    """`picture` gives the HTML that shows a moment's table."""
    player = told_to(debrief, seat)
    subject = player or debrief
    yield tag("h3", _in(subject.headline, lang))
    heads = [say("coach.split_player", lang), say("coach.split_pigs", lang)]
    yield table(heads, [[place.name, str(place.pigs)] for place in debrief.places])
    for note in [*debrief.stand_ins, *debrief.notes]:
        yield tag("p", _in(note, lang))
    if subject.why:
        yield tag("h4", _in(subject.question, lang))
        yield from _why_parts(subject.why, lang)
    if not player:
        return
    if player.no_fault:
        yield tag("p", _in(player.no_fault, lang))
    for moment in filter(None, [player.costliest, player.best]):
        yield tag("h4", _in(moment.title, lang))
        yield tag("p", _in(moment.worth, lang))
        if picture:
            yield picture(moment)
        yield from _move_parts(moment, lang)
    if player.tip:
        yield tag("h4", say("board.debrief_tip", lang))
        yield tag("p", f"{_in(player.tip.advice, lang)} {_in(player.tip.evidence, lang)}")


def _why_parts(why: Why, lang: Language) -> Iterator[str]:
    yield f"<p>{tag('b', _in(why.answer, lang))}</p>"
    yield tag("p", _in(why.detail, lang))
    if why.shares:
        heads = [say("coach.split_luck", lang), say("coach.split_decisions", lang)]
        yield table(heads, [[f"{pigs + 0:+.1f}" for pigs in (why.shares.luck, why.shares.decisions)]])
    if why.caution:
        yield tag("p", _in(why.caution, lang))


def _move_parts(moment: ToldMoment, lang: Language) -> Iterator[str]:
    yield tag("p", _in(moment.reason, lang))
    rows = [[_in(move.name, lang) for move in moment.moves]]
    if moment.chances:
        rows.append([f"{chance:.0%}" for chance in moment.chances])
    yield table([say(f"imagined.compared_{move.role}", lang) for move in moment.moves], rows)


def _in(text: Text, lang: Language) -> str:
    return text[LANGUAGES.index(lang)]
