"""The class page and the marks."""
