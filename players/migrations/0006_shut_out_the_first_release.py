"""Renames a column that 1.0.0 reads with every player, so that it serves and notifies nobody."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0005_bot_accounts")]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="email_notices",
            field=models.BooleanField(db_column="notices_by_email", default=True),
        ),
    ]
