from django.urls import path

from games.feed import api

urlpatterns = [
    path("me/events", api.FeedView.as_view()),
    path("me/stream", api.StreamView.as_view()),
]
