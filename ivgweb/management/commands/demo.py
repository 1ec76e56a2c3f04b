import threading
import webbrowser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandParser

from ivgweb.server import DEFAULT_PORT, HOST, serve
from ivgweb.sign_in import find_or_add_researcher
from simulators.assistants import human
from simulators.core.errors import BadInputError
from simulators.worlds import WORLDS
from studies.ceiling import demo as ceiling
from studies.common.command import DatabaseCommand
from studies.common.sign_in_links import link_path
from studies.common.subprocesses import start_helper
from studies.design.demo import DEFAULT_WORLD, demo_study
from studies.models import Study
from studies.models.activity import PLAY
from studies.operators.accounts import name_operator
from studies.rating import demo as rating
from studies.rating.models import LINES, PAIRS

_WORLDS = ", ".join(f"{name} ({world.traits.title.lower()})" for name, world in WORLDS.items())


class Command(DatabaseCommand):
    help = "Serve the site with a ready study, and print a link for each role."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--world", default=DEFAULT_WORLD, help=f"{_WORLDS}; the first by default"
        )
        parser.add_argument("--port", type=int, help=f"{DEFAULT_PORT}, or a free one, by default")
        parser.add_argument("--no-browser", action="store_true", help="only print the links")
        parser.add_argument("--no-example", action="store_true", help="add no finished study")
        parser.add_argument(
            "--assistant",
            action="append",
            default=[],
            metavar="NAME",
            help="takes the place of a scripted one, such as openai/MODEL; up to three times",
        )
        parser.add_argument("--frames", type=int, default=8, help="frames in each call of a model")
        parser.add_argument("--max-tokens", type=int, help="the longest reply of a model")
        role = parser.add_mutually_exclusive_group()
        role.add_argument(
            "--wizard", action="store_true", help="one assistant is you, at an operator's console"
        )
        role.add_argument("--assist", action="store_true", help="you assist a simulated user")
        role.add_argument(
            "--rate",
            nargs="?",
            const=LINES,
            choices=(LINES, PAIRS),
            help="a rating study, of lines by default, and a copy with simulated raters",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        owner = find_or_add_researcher("demo", admin=True)
        study = _study(owner, options)
        operator = name_operator(study, "demo-operator") if study.has_operators else None
        researcher_path = link_path(owner)
        examples = Study.objects.filter(
            owner=owner, is_simulated=True, activity=PLAY, state=Study.State.CLOSED
        )
        wants_example = not options["no_example"] and not examples.exists()

        def announce(address: str) -> None:
            self.say(f"Participant link: {address}{study.participant_path}")
            self.say(f"Researcher link: {address}{researcher_path}")
            if operator:
                # Under another name for this machine, so that one browser can be both accounts.
                elsewhere = address.replace(HOST, "localhost")
                self.say(f"Operator link: {elsewhere}{link_path(operator.account.user)}")
                self.say("Put the operator's window beside the game, which pauses when hidden.")
            self.say(f"The researcher link works once. The study is {study.slug!r}. Ctrl+C stops.")
            self.say(f"--world chooses among {_WORLDS}.")
            if wants_example:
                threading.Thread(target=_play_the_example, daemon=True).start()
            if not options["no_browser"]:
                url = address + study.participant_path
                threading.Thread(target=_open_in_a_window, args=[url], daemon=True).start()

        serve(options["port"], announce)


def _study(owner: User, options: dict[str, Any]) -> Study:
    names, world = options["assistant"], options["world"]
    if options["rate"]:
        return rating.demo_study(owner, world, options["rate"])
    if options["assist"]:
        if names:
            raise BadInputError("With --assist you are the assistant, so leave --assistant out.")
        return ceiling.demo_study(owner, world)
    if options["wizard"] and human.NAME not in names:
        names = [human.NAME, *names]
    return demo_study(owner, names, options["frames"], options["max_tokens"], world)


def _play_the_example() -> None:
    """In a process of its own, so that the links work at once and no live game waits for it."""
    with start_helper("example", "demo", "--until-stdin-closes") as helper:
        helper.wait()


def _open_in_a_window(url: str) -> None:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    # A text browser would take the terminal over, and could not play.
    if type(browser) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
        browser.open(url)
