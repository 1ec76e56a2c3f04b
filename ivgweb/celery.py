"""The Celery application: `celery -A ivgweb.celery worker`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ivgweb.settings")

app = Celery("ivg")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
