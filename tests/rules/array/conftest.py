import pytest

from tests.rules.array.table import Table


@pytest.fixture
def blank():
    """At the very first step."""
    return Table()


@pytest.fixture
def draft(blank):
    """Cog, with every step answered but `submit`."""
    return blank.until("submit")


@pytest.fixture
def cog(blank):
    """Cog in play: 16 hit points, 16 focus points and 2 surges."""
    return blank.approved()
