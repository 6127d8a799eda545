import pytest

from tests.points.books import Books


@pytest.fixture
def books(table):
    return Books(table)


@pytest.fixture
def odo(books):
    """Ann's approved basic character. She has 3 SPE, and her free roll back."""
    return books.finished()
