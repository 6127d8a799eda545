import pytest

from tests.rules.table import Table, grown, small_pack


@pytest.fixture
def child():
    """At the very first step."""
    return Table()


@pytest.fixture
def adult():
    """Aged 18, with 10 in every score and twenty years to fill. Pilot and Streetwise are untrained."""
    return grown()


@pytest.fixture
def pack():
    """The small pack as its author wrote it, for a test to edit."""
    return small_pack()
