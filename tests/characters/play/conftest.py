import pytest

from tests.points.books import Books


@pytest.fixture
def books(table):
    return Books(table)


@pytest.fixture
def ada(submitted):
    """Ann's lifepath, approved."""
    return submitted.rule("approve")


@pytest.fixture
def odo(table, books):
    """Ben's basic character, approved."""
    return books.finished(table.ben)
