import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec
from django.db import models
from django.db.models import Q
from django.utils import timezone

# Not that of functools, whose one lock on Python 3.11 makes every game wait for one game's replay.
from django.utils.functional import cached_property

import engine
from config.http.api.problems import Problem
from config.http.values import ID_LENGTH, new_id
from engine.words import Phrase, is_known, phrase
from games.archive import packing, shelf
from games.archive import rules as archived_rules
from games.archive.outline import Outline
from games.archive.replaying import Origin, Rebuilt
from games.clocks.models import ServiceClock as ServiceClock
from players.models import Player

logger = logging.getLogger(__name__)

_RULES = msgspec.json.Decoder(engine.Rules)
_SETUP = msgspec.json.Decoder(engine.Setup)
_EVENTS = msgspec.json.Decoder(tuple[engine.Event, ...])

T = TypeVar("T")
Stored = TypeVar("Stored", str, bytes)


class DamagedGame(Problem):
    """Something that is stored of a game cannot be read. Lists go on without it."""

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        super().__init__(500, "game_damaged", phrase("game.damaged"))


def _read(game_id: str, decode: Callable[[Stored], T], text: Stored) -> T:
    try:
        return decode(text)
    except (ValueError, msgspec.DecodeError):
        logger.error("Game %s is damaged. Run: meldhouse manage repair_game %s", game_id, game_id)
        raise DamagedGame(game_id) from None  # the error's words may hold cards


class Status(models.TextChoices):
    WAITING = "waiting"
    ACTIVE = "active"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNFINISHED = (Status.WAITING, Status.ACTIVE)


class Visibility(models.TextChoices):
    PRIVATE = "private"
    PUBLIC = "public"
    CLUB = "club"


class OnTimeout(models.TextChoices):
    AUTOPLAY = "autoplay"
    FORFEIT = "forfeit"


class EndReason(models.TextChoices):
    COMPLETED = "completed"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    ADJUDICATED = "adjudicated"
    ANNULLED = "annulled"
    ABANDONED = "abandoned"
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
    ORDERS = "orders"


class ExpertTurn(models.TextChoices):
    QUEUED = "queued"
    HELD = "held"  # while people may ask to buy, and while a worker thinks


class KeptAsRows(models.TextChoices):
    """Why a game was not archived."""

    TOO_LONG = "too_long"
    DAMAGED = "damaged"
    MISMATCH = "mismatch"


class Match(models.Model):
    """Games of one deal each, played side by side. Its id is that of its first board.

    It sums up its boards, and is written only under their locks.
    """

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, editable=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    ended_at = models.DateTimeField(null=True, blank=True)
    end_reason = models.CharField(max_length=12, choices=EndReason, blank=True)
    aborted = models.BooleanField(default=False, help_text="Someone left before all had moved.")
    totals = models.JSONField(default=list, help_text="By seat, over the finished boards.")
    ranking = models.JSONField(default=list, help_text="Each seat's place, once it is finished.")
    left = models.JSONField(default=list, help_text="The seats that left, the earliest first.")

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"match {self.id}"

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(
            seat for seat, place in enumerate(self.ranking) if place == 1 and seat not in self.left
        )


