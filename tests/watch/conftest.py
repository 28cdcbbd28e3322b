import http.client
import json
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from scenec.apps.watch.server import PreviewServer
from scenec.apps.watch.watcher import Watcher
from scenec.driver.build import Request

FARM = """\
# A farm.
scene 1
canvas 480 x 360

region grass

# Rex
object dog1: dog  # the old one
object sheep1: sheep (count: 2)

dog1 on grass
sheep1 on grass
"""


class Preview:
    """A running `scenec watch`, driven as its page drives it."""

    def __init__(self, path, server):
        self.path, self.server, self.url = path, server, server.url
        self.scene, self.lock = server.watcher.sheet.scene_file, server.watcher.sheet.lock_file

    def request(self, route, body=None, headers=None):
        """A route that starts with a slash goes without the secret."""
        address = urlsplit(self.url)
        connection = http.client.HTTPConnection(address.netloc, timeout=60)
        try:
            target = route if route.startswith("/") else address.path + route
            connection.request("GET" if body is None else "POST", target, body, headers or {})
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def get(self, route):
        return json.loads(self.request(route)[2])

    @property
    def state(self):
        return self.get("state")

    def state_when(self, holds):
        state = self.state
        while not holds(state):
            older, state = state["version"], self.get(f"state?after={state['version']}")
            assert state["version"] > older, "the preview did not get there"
        return state

    def save(self, text, path=None):
        """As an editor would. Returns the state that shows the text."""
        path = path or self.path
        path.write_text(text, encoding="utf-8")
        return self.state_when(lambda state: self.shown(state, path) == text)

    def shown(self, state, path):
        lines = next(listing["lines"] for listing in state["listings"] if listing["file"] == path.name)
        return "".join("".join(piece["text"] for piece in line) + "\n" for line in lines)

    def act(self, action, **fields):
        body = json.dumps({"action": action, **fields})
        status, _, reply = self.request("action", body, {"Content-Type": "application/json"})
        return status, json.loads(reply)["message"]

    def pin(self, owner, member=None, **pins):
        return self.act("pin", owner=owner, member=member, pins=pins, seen=self.state["pins"].get(owner, {}))

    def drag(self, name, right, down):
        """One member, by so many percent of the canvas."""
        x, y = self.foot(name)
        return self.pin(name.partition("[")[0], name, at=[x + right, y + down])

    def accept(self, words):
        return self.act("accept", offer=next(o["offer"] for o in self.state["offers"] if words in o["label"]))

    def of_picture(self, part, **query):
        return self.request(f"{self.state['picture']['digest']}/{part}?{urlencode(query)}")

    def choices(self, owner):
        return json.loads(self.of_picture("choices", owner=owner)[2])

    def boxes(self):
        return {name: member["box"] for name, member in self.members().items()}

    def members(self):
        return {member["name"]: member for thing in self.state["picture"]["objects"] for member in thing["members"]}

    def foot(self, name):
        x, y, width, height = self.members()[name]["box"]
        return x + width / 2, y + height

    def files(self):
        return {path.name: path.read_bytes() for path in self.path.parent.iterdir() if path.is_file()}


@contextmanager
def _running(path: Path, request: Request, plan=None):
    stop = threading.Event()
    with PreviewServer(Watcher(path, request, plan=plan)) as server:
        threads = [
            threading.Thread(target=server.serve_forever, args=(0.01,)),
            threading.Thread(target=server.watcher.watch, args=(stop,)),
        ]
        for thread in threads:
            thread.start()
        try:
            yield Preview(path, server)
        finally:
            stop.set()
            server.shutdown()
            for thread in threads:
                thread.join()


@pytest.fixture
def serve(request):
    def serve(path, plan=None, **settings):
        running = _running(path, Request(**settings), plan)
        preview = running.__enter__()
        request.addfinalizer(lambda: running.__exit__(None, None, None))
        return preview

    return serve


@pytest.fixture
def start(tmp_path, serve):
    def start(text=FARM, name="farm.scene", plan=None, **settings):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return serve(path, plan, **settings)

    return start


@pytest.fixture
def farm(start):
    return start()


@pytest.fixture(scope="module")
def shared_farm(tmp_path_factory):
    """For tests that change nothing."""
    path = tmp_path_factory.mktemp("farm") / "farm.scene"
    path.write_text(FARM)
    with _running(path, Request()) as preview:
        yield preview
