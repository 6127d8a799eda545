"""The shape of the data, named by the migrations that made it."""

from collections.abc import Collection, Iterable

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from campaigns.models import User
from rules.notation.errors import RuleError

Migration = tuple[str, str]


def applied() -> set[Migration]:
    return set(MigrationLoader(connection).applied_migrations)


def is_current() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def newer(what: str) -> RuleError:
    return RuleError(f"{what} is from a newer release of Chargen. Nothing was changed: upgrade Chargen to use it.")


def refuse_newer(migrations: Iterable[Migration], what: str) -> None:
    if set(migrations) - set(MigrationLoader(None).disk_migrations):
        raise newer(what)


def tables(migrations: Iterable[Migration]) -> dict[str, type[Model]]:
    """Every model as it was after these migrations, with the tables of many-to-many fields."""
    state = MigrationLoader(None).project_state(sorted(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return {model._meta.label_lower: model for model in models if model._meta.managed and not model._meta.proxy}


def move_to(wanted: Collection[Migration]) -> None:
    """Migrates backwards, forwards or both, until just these are applied."""
    executor, done = MigrationExecutor(connection), applied()
    in_order = [each for each, _ in executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)]
    undo = [(each, True) for each in reversed(in_order) if (each.app_label, each.name) in done.difference(wanted)]
    do = [(each, False) for each in in_order if (each.app_label, each.name) in set(wanted) - done]
    for plan in filter(None, (undo, do)):
        MigrationExecutor(connection).migrate([], plan)


def has_data() -> bool:
    """Whatever is worth keeping begins with an account."""
    return User._meta.db_table in connection.introspection.table_names() and User.objects.exists()
