"""For `manage.py runserver`. Long polls and streams wait only under `config.asgi`."""

from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

application = get_wsgi_application()

# By name, since models cannot be imported before the line above has set Django up.
import_string("games.clocks.service.start_api_heartbeat")()
