"""Settings. docs/interface.md lists the environment variables."""

import os
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
from csp.constants import NONCE, NONE, SELF, UNSAFE_INLINE

from ivgweb import data_dir, deployment, installation
from simulators.frames.files import STATIC

# Lets Django's classes take type arguments at run time.
django_stubs_ext.monkeypatch()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = data_dir.prepare()
VERSION = installation.version()

DEBUG = os.environ.get("IVG_DEBUG") == "1"
if _site := deployment.read(os.environ):
    SECRET_KEY = _site.secret_key
    ALLOWED_HOSTS = _site.hosts
    # A proxy in front speaks HTTPS, and sets this header whatever a browser has sent.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    SECRET_KEY = (DATA_DIR / data_dir.KEY).read_text()
    ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]

INSTALLED_APPS = [
    "ivgweb",
    "studies",
    "studies.episodes",
    "studies.runs",
    "studies.analysis",
    "studies.export",
    "studies.replay",
    "studies.operators",
    "studies.ceiling",
    "studies.rating",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.forms",
    "axes",
    "csp",
    "servestatic",
    "django.contrib.staticfiles",
]
# What participants can do other than play.
STUDY_ACTIVITIES = {
    "assist": "studies.ceiling.activity.Assist",
    "rate": "studies.rating.activity.Rating",
}
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    # Every page needs a signed-in researcher unless its view says otherwise.
    "ivgweb.unsent.SignInRequired",
    "ivgweb.operators_only.ConsoleOnly",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "ivgweb.urls"
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000  # a study's set-up form can have over 4,000
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel has them in ivgweb/templates, where Django looks anyway.
        "DIRS": [BASE_DIR / "templates"] if STATIC.parent == BASE_DIR else [],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / data_dir.DATABASE,
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    },
    # A file, because threads cannot share an in-memory database without locking each other out.
    "TEST": {"NAME": DATA_DIR / "test.sqlite3"},
}
DATABASES = {"default": deployment.database(os.environ) or _SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STORAGES = {
    "default": deployment.bucket(os.environ)
    or {
        "BACKEND": "django.core.files.storage.FileSystemStorage",
        "OPTIONS": {"location": DATA_DIR / data_dir.STORED_FRAMES, "allow_overwrite": True},
    },
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

CELERY_BROKER_URL = os.environ.get("REDIS_URL", "")
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker waits for Redis however long it is away

MOST_AT_ONCE = deployment.most_at_once(os.environ)
PIPER_URL = os.environ.get("IVG_PIPER_URL", "")

ALERT_WEBHOOK = os.environ.get("IVG_ALERT_WEBHOOK", "")
ALERT_ADDRESSES = os.environ.get("IVG_ALERT_MAIL", "").replace(",", " ").split()
_mail = deployment.mail_server(os.environ)
EMAIL_HOST, EMAIL_PORT, EMAIL_HOST_USER, EMAIL_HOST_PASSWORD, EMAIL_USE_TLS = _mail
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = os.environ.get("IVG_MAIL_FROM") or f"ivg@{ALLOWED_HOSTS[0]}"

LOGIN_URL = "sign_in"
LOGIN_REDIRECT_URL = "study_list"
LOGOUT_REDIRECT_URL = "sign_in"
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60  # how long a sign-in link lasts
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
# By the pair, so that nobody can lock a researcher out from elsewhere, nor a whole campus at once.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_LOCKOUT_TEMPLATE = "sign_in/locked.html"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF, NONCE],  # the nonce is for the import map
        "style-src-attr": [UNSAFE_INLINE],  # charts place their marks by custom properties
        "img-src": [SELF, "data:", "blob:"],
        "form-action": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "frame-ancestors": [NONE],
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [STATIC]
SERVESTATIC_USE_FINDERS = True

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"
USE_I18N = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
