"""The stage in metres: camera, geometry and relations."""
