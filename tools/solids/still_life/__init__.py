"""Things as they are set down to be looked at: whole, detailed, and with their telling side to the viewer."""
