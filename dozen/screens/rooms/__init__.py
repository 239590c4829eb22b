"""What a live class and a live game have in common: a code, and those who joined by it."""
