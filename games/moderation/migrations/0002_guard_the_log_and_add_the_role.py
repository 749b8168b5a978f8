from typing import Any

from django.db import migrations

from games.moderation.roles import moderator_role

TABLE = "moderation_auditentry"
REFUSAL = "'The audit log cannot be changed.'"

GUARDS = {
    "postgresql": [
        f"CREATE FUNCTION audit_is_final() RETURNS trigger LANGUAGE plpgsql AS"
        f" $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = {REFUSAL}; END $$",
        f"CREATE TRIGGER audit_is_final BEFORE UPDATE OR DELETE ON {TABLE}"
        " FOR EACH ROW EXECUTE FUNCTION audit_is_final()",
    ],
    # SQLite drops a table's triggers whenever a migration rebuilds it.
    "sqlite": [
        f"CREATE TRIGGER audit_no_{verb} BEFORE {verb} ON {TABLE}"
        f" BEGIN SELECT RAISE(ABORT, {REFUSAL}); END"
        for verb in ("update", "delete")
    ],
}
REMOVALS = {
    "postgresql": ["DROP FUNCTION audit_is_final CASCADE"],
    "sqlite": ["DROP TRIGGER audit_no_update", "DROP TRIGGER audit_no_delete"],
}


def apply(apps: Any, editor: Any) -> None:
    for statement in GUARDS[editor.connection.vendor]:
        editor.execute(statement)
    moderator_role(apps)


def revert(apps: Any, editor: Any) -> None:
    for statement in REMOVALS[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("moderation", "0001_initial"),
    ]

    operations = [migrations.RunPython(apply, revert)]
