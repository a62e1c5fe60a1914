"""`--help` in the user's language. The words are in language/texts/help.toml."""

from itertools import pairwise

import click

from ..language import LANGUAGES, Language, catalog, choose_language, say
from ..sheets.tables.reading import ROLES


class WithHelp(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`--help` is answered before `--lang` is read, so that is looked for first."""
        words = [word for argument in args for word in argument.split("=", 1)]
        for option, value in pairwise(words):
            if option == "--lang" and value in LANGUAGES:
                ctx.meta["lang"] = value
        return super().parse_args(ctx, args)

    def get_help(self, ctx: click.Context) -> str:
        lang = choose_language(ctx.meta.get("lang"))
        for command in [self, *getattr(self, "commands", {}).values()]:
            _put_in_words(command, ctx, lang)
        text = super().get_help(ctx)
        for word in ("usage", "options", "commands", "default", "required"):
            text = text.replace(say(f"help.word_{word}", "en"), say(f"help.word_{word}", lang))
        return text


class GroupWithHelp(WithHelp, click.Group):
    pass


def _put_in_words(command: click.Command, ctx: click.Context, lang: Language) -> None:
    name = (command.name or "").replace("-", "_")
    command.help = say(f"help.{name}", lang)
    for option in command.get_params(ctx):
        if not isinstance(option, click.Option):
            continue
        shared_keys = [f"any_{flag.lstrip('-')}" for flag in option.opts]
        own_key = f"{name}_{option.name}"  # last, so that it wins
        for key in (*shared_keys, own_key):
            if key in catalog("help"):
                option.help = say(f"help.{key}", lang, roles=", ".join(ROLES))
