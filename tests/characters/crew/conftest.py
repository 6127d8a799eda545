import pytest


@pytest.fixture
def ada(adult):
    """Ann's character, who met “The storm” at 18, twenty years before the adventure."""
    return adult.play("The storm", text="Nobody sleeps.")


@pytest.fixture
def bo(table):
    """Ben's character, at 18 with twenty years to fill."""
    return table.start(table.ben).until("path", name="Bo")
