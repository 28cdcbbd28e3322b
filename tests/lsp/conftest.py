"""A real client, talking to `scenec lsp` in another process."""

import asyncio
import re
import sys
from itertools import count

import pytest
from lsprotocol import types
from PIL import Image
from pygls.lsp.client import LanguageClient
from toys import CREDIT

from scenec.assets.records import Cutout
from scenec.assets.writer import add_cutout, create_pack, write_index

CURSOR = "‸"
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2)}


class Editor:
    """Holds one text at a time. It counts columns by encoding the text, independently of the server."""

    def __init__(self, folder, encoding, *options):
        self.folder, (self._codec, self._unit) = folder, _CODECS[encoding]
        self._loop, self._versions, self._published = asyncio.new_event_loop(), count(1), asyncio.Queue()
        self.client, self.uri = LanguageClient("test", "1"), None
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: self._published.put_nowait(params))
        self._wait(self.client.start_io(sys.executable, "-m", "scenec", "lsp", *options))
        capabilities = types.ClientCapabilities(general=types.GeneralClientCapabilities(position_encodings=[encoding]))
        self.capabilities = self._wait(self.client.initialize_async(types.InitializeParams(capabilities))).capabilities
        self.client.initialized(types.InitializedParams())

    def _wait(self, work):
        return self._loop.run_until_complete(asyncio.wait_for(work, 60))

    def _notify(self, method, params):
        async def send():
            method(params)

        self._wait(send())

    def quit(self):
        self._wait(self.client.shutdown_async(None))
        self._notify(self.client.exit, None)
        self._wait(self.client.stop())
        self._loop.close()
        assert self.client._server.returncode == 0

    def open(self, text, name="a.scene"):
        """`‸` marks the cursor."""
        if self.uri:
            self.close()
        self.uri, self.version = name if ":" in name else (self.folder / name).as_uri(), next(self._versions)
        self.document = types.TextDocumentIdentifier(self.uri)
        self.text = text.replace(CURSOR, "")
        lines = re.split(r"\r\n|\r|\n", text.partition(CURSOR)[0])
        self.cursor = types.Position(len(lines) - 1, len(lines[-1].encode(self._codec)) // self._unit)
        item = types.TextDocumentItem(self.uri, "scene", self.version, self.text)
        self._notify(self.client.text_document_did_open, types.DidOpenTextDocumentParams(item))
        return self

    def type(self, text):
        self.text, self.version = text, next(self._versions)
        change = types.DidChangeTextDocumentParams(
            types.VersionedTextDocumentIdentifier(self.version, self.uri),
            [types.TextDocumentContentChangeWholeDocument(text)],
        )
        self._notify(self.client.text_document_did_change, change)

    def close(self):
        self._notify(self.client.text_document_did_close, types.DidCloseTextDocumentParams(self.document))
        self.uri = self.version = None

    def diagnostics(self):
        while (published := self._wait(self._published.get())).version != self.version:
            pass
        return list(published.diagnostics)

    def ask(self, feature, params, **fields):
        async def request():
            return await getattr(self.client, f"text_document_{feature}_async")(
                params(text_document=self.document, **fields)
            )

        return self._wait(request())

    def ask_here(self, feature, params, **fields):
        return self.ask(feature, params, position=self.cursor, **fields)

    def _offset(self, position):
        parts = re.split(r"(\r\n|\r|\n)", self.text)
        before = parts[2 * position.line].encode(self._codec)[: position.character * self._unit]
        return sum(map(len, parts[: 2 * position.line])) + len(before.decode(self._codec))

    def text_in(self, range):
        return self.text[self._offset(range.start) : self._offset(range.end)]

    def after(self, edits):
        text = self.text
        for edit in sorted(edits, key=lambda edit: self._offset(edit.range.start), reverse=True):
            text = text[: self._offset(edit.range.start)] + edit.new_text + text[self._offset(edit.range.end) :]
        return text


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """It holds the pack "zoo", whose nouns no other pack has."""
    folder = tmp_path_factory.mktemp("projet é")
    create_pack(folder / "zoo", "zoo")
    for name, noun, quality, looks in (
        ("okapi-1", "okapi", 0.9, ("brown", "standing")),
        ("okapi-2", "okapi", 0.8, ("brown", "lying")),
        ("globe-1", "snow globe", 0.9, ("blue",)),
    ):
        cutout = Cutout(name, noun, (8, 8), 1.0, CREDIT, attributes=looks, quality=quality)
        add_cutout(folder / "zoo", cutout, Image.new("RGBA", (8, 8), "brown"))
    write_index(folder / "zoo")
    return folder


@pytest.fixture(scope="session")
def editor(project):
    editor = Editor(project, "utf-16", "--stdio")
    yield editor
    editor.quit()


@pytest.fixture(scope="session")
def utf8_editor_with_pack(project, tmp_path_factory):
    editor = Editor(tmp_path_factory.mktemp("elsewhere"), "utf-8", "--pack", str(project / "zoo"))
    yield editor
    editor.quit()
