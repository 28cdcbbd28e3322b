"""Whom the server answers, and with what. Every request goes to the test's own server on loopback."""

import json
import re

import pytest

JSON = {"Content-Type": "application/json"}
MOVE = json.dumps({"action": "pin", "owner": "dog1", "pins": {"at": [20, 90]}, "seen": {}})


@pytest.fixture
def preview(shared_farm):
    before = shared_farm.files()
    yield shared_farm
    assert shared_farm.files() == before


def test_it_listens_on_loopback_under_both_its_names(preview):
    host, port = preview.server.socket.getsockname()
    assert host == "127.0.0.1"
    assert preview.request("state", None, {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"})[0] == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example:PORT"},
        {"Host": "other.example:PORT", "Origin": "http://other.example:PORT"},
        {"Host": "127.0.0.1.other.example:PORT"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"},
    ],
)
def test_other_hosts_and_origins_are_refused(preview, headers):
    headers = {name: value.replace("PORT", str(preview.server.server_address[1])) for name, value in headers.items()}
    assert preview.request("state", None, headers)[0] == 403
    assert preview.request("action", MOVE, headers | JSON)[0] == 403


def test_a_link_to_the_page_may_be_followed(preview):
    assert preview.request("", None, {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})[0] == 200


@pytest.mark.parametrize("route", ["/", "/state", "/action", "/0123456789abcdef/state"])
def test_the_secret_is_needed(preview, route):
    assert (preview.request(route)[0], preview.request(route, MOVE, JSON)[0]) == (403, 403)


@pytest.mark.parametrize(
    "route",
    [
        "farm.scene",
        "farm.scene.lock",
        "../server.py",
        "%2e%2e/server.py",
        "0000000000000000/picture",
        "DIGEST/thumbnail?owner=dog1&name=../farm.png",
        "DIGEST/thumbnail?owner=dog1&name=starter/sheep-50",
        "DIGEST/ghost?owner=cow1",
        "download?kind=lock",
    ],
)
def test_it_serves_nothing_but_its_own_outputs(preview, route):
    assert preview.request(route.replace("DIGEST", preview.state["picture"]["digest"]))[0] == 404


def test_the_page_needs_nothing_from_elsewhere_and_may_load_nothing(preview):
    status, headers, page = preview.request("")
    assert status == 200 and headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    needed = re.findall(r'(?:src|href)="([^"]+)"', page.decode())
    assert "main.js" in needed and {preview.request(name)[0] for name in needed} == {200}


@pytest.mark.parametrize(
    ("owner", "pins", "status"),
    [
        ("dog1", {"at": [20, 101]}, 400),
        ("dog1", {"at": [20, float("nan")]}, 400),
        ("dog1", {"at": "1% 1%)\nno dog #"}, 400),
        ("dog1", {"height": True}, 400),
        ("dog1", {"color": "red"}, 400),
        ("dog1", {}, 400),
        ("background", {"at": [1, 1]}, 400),
        ("dog1", {"asset": 'x")\nno dog #'}, 409),
        ("dog1", {"action": "running)\nno dog #"}, 409),
        ("dog1", {"turn": "1)"}, 400),
        ("dog1", {"at[1])": None}, 400),
        ("camera view", {"zoom": 0}, 400),
        ("cow1", {"at": [1, 1]}, 409),
    ],
)
def test_only_numbers_and_offered_assets_get_into_the_file(preview, owner, pins, status):
    assert preview.pin(owner, **pins)[0] == status


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (MOVE, {"Content-Type": "text/plain"}, 415),
        ("{", JSON, 400),
        ("[]", JSON, 400),
        ("", JSON | {"Content-Length": "100000000"}, 413),
    ],
)
def test_malformed_requests(preview, body, headers, status):
    assert preview.request("action", body, headers)[0] == status
