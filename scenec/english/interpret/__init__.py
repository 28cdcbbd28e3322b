"""From phrases to a scene: what each one names, and the facts about it."""
