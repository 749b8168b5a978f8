from django.urls import path

from games.vacations import api

urlpatterns = [path("me/vacation", api.MyVacationView.as_view())]
