"""The Language Server Protocol's requests, each handed to the module that answers it."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from scenec.apps.lsp import names
from scenec.apps.lsp.document import Document
from scenec.apps.lsp.fixes import fixes
from scenec.apps.lsp.formatting import formatting_edits
from scenec.apps.lsp.hover import hover
from scenec.apps.lsp.suggestions import suggestions
from scenec.base.diagnostics import Diagnostic, SceneError
from scenec.syntax.editing.pins import CannotEdit
from scenec.syntax.editing.saved import Edit

_PAUSE_SECONDS = 0.05  # keys that come faster than this are checked together
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
_KINDS = {
    "keyword": types.CompletionItemKind.Keyword,
    "name": types.CompletionItemKind.Variable,
    "noun": types.CompletionItemKind.Class,
    "key": types.CompletionItemKind.Property,
    "value": types.CompletionItemKind.Value,
    "relation": types.CompletionItemKind.Operator,
    "asset": types.CompletionItemKind.File,
}


class SceneServer(LanguageServer):
    def __init__(self, packs: tuple[str, ...] = ()) -> None:
        # Whole texts: pygls applies partial changes by Python's line ends, which are more than the protocol's.
        super().__init__("scenec", version("scenec"), types.TextDocumentSyncKind.Full)
        self.packs = packs
        self.stopped_cleanly = False
        self.documents: dict[str, Document] = {}
        self.waiting_checks: dict[str, asyncio.TimerHandle] = {}
        for method, handler, options in _FEATURES:
            self.feature(method, options)(handler)

    def scene_at(self, uri: str) -> Document | None:
        document = self.documents.get(uri)
        return document if document and document.is_scene else None

    def workspace_edit(self, uri: str, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        return types.WorkspaceEdit(changes={uri: [self.documents[uri].text_edit(edit) for edit in edits]})

    def publish(self, uri: str) -> None:
        document = self.documents[uri]
        found = [_diagnostic(uri, document, diagnostic) for diagnostic in document.diagnostics]
        checked = self.workspace.get_text_document(uri).version
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, checked))


def _diagnostic(uri: str, document: Document, diagnostic: Diagnostic) -> types.Diagnostic:
    own, span = document.saved.source.name, diagnostic.span
    here = span.source.name == own  # else in a pack, or in the .scene of an English file
    lines = [diagnostic.message if here else f"{span!r}: {diagnostic.message}"]
    related = [
        types.DiagnosticRelatedInformation(types.Location(uri, document.range(s.start, s.end)), "together with this")
        for s in diagnostic.related
        if s.source.name == own
    ]
    return types.Diagnostic(
        document.range(span.start, span.end) if here else document.range(0, 0),
        "\n".join([*lines, *(f"hint: {hint}" for hint in diagnostic.hints)]),
        severity=_SEVERITIES[diagnostic.severity],
        source="scenec",
        related_information=related or None,
    )


def _changed(
    ls: SceneServer,
    params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams | types.DidSaveTextDocumentParams,
) -> None:
    uri = params.text_document.uri
    path = to_fs_path(uri) if uri.startswith("file:") else None
    text, codec = ls.workspace.get_text_document(uri).source, ls.workspace.position_codec
    ls.documents[uri] = Document(text, path or uri, Path(path) if path else None, ls.packs, codec)
    if waiting := ls.waiting_checks.get(uri):
        waiting.cancel()
    ls.waiting_checks[uri] = asyncio.get_running_loop().call_later(_PAUSE_SECONDS, ls.publish, uri)


def _closed(ls: SceneServer, params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    if ls.documents.pop(uri, None):
        ls.waiting_checks.pop(uri).cancel()
        ls.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


def _shut_down(ls: SceneServer, params: None) -> None:
    ls.stopped_cleanly = True


def _code_actions(ls: SceneServer, params: types.CodeActionParams) -> list[types.CodeAction]:
    uri, asked = params.text_document.uri, params.range
    document = ls.documents.get(uri)
    if document is None or not {types.CodeActionKind.QuickFix, ""} & set(params.context.only or [""]):
        return []
    actions: dict[tuple[Edit, ...], types.CodeAction] = {}  # two stages may object to one word
    for diagnostic in document.diagnostics:
        shown = _diagnostic(uri, document, diagnostic)
        if shown.range.start.line <= asked.end.line and asked.start.line <= shown.range.end.line:
            for rank, (title, edits) in enumerate(fixes(document.analysis, diagnostic)):
                kind, edit = types.CodeActionKind.QuickFix, ls.workspace_edit(uri, edits)
                action = types.CodeAction(title, kind=kind, diagnostics=[shown], is_preferred=not rank, edit=edit)
                actions.setdefault(tuple(edits), action)
    return list(actions.values())


def _complete(ls: SceneServer, params: types.CompletionParams) -> list[types.CompletionItem] | None:
    if not (document := ls.scene_at(params.text_document.uri)):
        return None
    try:
        found = suggestions(document.analysis, document.offset(params.position))
    except SceneError:  # a damaged pack, which the diagnostics tell of
        return None
    text = document.saved.source.text
    return [
        types.CompletionItem(
            label,
            kind=_KINDS[kind],
            detail=detail or None,
            sort_text=f"{rank:05}",
            # Editors match what has been typed against this, an opening quote included.
            filter_text=f'"{label}"' if text.startswith('"', edit.start, edit.end) else label,
            text_edit=document.text_edit(edit),
        )
        for rank, (label, kind, detail, edit) in enumerate(found)
    ]


def _hover(ls: SceneServer, params: types.HoverParams) -> types.Hover | None:
    if not (document := ls.scene_at(params.text_document.uri)):
        return None
    try:
        note = hover(document.analysis, document.offset(params.position))
    except SceneError:
        return None
    if note is None:
        return None
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, note.text), document.range(note.start, note.end))


def _locations(ls: SceneServer, uri: str, position: types.Position, declares: set[bool]) -> list[types.Location]:
    if not (document := ls.scene_at(uri)):
        return []
    found = names.same_name_as(document.analysis, document.offset(position))
    return [types.Location(uri, document.range(m.start, m.end)) for m in found if m.declares in declares]


def _definition(ls: SceneServer, params: types.DefinitionParams) -> list[types.Location]:
    return _locations(ls, params.text_document.uri, params.position, {True})


def _references(ls: SceneServer, params: types.ReferenceParams) -> list[types.Location]:
    return _locations(ls, params.text_document.uri, params.position, {False, params.context.include_declaration})


def _prepare_rename(ls: SceneServer, params: types.PrepareRenameParams) -> types.Range | None:
    if not (document := ls.scene_at(params.text_document.uri)):
        return None
    mention = names.mention_at(document.analysis, document.offset(params.position))
    return document.range(mention.start, mention.end) if mention else None


def _rename(ls: SceneServer, params: types.RenameParams) -> types.WorkspaceEdit | None:
    if not (document := ls.scene_at(params.text_document.uri)):
        return None
    try:
        edits = names.rename(document.analysis, document.offset(params.position), params.new_name)
    except CannotEdit as problem:
        raise JsonRpcException(str(problem), types.LSPErrorCodes.RequestFailed) from None
    return ls.workspace_edit(params.text_document.uri, edits)


def _format(ls: SceneServer, params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    if not (document := ls.scene_at(params.text_document.uri)):
        return None
    try:
        return [document.text_edit(edit) for edit in formatting_edits(document.saved.source)]
    except SceneError as problem:
        if document.analysis.parsed[1]:  # the mistakes are marked already, and format-on-save should not nag
            return None
        raise JsonRpcException(problem.diagnostics[0].message, types.LSPErrorCodes.RequestFailed) from None


_FEATURES = (
    (types.TEXT_DOCUMENT_DID_OPEN, _changed, None),
    (types.TEXT_DOCUMENT_DID_CHANGE, _changed, None),
    (types.TEXT_DOCUMENT_DID_SAVE, _changed, None),  # the packs may have changed
    (types.TEXT_DOCUMENT_DID_CLOSE, _closed, None),
    (types.SHUTDOWN, _shut_down, None),
    (types.TEXT_DOCUMENT_CODE_ACTION, _code_actions, types.CodeActionOptions([types.CodeActionKind.QuickFix])),
    (types.TEXT_DOCUMENT_COMPLETION, _complete, types.CompletionOptions(trigger_characters=[" ", "(", '"'])),
    (types.TEXT_DOCUMENT_HOVER, _hover, None),
    (types.TEXT_DOCUMENT_DEFINITION, _definition, None),
    (types.TEXT_DOCUMENT_REFERENCES, _references, None),
    (types.TEXT_DOCUMENT_PREPARE_RENAME, _prepare_rename, None),
    (types.TEXT_DOCUMENT_RENAME, _rename, None),
    (types.TEXT_DOCUMENT_FORMATTING, _format, None),
)
