"""The fourth room: slips in input and output, known mistakes, and which evidence stands."""
