"""The smallest changes to a file's text. They work on tokens, so whatever they do not change stays byte for byte."""
