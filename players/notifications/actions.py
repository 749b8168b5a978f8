from players.models import Player
from players.notifications.models import MAX_TEXT, Notice


def notify(*, player: Player, kind: str, game_id: str | None, text: str) -> None:
    """Put a notice in the outbox: one insert, or no query if the player would not get it.

    `text` leaves the server, so it must name no hidden card.
    """
    reachable = player.has_receivers or (player.email and player.email_notices)
    if reachable and kind not in player.notices_off:
        Notice.objects.create(player=player, kind=kind, game_id=game_id or "", text=text[:MAX_TEXT])
