"""Renames a column that 1.0.0 reads with every game, and one that it reads with the clock.

A process of that release would end one board of a match alone, and knows nothing of sealed cards.
Now it fails at its first query. Later releases fail in the same way until this has run, so it
follows the migrations that complete 1.0.0's rows.
"""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_forget_stored_names"),
        ("games", "0009_archives"),
        ("moderation", "0004_fill_in_names_and_reasons"),
        ("players", "0006_shut_out_the_first_release"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="deal_seq",
            field=models.PositiveIntegerField(
                db_column="deal_began", default=0, help_text="Where the current deal began."
            ),
        ),
        migrations.AlterField(
            model_name="serviceclock",
            name="frozen",
            field=models.BooleanField(db_column="is_frozen", default=False),
        ),
    ]
