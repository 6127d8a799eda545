from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def share_one_pack(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """`basic` and `full` each had a revision that held nothing, and that no GM could change."""
    packs = apps.get_model("packs", "Pack").objects.using(schema_editor.connection.alias)
    packs.filter(method="full").delete()
    packs.filter(method="basic").update(
        method="old_school", content={"format": 1, "method": "old_school", "name": "Six scores"}
    )


class Migration(migrations.Migration):
    dependencies = [("packs", "0003_revision_notes")]

    operations = [migrations.RunPython(share_one_pack)]
