"""A lesson that a whole class does together, with its teacher looking on."""
