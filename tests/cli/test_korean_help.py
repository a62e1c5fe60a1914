from pigpile_replay.cli import pigpile
from tests.helpers import run


def test_every_command_has_its_help_in_korean():
    for name, command in {"": pigpile, **pigpile.commands}.items():
        said = run(*name.split(), "--help", "--lang", "ko").output
        helps = [command.help, *filter(None, (getattr(option, "help", None) for option in command.params))]
        assert said.startswith("사용법")
        assert "Show this" not in said
        assert not any(text.isascii() for text in helps)
