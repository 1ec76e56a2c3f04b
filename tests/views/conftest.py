from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.site import ROOT
from tests.views.stage import Stage


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def stage(browser):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=ROOT)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        page = browser.new_page(reduced_motion="reduce")
        yield Stage(page, f"http://127.0.0.1:{server.server_port}/tests/views/stage.html")
        page.close()
        server.shutdown()
