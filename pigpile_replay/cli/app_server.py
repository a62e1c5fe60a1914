"""Voilà, as `pigpile app` runs it."""

import threading
import webbrowser

from voila.app import Voila


class App(Voila):  # type: ignore[misc]
    def launch_browser(self) -> None:
        """Voilà's own leaves the token out, and so opens a login page."""
        threading.Thread(target=webbrowser.open, args=[self.display_url], daemon=True).start()

    @property
    def display_url(self) -> str:
        return f"{self.connection_url}?token={self.identity_provider.token}"


if __name__ == "__main__":
    App.launch_instance()
