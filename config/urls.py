from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from config.http import problems

# Routes are tried in order, so the busiest come first.
api = [
    path("", include("games.urls")),
    path("", include("games.feed.urls")),
    path("", include("players.urls")),
    path("", include("players.notifications.urls")),
    path("", include("players.ratings.urls")),
    path("", include("players.sanctions.urls")),
    path("", include("games.accounts.urls")),
    path("", include("games.chat.urls")),
    path("", include("games.lobby.urls")),
    path("", include("games.moderation.urls")),
    path("", include("games.reviews.urls")),
    path("", include("games.vacations.urls")),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    path("admin/", admin.site.urls),
    path("", include("games.web.urls")),
]

handler400 = problems.bad_request
handler404 = problems.not_found
handler500 = problems.server_error
