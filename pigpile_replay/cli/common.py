"""What all commands share: the language, errors without tracebacks, and safe printing."""

import codecs
import io
import json
import locale
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import click

from ..files import LogWarning
from ..language import LANGUAGES, Language, PigPileError, choose_language, say
from ..language.printing import width_of
from .help import WithHelp

BAD_INPUT = 1
INTERRUPTED = 130
PATH = click.Path(path_type=Path, readable=False)
language_option = click.option("--lang", type=click.Choice(LANGUAGES))
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def command(**settings: Any) -> Callable[[Callable[..., None]], click.Command]:
    """A command that is given `lang`, and that reports bad input in it."""

    def decorate(run: Callable[..., None]) -> click.Command:
        @wraps(run)
        def guarded(lang: str | None, **arguments: object) -> None:
            language = choose_language(lang or asked_language())
            with _errors_in_words(language), _warnings_in_words():
                run(lang=language, **arguments)
                sys.stdout.flush()

        made: click.Command = click.command(cls=WithHelp, **settings)(language_option(guarded))
        return made

    return decorate


@contextmanager
def _errors_in_words(lang: Language) -> Iterator[None]:
    try:
        yield
    except PigPileError as error:
        complain(error.explain(lang))
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        raise  # click ends quietly, as `| head` expects
    except OSError as error:  # such as stdout on a full disk
        complain(say("cli.system_refused", lang, why=error))
        sys.stdout = io.StringIO()  # or Python would try to flush it again as it exits
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        complain(say("cli.interrupted", lang))
        sys.exit(INTERRUPTED)


@contextmanager
def _warnings_in_words() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("always", LogWarning)
        warnings.showwarning = lambda message, *_: complain(str(message))
        yield


def asked_language() -> Language | None:
    """`--lang`, given after the command or before it."""
    context = click.get_current_context()
    asked: Language | None = context.params.get("lang") or context.find_root().params.get("lang")
    return asked


def prepare_console() -> None:
    """On Windows, a file or a pipe gets the system's code page. If that has no Korean, UTF-8 takes its place.

    Korean Windows keeps its own, since its PowerShell reads a program's output in that.
    """
    is_chosen = bool(os.environ.get("PYTHONIOENCODING"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            has_korean = bool("한".encode(stream.encoding, errors="ignore"))
            keeps_its_own = has_korean or is_chosen or stream.isatty()
            stream.reconfigure(encoding=stream.encoding if keeps_its_own else "utf-8", errors="backslashreplace")


def tell(text: str) -> None:
    """Print, without letting a name in a log send commands to the terminal."""
    print(_CONTROL.sub("?", text))


def complain(text: str) -> None:
    """Like `tell`, to stderr."""
    print(_CONTROL.sub("?", text), file=sys.stderr)


def tell_json(value: object) -> None:
    """It keeps to ASCII, which loses nothing, unless whatever reads it will expect UTF-8."""
    encodings = [sys.stdout.encoding or "ascii"]
    if not sys.stdout.isatty():
        encodings.append(locale.getpreferredencoding(do_setlocale=False))
    needs_ascii = any(codecs.lookup(encoding).name != "utf-8" for encoding in encodings)
    text = json.dumps(value, ensure_ascii=needs_ascii)
    print(_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def tell_csv(text: str) -> None:
    """Into a file or a pipe it goes as UTF-8 with a BOM, whatever the system's encoding, or Excel garbles Korean."""
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        tell(text.rstrip("\n"))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(_CONTROL.sub("?", text).encode("utf-8-sig"))


def tell_table(rows: Sequence[Sequence[str]], numbers_from: int | None = None) -> None:
    """Columns that line up, though Korean letters are twice as wide. Numbers line up on the right."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - width_of(cell))
            is_number = numbers_from is not None and column >= numbers_from
            cells.append(padding + cell if is_number else cell + padding)
        tell("  ".join(cells).replace("\n", " ").rstrip())


def pairs(given: Sequence[str], option: str, lang: Language) -> Sequence[str]:
    """Each must have an equals sign."""
    for one in given:
        if "=" not in one:
            raise click.BadParameter(say("cli.no_equals", lang, given=one), param_hint=option)
    return given
