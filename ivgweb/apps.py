from importlib import import_module

from django.apps import AppConfig


class IvgWebConfig(AppConfig):
    name = "ivgweb"

    def ready(self) -> None:
        # Shared tasks are sent through whichever Celery application was made last.
        import_module("ivgweb.celery")
