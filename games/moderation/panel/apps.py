from django.contrib.admin.apps import AdminConfig


class PanelConfig(AdminConfig):
    """Stands in for `django.contrib.admin` among the installed apps."""

    default_site = "games.moderation.panel.site.PanelSite"
