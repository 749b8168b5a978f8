from django.urls import path

from games.chat import api

urlpatterns = [
    path("games/<id:game_id>/messages", api.MessagesView.as_view()),
    path("games/<id:game_id>/messages/read", api.ReadMarkView.as_view()),
]
