from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from ivgweb.server import DEFAULT_PORT, HOST
from ivgweb.sign_in import find_or_add_researcher
from studies.common.command import DatabaseCommand
from studies.common.sign_in_links import link_path


class Command(DatabaseCommand):
    help = "Add a researcher if need be, and print a link that signs them in once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--admin", action="store_true", help="sees every study; sets model URLs"
        )
        parser.add_argument("--port", type=int, default=DEFAULT_PORT, help="where the site runs")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            User(username=options["name"]).clean_fields(exclude=["password"])
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        user = find_or_add_researcher(options["name"], admin=options["admin"])
        site = f"http://{HOST}:{options['port']}"
        if settings.SECURE_SSL_REDIRECT:
            site = f"https://{settings.ALLOWED_HOSTS[0]}"
        self.say(f"Researcher link: {site}{link_path(user)}")
