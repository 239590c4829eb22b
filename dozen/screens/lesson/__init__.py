"""A lesson, as a pair of pupils meets it."""
