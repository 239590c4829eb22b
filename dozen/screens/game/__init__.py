"""The board, and the review of a game."""
