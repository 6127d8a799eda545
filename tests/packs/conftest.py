import pytest

from tests.packs.editing import Editor


@pytest.fixture
def editor(table):
    return Editor(table)


@pytest.fixture
def array_editor(table):
    return Editor(table, "array")
