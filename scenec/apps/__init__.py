"""The programs: the command line, the live preview, the language server and the data-set generator."""
