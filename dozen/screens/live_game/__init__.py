"""A game that friends play from their own devices."""
