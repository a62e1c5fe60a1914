"""What the user has said about a file that could be read in more than one way."""

from msgspec import Struct

SHEET = "sheet:"  # an answer called sheet:NAME says "read" or "skip" for one sheet of a workbook


class Choices(Struct, frozen=True, omit_defaults=True):
    roles: dict[str, str] = {}  # by a column's label
    sheets: tuple[str, ...] = ()  # the only ones to read
    answers: dict[str, str] = {}  # by a question's name
    namesakes: dict[str, str] = {}  # the name given to each BG Stats player who shares one

    def without(self, newer: "Choices") -> "Choices":
        """Those that the newer choices do not take the place of."""

        def is_replaced(name: str) -> bool:
            return name in newer.answers or (bool(newer.sheets) and name.startswith(SHEET))

        return Choices(
            roles={label: role for label, role in self.roles.items() if label not in newer.roles},
            answers={name: answer for name, answer in self.answers.items() if not is_replaced(name)},
            namesakes=self.namesakes,
        )

    def over(self, earlier: "Choices") -> "Choices":
        """These choices, and the earlier ones where these are silent."""
        return Choices(
            roles=earlier.roles | self.roles,
            sheets=self.sheets,
            answers=earlier.answers | self.answers,
            namesakes=earlier.namesakes | self.namesakes,
        )
