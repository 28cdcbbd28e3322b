"""Everyday things to strew among a user's classes, so that a detector learns that not all that is pasted is one."""

DISTRACTORS = ("apple", "banana", "bottle", "cup", "hammer", "scissors", "shoe", "teddy bear", "vase", "toothbrush")
