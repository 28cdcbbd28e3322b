"""`scenec lsp`. The features work in offsets into a Source; only `document` and `server` know the protocol."""
