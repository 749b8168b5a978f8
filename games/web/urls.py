from django.urls import path, re_path

from games.web import views

urlpatterns = [
    path("", views.page),
    re_path(r"^join/[^/]{1,40}/?$", views.page),
    path("join/<str:code>/qr.svg", views.invite_qr),
    path("web/<str:version>/<path:name>", views.asset),
    path("manifest.webmanifest", views.manifest),
    path("service-worker.js", views.service_worker),
]
