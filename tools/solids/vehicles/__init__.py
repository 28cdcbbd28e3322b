"""Things that roll, slide, float or fly. They travel toward +z."""
