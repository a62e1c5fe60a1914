"""The two places where screens run: a notebook's widget, and the server of `pigpile app`. They only carry messages."""
