import pytest

from tests.table import ok


@pytest.fixture
def write(table):
    """The GM adds a page."""
    return lambda title="The Reach", text="", **more: ok(
        table.gm.post(f"{table.route}book/pages/", {"title": title, "text": text, **more}), 201
    )
