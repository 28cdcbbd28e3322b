"""Making solids from 3D models."""
