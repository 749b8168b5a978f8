"""The audit log: how it is written, and how it leaves as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator

from games.moderation.models import AuditEntry
from players.models import Player

COMMAND_LINE = "(command line)"
COLUMNS = ("id", "at", "staff", "action", "player_id", "player", "game_id", "reason", "detail")


def record(
    staff: Player | None,
    action: str,
    *,
    player_id: str | None = None,
    game_id: str = "",
    reason: str = "",
    detail: str = "",
) -> None:
    """Call it in the transaction of the deed, so that neither stands without the other."""
    AuditEntry.objects.create(
        staff_name=(staff.username or staff.name) if staff else COMMAND_LINE,
        staff_id=staff.pk if staff else "",
        action=action,
        player_id=player_id,
        game_id=game_id,
        reason=reason,
        detail=detail,
    )


def csv_lines(entries: Iterable[AuditEntry]) -> Iterator[str]:
    yield _line(COLUMNS)
    for entry in entries:
        yield _line(
            (
                str(entry.pk),
                f"{entry.at:%Y-%m-%dT%H:%M:%SZ}",
                entry.staff_name,
                entry.action,
                entry.player_id or "",
                entry.player.name if entry.player else "",
                entry.game_id,
                entry.reason,
                entry.detail,
            )
        )


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_as_text, cells))
    return line.getvalue()


def _as_text(cell: str) -> str:
    """Keep a cell on one line, and stop a spreadsheet from running it as a formula."""
    cell = " ".join(cell.split())
    looks_like = unicodedata.normalize("NFKC", cell[:1])
    return f"'{cell}" if looks_like.startswith(("=", "+", "-", "@")) else cell
