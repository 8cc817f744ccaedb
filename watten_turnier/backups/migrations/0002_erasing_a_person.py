from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("backups", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="erasure",
            name="what",
            field=models.TextField(),
        ),
    ]
