"""The API process: `uvicorn config.asgi:application`."""

from config.http.gateway import Gateway
from config.wsgi import application as django_application

application = Gateway(django_application)
