"""The starter pack's backgrounds: `photos` paints the landscapes, `rendered` renders the rooms and streets."""
