from django.db import models


class ServiceClock(models.Model):
    """The one row from which service time is read.

    `api_beat` is the count: seconds in which the API has answered. It starts at the wall time of
    the first heartbeat, and owes nothing to the wall clock after that.
    """

    api_beat = models.FloatField()
    worker_beat = models.FloatField(help_text="The count when a worker last looked for timeouts.")
    sweep_beat = models.FloatField(
        default=0, help_text="The count when a sweep last reached a worker."
    )
    downtime = models.FloatField(default=0, help_text="How much of the count no clock was charged.")
    frozen = models.BooleanField(default=False, db_column="is_frozen")
    jammed = models.BooleanField(
        default=False, help_text="The database failed a request, and has not been seen to recover."
    )

    wall_offset = models.FloatField(default=0, help_text="Wall time less the count.")
    doubted = models.FloatField(default=0, help_text="How far the wall clock has lately jumped.")
    doubted_until = models.FloatField(default=0, help_text="The count at which it is believed.")

    def __str__(self) -> str:
        return "service clock"


class Ballast(models.Model):
    """A large row that is written and deleted again, to see whether the database has room."""

    data = models.BinaryField()

    def __str__(self) -> str:
        return "ballast"
