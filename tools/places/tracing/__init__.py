"""A small ray tracer, compiled by Numba, that casts its rays through Embree."""
