from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0014_invitation_and_sign_ups"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="logentry",
            index=models.Index(fields=["tournament", "what"], name="entries_of_a_kind"),
        ),
    ]
