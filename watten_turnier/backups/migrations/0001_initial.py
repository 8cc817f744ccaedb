from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import migrations, models


def add_installation(apps: Any, schema_editor: Any) -> None:
    """A database that has logins already was made by the first release."""
    has_logins = apps.get_model(settings.AUTH_USER_MODEL).objects.exists()
    apps.get_model("backups", "Installation").objects.create(has_first_release_files=has_logins)


def row_number() -> models.BigAutoField:
    return models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    initial = True

    dependencies = [migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.CreateModel(
            "Installation",
            [
                ("id", row_number()),
                ("uid", models.UUIDField(default=uuid4)),
                ("has_first_release_files", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            "Stick",
            [
                ("id", row_number()),
                ("folder", models.TextField()),
                ("mark", models.CharField(blank=True, max_length=32)),
                ("is_named", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            "Erasure",
            [
                ("id", row_number()),
                ("owner", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")),
                ("tournament", models.UUIDField()),
                ("name", models.TextField()),
                ("codes", models.JSONField(default=list)),
                ("what", models.CharField(max_length=20)),
                ("stick", models.ForeignKey("backups.stick", models.CASCADE, null=True)),
                ("is_done", models.BooleanField(default=False)),
                ("spared", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.RunPython(add_installation, migrations.RunPython.noop),
    ]
