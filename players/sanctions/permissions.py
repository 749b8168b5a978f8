from rest_framework.permissions import BasePermission


class InGoodStanding(BasePermission):
    """Refuses a suspended or banned player, unless the view sets `open_to_sanctioned`."""
