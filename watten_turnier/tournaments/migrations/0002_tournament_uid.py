from typing import Any
from uuid import uuid4

from django.db import migrations, models


def give_each_its_own(apps: Any, schema_editor: Any) -> None:
    tournaments = apps.get_model("tournaments", "Tournament").objects
    for pk in list(tournaments.values_list("pk", flat=True)):
        tournaments.filter(pk=pk).update(uid=uuid4())


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0001_initial")]

    operations = [
        migrations.AddField("tournament", "uid", models.UUIDField(null=True)),
        migrations.RunPython(give_each_its_own, migrations.RunPython.noop),
        migrations.AlterField("tournament", "uid", models.UUIDField(default=uuid4, unique=True)),
    ]
