"""Many games at once: running, summarising and comparing them."""
