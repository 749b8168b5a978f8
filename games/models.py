from functools import cached_property

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone

import engine
from config.http.values import ID_LENGTH, new_id
from players.models import Player

_RULES = msgspec.json.Decoder(engine.Rules)
_SCORESHEET = msgspec.json.Decoder(tuple[engine.ScoreRow, ...])
_EVENTS = msgspec.json.Decoder(tuple[engine.Event, ...])


class Status(models.TextChoices):
    WAITING = "waiting"
    ACTIVE = "active"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNFINISHED = (Status.WAITING, Status.ACTIVE)


class Visibility(models.TextChoices):
    PRIVATE = "private"
    PUBLIC = "public"


class OnTimeout(models.TextChoices):
    AUTOPLAY = "autoplay"
    FORFEIT = "forfeit"


class EndReason(models.TextChoices):
    COMPLETED = "completed"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    ADJUDICATED = "adjudicated"
    ANNULLED = "annulled"
    CANCELLED = "cancelled"
    DECLINED = "declined"
    EXPIRED = "expired"


class SeatState(models.TextChoices):
    PLAYING = "playing"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"


class By(models.TextChoices):
    PLAYER = "player"
    BOT = "bot"
    TIMEOUT = "timeout"
    STAFF = "staff"


class Game(models.Model):
    """A game as it stands. Write it only through `games.actions.change`.

    `seed`, `setup` and `snapshot` give away hidden cards, and must reach nobody while it runs.
    """

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    variant = models.CharField(max_length=20)
    stored_rules = models.TextField(editable=False)
    setup = models.TextField(blank=True, editable=False)
    seed = models.CharField(max_length=64, editable=False)
    creator = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    join_code = models.CharField(max_length=8, unique=True, editable=False)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    rated = models.BooleanField(default=False)
    aborted = models.BooleanField(default=False, help_text="Someone left before all had moved.")
    turn_seconds = models.PositiveIntegerField()
    on_timeout = models.CharField(max_length=10, choices=OnTimeout)
    created_at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    ended_at = models.DateTimeField(null=True, blank=True)
    end_reason = models.CharField(max_length=12, choices=EndReason, blank=True)

    version = models.PositiveIntegerField(default=0, help_text="The seq of the last event.")
    deal_seq = models.PositiveIntegerField(default=0, help_text="Where the current deal began.")
    snapshot = models.TextField(blank=True, editable=False)
    # Apart from the snapshot, so that a late move rewrites no more than an early one.
    scoresheet = models.TextField(default="[]", editable=False)

    turn_player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    # A running clock has a deadline, in service time. A paused one has a reason and its time left.
    deadline = models.FloatField(null=True, blank=True)
    paused = models.CharField(max_length=10, blank=True)
    time_left = models.FloatField(null=True, blank=True)
    held = models.BooleanField(default=False, help_text="Staff have paused the clock.")
    alarm = models.FloatField(
        null=True, blank=True, help_text="When, in service time, to warn or time out a player."
    )
    bot_waiting_since = models.FloatField(null=True, blank=True)
    bot_due = models.FloatField(
        null=True, blank=True, help_text="When a sweep calls the bot, should its message be lost."
    )

    class Meta:
        # Each holds only the games that it is asked about, so that finished ones cost nothing.
        indexes = [
            models.Index(fields=["alarm"], name="game_alarm", condition=Q(alarm__isnull=False)),
            models.Index(fields=["bot_due"], name="game_bot", condition=Q(bot_due__isnull=False)),
            models.Index(
                fields=["turn_player"], name="game_turn", condition=Q(turn_player__isnull=False)
            ),
            models.Index(fields=["created_at"], name="game_waiting", condition=Q(status="waiting")),
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.id}"

    @cached_property
    def roster(self) -> list["Seat"]:
        """The seats in order, with their players. Queries that list games fill it in."""
        return list(Seat.in_order().filter(game=self))

    @cached_property
    def rules(self) -> engine.Rules:
        return _RULES.decode(self.stored_rules)

    @cached_property
    def state(self) -> engine.State | None:
        """The engine's state, hidden cards and all. None until the first deal."""
        if not self.snapshot:
            return None
        scoresheet = _SCORESHEET.decode(self.scoresheet)
        return msgspec.structs.replace(engine.load_state(self.snapshot), scoresheet=scoresheet)

    @property
    def stacked(self) -> engine.Setup | None:
        return msgspec.json.decode(self.setup, type=engine.Setup) if self.setup else None

    @property
    def counts_for_ratings(self) -> bool:
        return self.rated and not self.aborted

    @property
    def commitment(self) -> str:
        return engine.commitment(bytes.fromhex(self.seed))

    def seat_of(self, player: Player | None) -> "Seat | None":
        if player is None:
            return None
        return next((seat for seat in self.roster if seat.player_id == player.pk), None)


def bot_name(level: str, seat: int) -> str:
    return f"{level.capitalize()} bot {seat}"


class Seat(models.Model):
    """A place at a game: empty, kept for an invited player, or taken by a player or a bot.

    A player who left a running game keeps the seat, and `bot` plays it.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="seats")
    invited = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    bot = models.CharField(max_length=10, blank=True)
    state = models.CharField(max_length=10, choices=SeatState, default=SeatState.PLAYING)
    entropy = models.TextField(blank=True)
    timeouts = models.PositiveSmallIntegerField(default=0, help_text="Turns in a row.")
    moved = models.BooleanField(default=False, help_text="Its player has made a move.")
    won = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_seat_a_number")]
        indexes = [
            models.Index(
                fields=["invited"], name="seat_invited", condition=Q(invited__isnull=False)
            )
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of {self.game_id}"

    @classmethod
    def in_order(cls) -> models.QuerySet["Seat"]:
        return cls.objects.select_related("player", "invited").order_by("number")

    @property
    def is_taken(self) -> bool:
        return bool(self.player_id or self.bot)

    @property
    def has_left(self) -> bool:
        return self.state != SeatState.PLAYING

    @property
    def name(self) -> str:
        if self.player:
            return self.player.name
        return bot_name(self.bot, self.number) if self.bot else f"Seat {self.number}"


class Step(models.Model):
    """The events of one move, or of one thing that happened around the table. Append-only."""

    pk = models.CompositePrimaryKey("game_id", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="steps", db_index=False)
    seq = models.PositiveIntegerField(help_text="The seq of its last event.")
    seat = models.PositiveSmallIntegerField(null=True)
    by = models.CharField(max_length=10, choices=By)
    at = models.DateTimeField()
    move = models.TextField(blank=True, help_text="As a record gives it.")
    stored_events = models.TextField(editable=False)
    # Before the start a seat can change hands, so a step says who came or went.
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+", db_index=False)
    idempotency_key = models.CharField(max_length=32, null=True)  # noqa: DJ001 - nulls stay out of the index
    fingerprint = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "seat", "idempotency_key"],
                condition=Q(idempotency_key__isnull=False),
                name="one_move_a_key",
            )
        ]

    def __str__(self) -> str:
        return f"step {self.seq} of {self.game_id}"

    @cached_property
    def events(self) -> tuple[engine.Event, ...]:
        return _EVENTS.decode(self.stored_events)

    @property
    def first_seq(self) -> int:
        return self.seq - len(self.events) + 1


class ServiceClock(models.Model):
    """The one row from which service time is read. Times are seconds since the epoch."""

    api_beat = models.FloatField()
    worker_beat = models.FloatField()
    downtime = models.FloatField(default=0)
    frozen = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "service clock"
