"""Filing reports, claiming the case that they make, and settling them."""

from collections.abc import Collection

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from config.http.problems import Problem, invalid_field, missing
from config.http.values import this_second
from games.chat.models import Message
from games.models import Game
from games.moderation import audit, conflicts, evidence, queries
from games.moderation.models import CLAIM_LASTS, CaseClaim, Report
from games.queries.games import visible_game
from players.models import Player
from players.notifications.actions import notify
from players.notifications.kinds import REPORT_SETTLED
from players.queries import lock_player
from players.sanctions.models import Appeal

_NEWS: dict[str, str] = {
    Report.Status.UPHELD: "A moderator agreed with your report. Thank you.",
    Report.Status.DISMISSED: "A moderator read your report, and found no rule broken.",
    Report.Status.CLOSED: "The player whom you reported has deleted their account.",
}


def file_report(
    *, reporter: Player, player_id: str, reason: str, game_id: str, message_id: str, text: str
) -> Report:
    """Filing the very same report again, while it is open, changes nothing."""
    if player_id == reporter.pk:
        raise invalid_field("player", "You cannot report yourself.")
    player = Player.objects.filter(pk=player_id, deleted_at=None).first()
    if player is None:
        raise missing("player")
    message = _cited_message(reporter, player, message_id, game_id) if message_id else None
    game_id = message.game_id if message else game_id
    game = _cited_game(reporter, player, game_id) if game_id else None
    matter = {
        "reporter": reporter,
        "player": player,
        "reason": reason,
        "game_id": game_id,
        "message_id": message_id,
        "text": text,
    }
    if same := Report.objects.filter(status=Report.Status.OPEN, **matter).first():
        return same
    copy = evidence.gather(player=player, game=game, message=message)
    return Report.objects.create(evidence=msgspec.to_builtins(copy), **matter)


def _cited_message(reporter: Player, player: Player, message_id: str, game_id: str) -> Message:
    # A block is no bar: people block first, and report afterwards.
    readable = Message.objects.filter(game__seats__player=reporter, hidden=False)
    message = readable.filter(pk=message_id).first()
    if message is None:
        raise missing("message")
    if message.player_id != player.pk:
        raise invalid_field("message", "That player did not write that message.")
    if game_id not in ("", message.game_id):
        raise invalid_field("game", "That message is from another game.")
    return message


def _cited_game(reporter: Player, player: Player, game_id: str) -> Game:
    game = visible_game(game_id=game_id, viewer=reporter)
    if game.seat_of(player) is None:
        raise invalid_field("game", "That player has no seat in that game.")
    return game


def take_case(staff: Player, player_id: str) -> Player:
    """Lock the player for this transaction, unless another moderator has claimed the case."""
    player = lock_player(player_id)
    conflicts.refuse(conflicts.over_reports(staff, player))
    claim = queries.claims().filter(player=player).first()
    if claim and claim.moderator != staff:
        raise Problem(409, "case_claimed", f"{claim.moderator.name} is working on this case.")
    return player


@transaction.atomic
def claim_case(*, staff: Player, player_id: str) -> None:
    """An admin may take a case over from whoever has it."""
    player = lock_player(player_id) if staff.is_superuser else take_case(staff, player_id)
    CaseClaim.objects.update_or_create(
        player=player, defaults={"moderator": staff, "expires_at": timezone.now() + CLAIM_LASTS}
    )
    audit.record(staff, "claim_case", player_id=player_id)


@transaction.atomic
def release_case(*, staff: Player, player_id: str) -> None:
    if CaseClaim.objects.filter(player=player_id, moderator=staff).delete()[0]:
        audit.record(staff, "release_case", player_id=player_id)


@transaction.atomic
def settle_reports(
    *, staff: Player, player_id: str, report_ids: Collection[str], upheld: bool, note: str = ""
) -> int:
    """Settle the reports that the moderator had before them, and none that came in since."""
    player = take_case(staff, player_id)
    reports = Report.objects.filter(player=player)
    status = Report.Status.UPHELD if upheld else Report.Status.DISMISSED
    settled = settle(reports.filter(pk__in=report_ids), status)
    if settled:
        action = "uphold_reports" if upheld else "dismiss_reports"
        audit.record(staff, action, player_id=player_id, reason=note, detail=", ".join(settled))
    end_claim_if_done(player)
    return len(settled)


def end_claim_if_done(player: Player) -> None:
    reports = Report.objects.filter(player=player, status=Report.Status.OPEN)
    appeals = Appeal.objects.filter(sanction__player=player, status=Appeal.Status.OPEN)
    if not (reports.exists() or appeals.exists()):
        CaseClaim.objects.filter(player=player).delete()


def settle(reports: QuerySet[Report], status: str) -> list[str]:
    """Give the open ones this status, tell each reporter once, and return their ids."""
    waiting = list(reports.filter(status=Report.Status.OPEN).select_related("reporter"))
    ids = [report.pk for report in waiting]
    Report.objects.filter(pk__in=ids).update(status=status, settled_at=this_second())
    for reporter in {report.reporter for report in waiting}:
        notify(player=reporter, kind=REPORT_SETTLED, game_id=None, text=_NEWS[status])
    return ids