class Game(models.Model):
    """A game as it stands. Write it only through `games.actions.change`.

    `seed`, `setup` and `snapshot` give away hidden cards, and must reach nobody while it runs.
    Some time after its end, `archive` takes the place of its steps, rules, snapshot and scoresheet.
    """

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    variant = models.CharField(max_length=20)
    stored_rules = models.TextField(editable=False)
    setup = models.TextField(blank=True, editable=False)
    seed = models.CharField(max_length=64, editable=False)
    creator = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    join_code = models.CharField(max_length=8, editable=False)
    match = models.ForeignKey(
        Match, models.PROTECT, null=True, blank=True, related_name="games", db_index=False
    )
    # A game outside a match is board 1 of 1, so `board=1` finds each game or match once.
    board = models.PositiveSmallIntegerField(default=1, db_default=1)
    boards = models.PositiveSmallIntegerField(default=1, db_default=1)
    visibility = models.CharField(max_length=10, choices=Visibility, default=Visibility.PRIVATE)
    # What it is played in, as plain ids: those apps build on this one. Blank for most games.
    club_id = models.CharField(max_length=ID_LENGTH, blank=True, default="", db_default="")
    tournament_id = models.CharField(max_length=ID_LENGTH, blank=True, default="", db_default="")
    challenge_id = models.CharField(max_length=ID_LENGTH, blank=True, default="", db_default="")
    sealed = models.BooleanField(
        default=False,
        db_default=False,
        help_text="Others are still to play its cards, so they stay secret after it ends.",
    )
    rated = models.BooleanField(default=False)
    other_game = models.BooleanField(
        default=False, db_default=False, help_text="It would be rated, but for its options."
    )
    aborted = models.BooleanField(default=False, help_text="Someone left before all had moved.")
    turn_seconds = models.PositiveIntegerField()
    bank_seconds = models.PositiveIntegerField(default=0, db_default=0)
    on_timeout = models.CharField(max_length=10, choices=OnTimeout)
    created_at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    ended_at = models.DateTimeField(null=True, blank=True)
    end_reason = models.CharField(max_length=12, choices=EndReason, blank=True)

    version = models.PositiveIntegerField(default=0, help_text="The seq of the last event.")
    deal_seq = models.PositiveIntegerField(
        default=0, db_column="deal_began", help_text="Where the current deal began."
    )
    snapshot = models.TextField(blank=True, editable=False)
    # Apart from the snapshot, so that a late move rewrites no more than an early one.
    scoresheet = models.TextField(default="[]", editable=False)
    archive = models.BinaryField(null=True)
    kept_as_rows = models.CharField(
        max_length=10, choices=KeptAsRows, blank=True, default="", db_default="", editable=False
    )

    turn_player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", db_index=False
    )
    # A running clock has a deadline, in service time. A paused one has a reason and its time left.
    deadline = models.FloatField(null=True, blank=True)
    own_deadline = models.FloatField(
        null=True, blank=True, help_text="With a time bank: when the turn's own time ends."
    )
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
    expert_turn = models.CharField(
        max_length=10,
        choices=ExpertTurn,
        blank=True,
        default="",
        db_default="",
        help_text="Blank unless an expert is in turn.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["join_code", "board"], name="one_game_a_code"),
            models.UniqueConstraint(
                fields=["match", "board"], condition=Q(match__isnull=False), name="one_game_a_board"
            ),
        ]
        # Each holds only the games that it is asked about, so that finished ones cost nothing.
        indexes = [
            models.Index(fields=["alarm"], name="game_alarm", condition=Q(alarm__isnull=False)),
            models.Index(fields=["bot_due"], name="game_bot", condition=Q(bot_due__isnull=False)),
            models.Index(
                fields=["turn_player"], name="game_turn", condition=Q(turn_player__isnull=False)
            ),
            models.Index(fields=["created_at"], name="game_waiting", condition=Q(status="waiting")),
            models.Index(
                fields=["club_id", "created_at"], name="game_club", condition=~Q(club_id="")
            ),
            models.Index(
                fields=["kept_as_rows", "ended_at"],
                name="game_unarchived",
                condition=Q(ended_at__isnull=False, archive__isnull=True),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.id}"

    @cached_property
    def roster(self) -> list["Seat"]:
        """The seats in order, with their players. Queries that list games fill it in."""
        return list(Seat.in_order().filter(game=self))

    @property
    def whole_id(self) -> str:
        """The game that holds what a match has only one of, such as its chat: its first board."""
        return self.match_id or self.id

    @cached_property
    def all_boards(self) -> list["Game"]:
        """Its match's boards in order, or itself alone. Locking a game fills this in."""
        if self.match_id is None:
            return [self]
        boards = Game.objects.filter(match=self.match_id).order_by("board")
        return [self if each.id == self.id else each for each in boards]

    @cached_property
    def rules(self) -> engine.Rules:
        if not self.stored_rules and self.archive is not None:
            return _read(self.id, _RULES.decode, archived_rules.read(self.unpacked.rules))
        return _read(self.id, _RULES.decode, self.stored_rules)

    @cached_property
    def state(self) -> engine.State | None:
        """The engine's state, hidden cards and all. None until the first deal."""
        if self.status in (Status.WAITING, Status.CANCELLED) and not self.snapshot:
            return None
        if not self.snapshot and self.archive is not None:
            return self.rebuilt.state
        scoresheet = _read(self.id, engine.load_scoresheet, self.scoresheet)
        state = _read(self.id, engine.load_state, self.snapshot)
        return msgspec.structs.replace(state, scoresheet=scoresheet)

    @property
    def origin(self) -> Origin:
        entropy = tuple(seat.entropy for seat in self.roster)
        return Origin(self.rules, _read(self.id, bytes.fromhex, self.seed), entropy, self.stacked)

    @cached_property
    def unpacked(self) -> packing.Archive:
        assert self.archive is not None
        return _read(self.id, packing.unpack, bytes(self.archive))

    @cached_property
    def rebuilt(self) -> Rebuilt:
        """The steps and the state that its archive gives. This may take a replay."""
        assert self.archive is not None
        return _read(self.id, partial(shelf.opened, self.origin), bytes(self.archive))

    @property
    def is_rebuilt(self) -> bool:
        """Whether this process remembers `rebuilt`, which then takes no replay."""
        return self.archive is not None and shelf.is_open(self.origin, bytes(self.archive))

    @property
    def outline(self) -> Outline | None:
        """What a list needs of `state`, if getting that would take a replay."""
        if self.snapshot or self.archive is None or self.status != Status.FINISHED:
            return None
        return self.unpacked.outline

    def keep_rules(self, rules: engine.Rules) -> None:
        self.rules = rules
        self.stored_rules = msgspec.json.encode(rules).decode()

    def keep_state(self, state: engine.State, *, scored: bool) -> None:
        """Put the state into its columns: into `scoresheet` too, if a deal was `scored`."""
        self.state = state
        self.snapshot = engine.dump_state(msgspec.structs.replace(state, scoresheet=()))
        if scored or not self.scoresheet:  # archiving empties it
            self.scoresheet = engine.dump_scoresheet(state.scoresheet)

    @property
    def stacked(self) -> engine.Setup | None:
        return _read(self.id, _SETUP.decode, self.setup) if self.setup else None

    @property
    def counts_for_ratings(self) -> bool:
        return self.rated and not self.aborted and self.end_reason != EndReason.ANNULLED

    @property
    def ranking(self) -> tuple[int, ...]:
        """Each seat's place, from 1. Empty until the game is finished, and once it is annulled."""
        if self.end_reason == EndReason.ANNULLED:
            return ()
        if outline := self.outline:
            return outline.ranking
        return () if self.state is None else engine.ranking(self.state)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(
            seat.number
            for seat, place in zip(self.roster, self.ranking, strict=False)
            if place == 1 and not seat.has_left
        )

    @property
    def commitment(self) -> str:
        """While it is sealed its id is hashed too: equal hashes would show who shares a deal."""
        salt = self.id.encode() if self.sealed else b""
        return engine.commitment(bytes.fromhex(self.seed) + salt)

    @property
    def player_ids(self) -> list[str]:
        return [seat.player_id for seat in self.roster if seat.player_id]

    def seat_of(self, player: Player | None) -> "Seat | None":
        if player is None:
            return None
        return next((seat for seat in self.roster if seat.player_id == player.pk), None)


def bot_name(level: str, seat: int) -> Phrase:
    key = f"game.bot.{level}"
    return (
        phrase(key, seat=seat)
        if is_known(key)
        else phrase("game.bot_of_level", level=level.capitalize(), seat=seat)
    )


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
    won_match = models.BooleanField(default=False, db_default=False, help_text="On board 1 alone.")
    # The same on every board of a match. See `games.clocks.bank`.
    bank = models.FloatField(default=0, db_default=0, help_text="Seconds, as of `bank_from`.")
    bank_from = models.FloatField(
        null=True, blank=True, help_text="When, in service time, the bank begins to drain."
    )
    # The rest is for its player alone.
    asked_in = models.PositiveIntegerField(
        default=0, db_default=0, editable=False, help_text="The last turn with a word on buying."
    )
    asks = models.BooleanField(
        default=False, db_default=False, editable=False, help_text="That word was not a withdrawal."
    )
    orders = models.TextField(blank=True, default="", db_default="", editable=False)
    orders_stopped = models.TextField(blank=True, default="", db_default="", editable=False)
    seen = models.PositiveIntegerField(
        default=0, db_default=0, editable=False, help_text="The last seq that its player looked at."
    )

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
    def has_person(self) -> bool:
        return self.player_id is not None and not self.has_left

    @property
    def has_left(self) -> bool:
        return self.state != SeatState.PLAYING

    @property
    def title(self) -> Phrase | str:
        """What it is called, for a phrase that may be worded later."""
        if self.player:
            return self.player.shown_name
        if self.bot:
            return bot_name(self.bot, self.number)
        return phrase("game.empty_seat", seat=self.number)

    @property
    def name(self) -> str:
        return str(self.title)


class BotFailure(models.Model):
    """One move or purchase that a stand-in had to decide. A day's are kept, to be counted."""

    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"bot failure at {self.at}"


class Step(models.Model):
    """The events of one move, or of one thing that happened around the table.

    Rows are only added, until the game is archived. Read them through `games.queries.history`.
    """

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
        return _read(self.game_id, _EVENTS.decode, self.stored_events)

    @property
    def first_seq(self) -> int:
        return self.seq - len(self.events) + 1
