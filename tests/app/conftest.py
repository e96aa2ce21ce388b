import json
import os
import shutil
import subprocess
import sys
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import parse_qs, urldefrag, urlencode, urlsplit

import pytest

QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    def json(self):
        return json.loads(self.body)


class AppServer:
    """`printmaze app`, run as users run it. It printed `address#opened`; `url` is its root."""

    def __init__(self, home):
        self.home, self.log = home / "home", home / "server.log"

    def start(self, *arguments, browser=""):
        command = [
            sys.executable,
            "-m",
            "printmaze",
            "app",
            *arguments,
            *([] if browser else ["--no-browser"]),
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                env=os.environ | {"PRINTMAZE_HOME": str(self.home), "BROWSER": browser},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.address, self.opened = urldefrag(self.process.stdout.readline().strip())
        assert self.address, self.log.read_text()
        parts = urlsplit(self.address)
        self.port, self.url = parts.port, f"http://{parts.netloc}"
        [self.token] = parse_qs(parts.query)["token"]

    def stop(self):
        """Gives all else that it printed."""
        self.process.terminate()
        return self.process.communicate(timeout=20)[0] + self.log.read_text()

    def restart(self, *arguments):
        self.stop()
        self.start(*arguments)

    def request(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, body, {"X-Token": self.token} if headers is None else headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def call(self, name, /, **body):
        reply = self.request("POST", f"/api/{name}", json.dumps(body))
        assert reply.status == 200, (reply.body, self.log.read_text())
        return reply.json()

    def files(self, work):
        folder = self.home / "works" / work / "files"
        return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())

    def send(self, name, content, /, **query):
        return self.request("POST", f"/api/{name}?{urlencode(query)}", content).json()


@pytest.fixture(scope="session")
def _one_server(tmp_path_factory):
    server = AppServer(tmp_path_factory.mktemp("app"))
    server.start()
    yield server
    server.stop()


@pytest.fixture
def app_server(_one_server):
    """A real server that holds no work yet. Tests share its process, which is slow to start."""
    shutil.rmtree(_one_server.home / "works", ignore_errors=True)
    return _one_server


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium")):
        assert os.environ.get("PRINTMAZE_REQUIRE_BROWSER") != "1", "there is no chromium on PATH"
        pytest.skip("there is no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET.split())


@pytest.fixture
def page(browser, app_server):
    """A blank tab; go to `app_server.address`. Any error in its console fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 860}, locale="en-GB") as context:
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert not errors
