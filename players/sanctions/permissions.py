from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from players.models import Player
from players.sanctions.models import Sanction
from players.sanctions.queries import refuse_if_restricted


class InGoodStanding(BasePermission):
    """Refuses a banned player anything, and a suspended one anything but reading.

    A view that they may still use sets `open_to_sanctioned`, to True or to a set of methods.
    """

    def has_permission(self, request: Request, view: object) -> bool:
        opening = getattr(view, "open_to_sanctioned", False)
        method = "GET" if request.method == "HEAD" else request.method
        is_open = opening if isinstance(opening, bool) else method in opening
        if isinstance(request.user, Player) and not is_open:
            kinds = [Sanction.Kind.BAN]
            if method not in SAFE_METHODS:
                kinds.append(Sanction.Kind.SUSPENSION)
            refuse_if_restricted(player=request.user, kinds=kinds)
        return True
