from django.urls import path

from games.accounts.api import profiles

urlpatterns = [
    path("players/<str:player_id>", profiles.ProfileView.as_view()),
    path("players/<str:player_id>/games", profiles.HistoryView.as_view()),
    path("leaderboards/<str:variant>", profiles.LeaderboardView.as_view()),
]
