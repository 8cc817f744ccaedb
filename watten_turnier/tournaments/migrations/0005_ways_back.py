from django.apps.registry import Apps
from django.db import migrations, models

import watten_turnier.tournaments.codes


def tell_teams_apart(apps: Apps, schema_editor: object) -> None:
    """A new column's default is worked out once for all rows."""
    teams = list(apps.get_model("tournaments", "Team").objects.only("id"))
    for team in teams:
        team.uid = watten_turnier.tournaments.codes.new_token()
    apps.get_model("tournaments", "Team").objects.bulk_update(teams, ["uid"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0004_sides_with_partners"),
    ]

    operations = [
        migrations.AddField(
            model_name="deduction",
            name="stage",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="logentry",
            name="once",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="logentry",
            name="way_back",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="team",
            name="uid",
            field=models.CharField(default=watten_turnier.tournaments.codes.new_token, max_length=16),
        ),
        migrations.RunPython(tell_teams_apart, migrations.RunPython.noop),
    ]
