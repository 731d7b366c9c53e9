"""Shows games: in the terminal, in a web page and as pictures."""
