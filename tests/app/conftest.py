import pytest

from tests.app.tab import Tab


@pytest.fixture
def tab():
    """A first visit, on Solve."""
    return Tab()
