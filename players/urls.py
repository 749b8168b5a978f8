from django.urls import path

from players.api import accounts

urlpatterns = [
    path("guests", accounts.GuestsView.as_view()),
    path("players", accounts.PlayersView.as_view()),
    path("tokens", accounts.SignInView.as_view()),
    path("me", accounts.MeView.as_view()),
]
