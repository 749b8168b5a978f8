"""Takes names out of 1.0.0's notices and answers. Each batch is a transaction, and may be redone.

The migration that this replaces has the same result, but in one transaction, and with several
queries for each notice.
"""

import json
import re
from collections import defaultdict
from functools import partial
from importlib import import_module
from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Q

from config.http.database.backfills import in_batches, store

replaced = import_module("games.privacy.migrations.0002_forget_stored_names")
mention, WROTE = replaced.mention, replaced.WROTE


def by_game(rows: Any, notices: list[Any], *fields: str) -> dict[str, list[Any]]:
    found = defaultdict(list)
    theirs = rows.filter(game__in={notice.game_id for notice in notices})
    for row in theirs.values_list("game_id", *fields, named=True):
        found[row.game_id].append(row)
    return found


def about_a_table(notice: Any, seats: list[Any]) -> str:
    """The names may have changed since, so the seats say who was meant."""
    others = ", ".join(
        mention(seat.player_id) if seat.player_id else f"{seat.bot.capitalize()} bot {seat.number}"
        for seat in seats
        if (seat.player_id or seat.bot) and seat.player_id != notice.player_id
        if notice.kind != "invited" or seat.number == 0 or not seat.player_id
    )
    start: str = notice.text.partition(" with ")[0]
    end = replaced.BOT_PLAYS_ON if start.startswith("You ran out") else "."
    return f"{start} with {others}{end}" if others else start + end


def about_a_message(notice: Any, latest_first: list[Any]) -> str:
    name, _, variant = notice.text.rpartition(WROTE)
    others = [
        message
        for message in latest_first
        if message.created_at <= notice.created_at and message.player_id != notice.player_id
    ]
    named = [each for each in others if name in (each.player__name, mention(each.player_id))]
    writer = mention((named or others)[0].player_id) if others else "Someone"
    return f"{writer}{WROTE}{variant}"


def mention_players(apps: Any, batch: Any) -> None:
    read = batch.values_list("id", "kind", "text", "game_id", "player_id", "created_at", named=True)
    tables = [
        each for each in read if each.kind in replaced.ABOUT_A_TABLE and " with " in each.text
    ]
    chats = [each for each in read if each.kind == "new_message" and WROTE in each.text]
    all_seats = apps.get_model("games", "Seat").objects.order_by("number")
    all_messages = apps.get_model("chat", "Message").objects.order_by("-seq")
    seats = by_game(all_seats, tables, "number", "player_id", "bot")
    messages = by_game(all_messages, chats, "created_at", "player_id", "player__name")
    texts = {each.id: about_a_table(each, seats[each.game_id]) for each in tables}
    texts |= {each.id: about_a_message(each, messages[each.game_id]) for each in chats}
    store(batch, "text", texts)


def rename_in_answers(apps: Any, batch: Any) -> None:
    renames = apps.get_model("sanctions", "Sanction").objects.filter(kind="rename")
    nameless = apps.get_model("players", "Player").objects.filter(
        Q(deleted_at__isnull=False) | Exists(renames.filter(player=OuterRef("pk")))
    )
    read = batch.values_list("pk", "content_type", "body")
    bodies = {pk: bytes(body) for pk, _, body in read}
    headings = {
        pk: heading
        for pk, kind, _ in read
        if kind.startswith("text/plain") and (heading := replaced.HEADING.match(bodies[pk]))
    }
    games = {heading[1].decode() for heading in headings.values()}
    present = {
        (game_id, player_id)
        for model, field in (("Seat", "player"), ("Seat", "invited"), ("Step", "player"))
        for game_id, player_id in apps.get_model("games", model)
        .objects.filter(game__in=games)
        .values_list("game", field)
        .distinct()
    }
    ids = {found[2].decode() for body in bodies.values() for found in replaced.NAMED.finditer(body)}
    ids |= {player_id for _, player_id in present if player_id}
    names = dict(nameless.filter(pk__in=ids).values_list("pk", "name"))
    tainted = {game_id.encode() for game_id, player_id in present if player_id in names}

    def present_name(found: re.Match[bytes]) -> bytes:
        name = names.get(found[2].decode())
        return found[0] if name is None else found[1] + json.dumps(name).encode()

    mended = {pk: replaced.NAMED.sub(present_name, body) for pk, body in bodies.items()}
    mended |= {pk: heading[0] for pk, heading in headings.items() if heading[1] in tainted}
    store(batch, "body", {pk: body for pk, body in mended.items() if body != bodies[pk]})


def check_departures_again(apps: Any, batch: Any) -> None:
    """The sweep then erases the feed rows that came back after a deletion."""
    Departure = apps.get_model("accounts", "Departure")
    departures = [Departure(player_id=pk) for pk in batch.values_list("pk", flat=True)]
    Departure.objects.bulk_create(departures, ignore_conflicts=True)


def forget(apps: Any, editor: object) -> None:
    deleted = apps.get_model("players", "Player").objects.filter(deleted_at__isnull=False)
    for rows, work in [
        (apps.get_model("notifications", "Notice").objects.all(), mention_players),
        (apps.get_model("http", "RememberedAnswer").objects.all(), rename_in_answers),
        (deleted, check_departures_again),
    ]:
        in_batches(rows, partial(work, apps))


class Migration(migrations.Migration):
    atomic = False
    replaces = [("accounts", "0002_forget_stored_names")]
    dependencies = replaced.Migration.dependencies
    operations = [migrations.RunPython(forget, migrations.RunPython.noop, elidable=True)]
