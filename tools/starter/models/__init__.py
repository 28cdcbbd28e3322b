"""Renders the starter pack's cut-outs from 3D models. Needs Blender as a module (`pip install bpy`)."""
