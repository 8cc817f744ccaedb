"""Helpers and wrong tries move to the accounts app, and every other login is recorded as an organiser."""

from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations

COLUMNS = {"Helper": ("user_id", "organiser_id"), "WrongTries": ("key", "count", "last")}


def move(apps: Apps, schema_editor: object) -> None:
    for name, columns in COLUMNS.items():
        old, new = apps.get_model("tournaments", name), apps.get_model("accounts", name)
        new.objects.bulk_create(new(**row) for row in old.objects.order_by("pk").values(*columns))
    helpers = apps.get_model("accounts", "Helper").objects.values("user")
    users = apps.get_model(settings.AUTH_USER_MODEL).objects
    for pk in users.exclude(pk__in=helpers).values_list("pk", flat=True):
        apps.get_model("accounts", "Organiser").objects.create(user_id=pk)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_tournament_uid"), ("accounts", "0001_initial")]

    operations = [
        migrations.RunPython(move),
        migrations.DeleteModel("Helper"),
        migrations.DeleteModel("WrongTries"),
    ]
