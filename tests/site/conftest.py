import pytest

import pigpile_replay as pp
from tests.site.made_up import whole_club


@pytest.fixture(scope="session")
def full_club(tmp_path_factory):
    """No test changes it."""
    return whole_club(tmp_path_factory.mktemp("club"))


@pytest.fixture(scope="session")
def published(full_club, tmp_path_factory):
    """That club's site under the defaults. No test changes it."""
    with pytest.warns(pp.LogWarning):  # of the twin, and of the simulated game
        return pp.publish(full_club.folder, tmp_path_factory.mktemp("site")).parent
