from django.urls import path

from games.api import games, moves, rules

urlpatterns = [
    path("games/<id:game_id>/moves", moves.MovesView.as_view()),
    path("games/<id:game_id>/events", moves.EventsView.as_view()),
    path("games/<id:game_id>/resign", games.ResignView.as_view()),
    path("games/<id:game_id>/record", games.RecordView.as_view()),
    path("games/join", games.JoinView.as_view()),
    path("games/<id:game_id>", games.GameDetailView.as_view()),
    path("games", games.GamesView.as_view()),
    path("invites/<str:code>", games.InviteView.as_view()),
    path("variants", rules.VariantsView.as_view()),
    path("hands/check", rules.HandCheckView.as_view()),
]
