from django.urls import path

from games.accounts.api import own_data, profiles

urlpatterns = [
    path("me", own_data.DeletableMeView.as_view()),
    path("me/export", own_data.ExportView.as_view()),
    path("players/<str:player_id>", profiles.ProfileView.as_view()),
    path("players/<str:player_id>/games", profiles.HistoryView.as_view()),
    path("leaderboards/<str:variant>", profiles.LeaderboardView.as_view()),
]
