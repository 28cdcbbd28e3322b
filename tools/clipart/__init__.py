"""Builds the clip-art pack: Microsoft's Fluent Emoji, and people, things and backgrounds drawn to match."""
