"""The Moderator role."""

from typing import Any

from django.apps import apps
from django.apps.registry import Apps

MODERATOR = "Moderator"

HANDLE_REPORTS = "moderation.handle_reports"
SANCTION_PLAYERS = "moderation.sanction_players"
RULE_GAMES = "moderation.rule_games"
VIEW_GAMES = "games.view_game"
VIEW_AUDIT = "moderation.view_auditentry"
# No model declares it, so it cannot be granted, and only superusers have it.
ADMINISTER = "moderation.administer"

# Each with the model that declares it, and its name there.
_GRANTED = {
    HANDLE_REPORTS: ("report", "Can read and settle reports"),
    SANCTION_PLAYERS: ("report", "Can sanction players and decide appeals"),
    RULE_GAMES: ("report", "Can pause, adjudicate and annul games"),
    VIEW_GAMES: ("game", "Can view game"),
}


def moderator_role(registry: Apps = apps) -> Any:
    """Return the group, making it if it is missing. An operator's changes to it are left alone.

    A migration calls this before Django has made any permissions, so it makes those too.
    """
    group, is_new = registry.get_model("auth", "Group").objects.get_or_create(name=MODERATOR)
    if is_new:
        for label, (model, name) in _GRANTED.items():
            app, codename = label.split(".")
            kinds = registry.get_model("contenttypes", "ContentType").objects
            permission, _ = registry.get_model("auth", "Permission").objects.get_or_create(
                content_type=kinds.get_or_create(app_label=app, model=model)[0],
                codename=codename,
                defaults={"name": name},
            )
            group.permissions.add(permission)
    return group
