"""Against a server on loopback that has COCO's official layout."""

import io
import os
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from scenec.assets.reader import Pack
from scenec.base.sources import file_error
from scenec.importers.coco import download, remote_zip

MAIN, STUFF = (f"/annotations/{name}annotations_trainval2017.zip" for name in ("", "stuff_"))
APPLE = "/val2017/000000000001.jpg"


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.answer()

    def do_GET(self):
        server, body = self.server, self.answer()
        if self.path in server.damaged and body:
            server.damaged.remove(self.path)
            body = bytes(len(body))
        body = body[: server.drop_after if server.budget > 0 else 0]
        server.budget -= len(body)
        server.sent[self.path] = server.sent.get(self.path, 0) + len(body)
        self.wfile.write(body)

    def answer(self):
        body = self.server.files.get(self.path)
        asked = self.server.ranges and re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers["Range"] or "")
        refusal = self.server.refusals.pop() if self.server.refusals else None
        if refusal or (asked and body and int(asked[1]) >= len(body)):
            self.send_error(refusal or 416)
            return b""
        self.send_response(404 if body is None else 206 if asked else 200)
        body = body[int(asked[1]) : int(asked[2] or len(body)) + 1] if asked and body else body or b""
        self.send_header("Content-Length", str(len(body)))
        if self.server.ranges:
            self.send_header("Accept-Ranges", "bytes")
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


def official_layout(annotations, photos):
    others = {"annotations/instances_train2017.json": os.urandom(300_000), "../../escaped.json": b"{}"}
    return {
        MAIN: zipped(others | {name: content for name, content in annotations.items() if "stuff" not in name}),
        STUFF: zipped({name: content for name, content in annotations.items() if "stuff" in name}),
        **{f"/val2017/{path.name}": path.read_bytes() for path in photos.iterdir()},
    }


@pytest.fixture
def server(coco, monkeypatch):
    monkeypatch.setattr(download, "RETRIES", download.RETRIES.new(backoff_factor=0))
    monkeypatch.setattr(remote_zip, "BLOCK", 30_000)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    coco.add_photo(3, coco.outline(radius=10))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files = official_layout(coco.files(), coco.write() / "val2017")
        server.ranges, server.drop_after, server.budget, server.damaged, server.sent = True, None, 1e12, [], {}
        server.refusals, server.url = [], f"http://127.0.0.1:{server.server_port}"
        server.fetch = "pack", "fetch", "coco-val2017", "--url", server.url
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        yield server
        server.shutdown()


def assert_installed(cli):
    packs = cli.folder.parent / "installed"
    assert [path.name for path in packs.iterdir()] == ["coco-val2017"]
    assert Pack(packs / "coco-val2017").cutout("apple-101")
    assert list(Pack(packs / "coco-val2017").backgrounds) == ["photo-2"]
    assert not list(cli.folder.parent.rglob("escaped.json"))


@pytest.mark.slow
def test_only_what_is_used_is_downloaded_after_a_notice_of_its_size(cli, server):
    assert re.search(r"downloading [\d.]+ MB of annotations", cli.ok(*server.fetch).err)
    assert_installed(cli)
    assert "/val2017/000000000003.jpg" not in server.sent
    assert server.sent[MAIN] < len(server.files[MAIN]) / 3
    cli.ok("compile", "-", "--emit", "layout", "-o", "a.layout.json", stdin='use "coco-val2017"\nobject a: apple\n')
    assert cli.json("a.layout.json")["objects"][0]["asset"] == "coco-val2017/apple-101"


def test_dropped_connections_lose_no_byte(cli, server):
    server.drop_after = 7000
    cli.ok(*server.fetch)
    assert_installed(cli)
    assert server.sent[APPLE] == len(server.files[APPLE])


@pytest.mark.slow
def test_a_server_that_sends_only_whole_files(cli, server):
    server.ranges = False
    cli.ok(*server.fetch)
    assert_installed(cli)


@pytest.mark.slow
def test_what_arrives_damaged_is_asked_for_again(cli, server):
    server.damaged = [MAIN, STUFF, APPLE]
    cli.ok(*server.fetch)
    assert_installed(cli)


@pytest.mark.slow
def test_an_outage_is_an_error_and_the_next_run_carries_on(cli, server):
    server.drop_after, server.budget = 7000, 90_000
    run = cli(*server.fetch)
    assert (run.status, "run the same command again" in run.err) == (1, True)
    annotations, server.budget = server.sent[MAIN], 1e12
    cli.ok(*server.fetch)
    assert_installed(cli)
    assert (server.sent[MAIN], server.sent[APPLE]) == (annotations, len(server.files[APPLE]))


def test_a_busy_server_is_asked_again_after_growing_pauses(server, tmp_path, monkeypatch):
    pauses, server.refusals = [], [503, 429, 500]
    monkeypatch.setattr(download, "RETRIES", download.RETRIES.new(backoff_factor=0.5))
    monkeypatch.setattr("time.sleep", pauses.append)
    download.download(server.url + APPLE, tmp_path / "apple")
    assert ((tmp_path / "apple").read_bytes(), pauses) == (server.files[APPLE], [1, 2])


@pytest.mark.parametrize("status", [503, 401])
def test_a_lasting_refusal_is_an_error_that_names_it(cli, server, status):
    server.refusals = [status] * 20
    run = cli(*server.fetch)
    assert (run.status, "cannot download this" in run.err, str(status) in run.err) == (1, True, True)


def test_a_file_that_had_all_arrived_is_done(server, tmp_path):
    (tmp_path / "apple.part").write_bytes(server.files[APPLE])
    download.download(server.url + APPLE, tmp_path / "apple")
    assert ((tmp_path / "apple").read_bytes(), server.sent[APPLE]) == (server.files[APPLE], 0)


def test_the_default_server_is_cocos_bucket_over_https(cli, monkeypatch):
    def stop(split, server, *_):
        raise file_error(server, "not fetched")

    monkeypatch.setattr("scenec.importers.coco.fetch.fetch_coco", stop)
    assert "https://s3.amazonaws.com/images.cocodataset.org:" in cli("pack", "fetch", "coco-val2017").err


def test_files_that_stay_damaged(cli, server):
    server.files[APPLE] = server.files[APPLE][:2000]
    assert "1  photo truncated or damaged" in cli.ok(*server.fetch).out
    server.files[MAIN] = server.files[MAIN][:-500]
    assert "arrived damaged twice" in cli(*server.fetch).err


@pytest.mark.shared
def test_the_real_sample_gives_the_pack_that_an_import_does(cli, server, shared_data):
    sample = shared_data / "coco"
    names = {p: f"annotations/{p.name.replace('sample', 'val2017')}" for p in (sample / "annotations").iterdir()}
    server.files = official_layout({name: path.read_bytes() for path, name in names.items()}, sample / "sample")
    server.drop_after, server.damaged = 100_000, [MAIN]
    cli.ok(*server.fetch, "--out", "a")
    cli.ok("pack", "import-coco", sample, "--out", "b")
    a, b = ({k[2:]: v for k, v in cli.files().items() if k[0] == out and "pack.json" not in k} for out in "ab")
    assert a == b
    assert len(server.sent) < 0.5 * len(server.files)
