import pytest

from tests.array.table import start


@pytest.fixture
def blank(table):
    """Ann's array character, at the very first step."""
    return start(table, table.ann)


@pytest.fixture
def draft(blank):
    """Cog, with every step answered but `submit`."""
    return blank.until("submit")


@pytest.fixture
def cog(draft):
    """Cog in play: 16 hit points, 16 focus points and 2 surges."""
    return draft.answer().rule("approve")
