"""Many games at once, in NumPy arrays. docs/architecture.md explains how."""
