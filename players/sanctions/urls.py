from django.urls import path

from players.sanctions import api

urlpatterns = [
    path("me/blocks", api.BlocksView.as_view()),
    path("me/blocks/<id:player_id>", api.OneBlockView.as_view()),
    path("me/sanctions", api.SanctionsView.as_view()),
    path("me/sanctions/<id:sanction_id>/appeal", api.AppealsView.as_view()),
]
