from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def open_cash_book(apps: Any, schema_editor: Any) -> None:
    """A team that was ticked as paid had brought in the fee for each of its tickets."""
    entries = apps.get_model("tournaments", "CashEntry").objects
    paid = apps.get_model("tournaments", "Team").objects.filter(paid=True).select_related("tournament")
    for team in list(paid.order_by("number")):
        tickets = team.entrant_set.filter(stage__position=0).count()
        entries.create(
            tournament=team.tournament,
            team=team,
            kind="fee",
            amount=team.tournament.fee * tickets,
            shares=tickets * (1 if team.status == "single" else team.tournament.team_size),
            at=None,
        )


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0007_missed_finals"),
    ]

    operations = [
        migrations.AddField(
            model_name="prize",
            name="donor",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="prize",
            name="value",
            field=models.DecimalField(decimal_places=2, default=0, max_digits=8),
        ),
        migrations.AddField(
            model_name="tournament",
            name="fee_per_player",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="tournament",
            name="is_free",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="prize",
            name="kind",
            field=models.CharField(
                choices=[
                    ("place", "for a place"),
                    ("last", "for last place"),
                    ("tag", "for the best team with a tag"),
                    ("club", "for the best team of a club or village"),
                ],
                default="place",
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="CashEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("fee", "Entry fee"),
                            ("donation", "Donation"),
                            ("refund", "Refund"),
                            ("cost", "Costs"),
                            ("prize", "Prize money"),
                        ],
                        max_length=10,
                    ),
                ),
                ("amount", models.DecimalField(decimal_places=2, max_digits=12)),
                ("shares", models.PositiveIntegerField(default=0)),
                ("note", models.CharField(blank=True, max_length=200)),
                ("by", models.CharField(blank=True, max_length=160)),
                ("at", models.DateTimeField(default=django.utils.timezone.now, null=True)),
                (
                    "team",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, to="tournaments.team"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="tournaments.tournament"
                    ),
                ),
            ],
        ),
        migrations.RunPython(open_cash_book),
        migrations.RemoveField(
            model_name="team",
            name="paid",
        ),
    ]
