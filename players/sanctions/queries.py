"""What a player may not do, and with whom."""

from collections.abc import Collection, Iterable

from django.db.models import Q, QuerySet
from django.utils import timezone

from config.http.problems import Problem, invalid_field
from players.lookalikes import name_key
from players.models import Player
from players.sanctions.models import Block, Sanction

Kind = Sanction.Kind

REFUSAL_CODES: dict[str, str] = {
    Kind.BAN: "banned",
    Kind.SUSPENSION: "suspended",
    Kind.MUTE: "muted",
}


def blocked_among(*, player: Player, other_ids: Iterable[str]) -> set[str]:
    """Return those of `other_ids` who block the player, or whom the player blocks."""
    others = set(other_ids) - {player.pk}
    if not others:
        return set()
    pairs = Block.objects.filter(
        Q(player=player, blocked__in=others) | Q(blocked=player, player__in=others)
    ).values_list("player_id", "blocked_id")
    return {each for pair in pairs for each in pair} & others


def restrictions_in_force() -> QuerySet[Sanction]:
    return Sanction.objects.filter(
        Q(until=None) | Q(until__gt=timezone.now()), kind__in=Sanction.RESTRICTIONS, lifted_at=None
    )


def gravest_restriction(
    *, player: Player, kinds: Collection[str] = Sanction.RESTRICTIONS
) -> Sanction | None:
    """Return the gravest restriction in force, and of those the last to end.

    A player in good standing costs no query.
    """
    if not player.may_be_restricted:
        return None
    return min(
        restrictions_in_force().filter(player=player, kind__in=kinds),
        key=lambda each: (
            Sanction.RESTRICTIONS.index(each.kind),
            -each.until.timestamp() if each.until else -float("inf"),
        ),
        default=None,
    )


def is_suspended(*, player: Player) -> bool:
    """Say whether the player may not play just now, for a suspension or a ban."""
    return gravest_restriction(player=player, kinds=(Kind.BAN, Kind.SUSPENSION)) is not None


def refuse_if_restricted(*, player: Player, kinds: Collection[str]) -> None:
    if sanction := gravest_restriction(player=player, kinds=kinds):
        code = REFUSAL_CODES[sanction.kind]
        end = f" until {sanction.until:%Y-%m-%d %H:%M} UTC" if sanction.until else ""
        detail = f"You are {code}{end}. The reason: {sanction.reason}"
        raise Problem(403, code, detail, reason=sanction.reason, until=sanction.until)


def refuse_if_muted(*, player: Player) -> None:
    """Refuse a player who may not write to others. A suspension or a ban silences them too."""
    refuse_if_restricted(player=player, kinds=Sanction.RESTRICTIONS)


def refuse_removed_name(*, player: Player, name: str, field: str) -> None:
    """Refuse a name like one that a moderator took from this player, unless that was undone."""
    renamings = Sanction.objects.filter(player=player, kind=Kind.RENAME, lifted_at=None)
    if name_key(name) in map(name_key, renamings.values_list("subject", flat=True)):
        raise invalid_field(field, "A moderator took that name away. Choose another, or appeal.")
