from django.urls import path

from games.reviews import api

urlpatterns = [
    path("games/<id:game_id>/review", api.ReviewView.as_view()),
    path("games/<id:game_id>/hint", api.HintView.as_view()),
    path("games/<id:game_id>/deals/<int:deal>/replay", api.ReplayView.as_view()),
]
