import pytest

from app.view.stage import Stage
from tests.view.staging import flat_ground


@pytest.fixture
def stage():
    """A bare, level table, 24 inches square."""
    with Stage("medium") as made:
        made.set_ground(flat_ground())
        yield made
