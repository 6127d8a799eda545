import gc

import pytest
from django.core.cache import cache
from django.db import connection

from campaigns.templatetags import keeping
from tests.services import PostgreSQL
from tests.table import Table


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for test in items:
        if {"db", "transactional_db"} & set(test.fixturenames) or test.get_closest_marker("django_db"):
            test.add_marker("database")


def pytest_collection_finish():
    # Otherwise every full collection walks all the imported modules again.
    gc.freeze()


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings_parallel_suffix):
    """With TEST_DATABASE=postgresql, the database tests run on a throw-away PostgreSQL."""
    if connection.vendor != "postgresql":
        yield
        return
    with PostgreSQL(durable=False) as server:
        connection.settings_dict["PORT"] = server.port
        yield


@pytest.fixture
def installation(db, settings):
    """An empty Chargen, with no requests counted against anyone yet."""
    # Otherwise each client's first request lists every static file.
    settings.WHITENOISE_AUTOREFRESH = True
    cache.clear()
    keeping.parts.clear()


@pytest.fixture
def table(installation):
    """Gwen runs the small pack for Ann and Ben, with real dice and a wait after each term. Otto is an outsider."""
    return Table()


@pytest.fixture
def child(table):
    """Ann's character, at the very first step."""
    return table.start(table.ann)


@pytest.fixture
def adult(child):
    """Ann's character Ada: aged 18, with 10 in every score and twenty years to fill."""
    return child.until("path")


@pytest.fixture
def waiting(adult):
    """Ada at 22, waiting at the GM moment after a term in the Navy's Flight."""
    return adult.serve_a_term()


@pytest.fixture
def submitted(child):
    """Ada at her starting age of 23, handed to the GM."""
    return child.submit()
