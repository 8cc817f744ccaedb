import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import watten_turnier.tournaments.codes


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0013_prizes_for_clubs"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="contact",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="tournament",
            name="doors_at",
            field=models.TimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="greeting",
            field=models.CharField(blank=True, max_length=300),
        ),
        migrations.AddField(
            model_name="tournament",
            name="host",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="tournament",
            name="responsible",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="tournament",
            name="starts_at",
            field=models.TimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="takes_sign_ups",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="SignUp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uid", models.CharField(default=watten_turnier.tournaments.codes.new_token, max_length=16)),
                (
                    "receipt",
                    models.CharField(default=watten_turnier.tournaments.codes.new_token, max_length=16),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("first", models.CharField(max_length=100)),
                ("second", models.CharField(blank=True, max_length=100)),
                ("club", models.CharField(blank=True, max_length=100)),
                (
                    "status",
                    models.CharField(
                        choices=[("open", "Open"), ("accepted", "Accepted"), ("declined", "Declined")],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("team_uid", models.CharField(blank=True, max_length=16)),
                ("phone", models.CharField(blank=True, max_length=16)),
                ("contact", models.CharField(blank=True, max_length=200)),
                ("network", models.CharField(blank=True, max_length=16)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to="tournaments.tournament"
                    ),
                ),
            ],
        ),
    ]
