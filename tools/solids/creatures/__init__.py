"""Animals that no rig fits. Each keeps one pose."""
