"""What every environment shares. `local` and `production` add the database, broker and secrets."""

from config.settings.about import *  # noqa: F403
from config.settings.accounts import *  # noqa: F403
from config.settings.address import public_url
from config.settings.api import *  # noqa: F403
from config.settings.environment import env
from config.settings.limits import *  # noqa: F403
from config.settings.logs import logging_config
from config.settings.moderation import *  # noqa: F403
from config.settings.notifications import *  # noqa: F403
from config.settings.playing import *  # noqa: F403
from config.settings.storage import *  # noqa: F403
from config.settings.work import *  # noqa: F403

DEBUG = False
ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

# Where people reach the server, for links in invites and mail. Empty: the address of the request.
PUBLIC_URL = public_url()
# Requests that one API process works on at once. Waiting ones do not count.
API_THREADS = env.int("MELDHOUSE_API_THREADS", default=8, least=1)
# What Prometheus sends to read /metrics. Without one, there is no such route.
METRICS_TOKEN = env.str("MELDHOUSE_METRICS_TOKEN")

INSTALLED_APPS = [
    "config.http",
    "config.upgrades",
    "engine",
    "players",
    "players.accounts",
    "players.clubs",
    "players.notifications",
    "players.ratings",
    "players.sanctions",
    "games",
    "games.privacy",
    "games.challenges",
    "games.chat",
    "games.clubs",
    "games.feed",
    "games.friends",
    "games.lobby",
    "games.moderation",
    "games.reviews",
    "games.text",
    "games.tournaments",
    "games.vacations",
    "games.web",
    "games.moderation.panel.apps.PanelConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_otp",
    "django_otp.plugins.otp_totp",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "config.health.Probes",
    "config.observation.observe_requests",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "config.http.api.middleware.speak_to_caller",
    "players.accounts.gate.keep_strangers_out",
    "config.http.api.middleware.serve_api",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_otp.middleware.OTPMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

AUTH_USER_MODEL = "players.Player"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

# Served straight from the installed packages, so that there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

LOGGING = logging_config(default_format="text", default_level="warning")
