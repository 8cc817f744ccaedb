from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0008_cash_book"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="table",
            field=models.PositiveIntegerField(),
        ),
    ]
