"""For `manage.py runserver`. Long polls and streams wait only under `config.asgi`."""

from django.core.wsgi import get_wsgi_application

application = get_wsgi_application()
