"""The embedded server: Daphne on loopback, with a worker process beside it."""

import socket
import threading
import time
from collections.abc import Callable

from simulators.core.errors import BadInputError
from studies.common.subprocesses import start_helper

HOST = "127.0.0.1"
DEFAULT_PORT = 8000


def serve(port: int | None, announce: Callable[[str], None]) -> None:
    """Serve until interrupted. `announce` gets the site's address once it is listening."""
    listener = _listen(port)
    address = f"http://{HOST}:{listener.getsockname()[1]}"

    # Importing Daphne's server installs its event loop, which other commands must not get.
    from ivgweb.asgi import application
    from ivgweb.bodies import LimitedServer

    threading.Thread(target=_keep_a_worker, daemon=True).start()
    endpoint = f"fd:fileno={listener.detach()}"
    LimitedServer(application, [endpoint], ready_callable=lambda: announce(address)).run()


def _listen(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((HOST, DEFAULT_PORT if port is None else port), backlog=512)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(0)
        raise BadInputError(f"Cannot listen on port {port}: {error}") from error
    listener.setblocking(False)
    return listener


def _keep_a_worker() -> None:
    while True:
        with start_helper("jobs", "--until-stdin-closes") as worker:
            worker.wait()
        time.sleep(2)
