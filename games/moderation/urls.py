from django.urls import path

from games.moderation import api

urlpatterns = [
    path("reports", api.ReportsView.as_view()),
    path("me/reports", api.MyReportsView.as_view()),
]
