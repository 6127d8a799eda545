import pytest

from tests.post_office import PostOffice
from tests.services import PostgreSQL, Redis
from tests.slow.installation import Installation


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def post_office():
    with PostOffice() as office:
        yield office


@pytest.fixture
def install(request, tmp_path):
    """Makes an installation on either database, and ends its processes after the test."""
    made = []

    def new(database="sqlite", **settings):
        if database == "postgresql":
            settings["DATABASE_URL"] = request.getfixturevalue("postgresql").new_database()
        made.append(Installation(tmp_path / str(len(made)), **settings))
        return made[-1]

    yield new
    for site in made:
        site.close()
        if site.processes:
            print(site.log)  # noqa: T201 (pytest shows it if the test failed)


@pytest.fixture
def hosted(redis, post_office, install):
    """On PostgreSQL and Redis, with nothing started yet."""
    return install("postgresql", REDIS_URL=redis.url, EMAIL_URL=post_office.url, CHARGEN_NOTICE_DELAY="0")
