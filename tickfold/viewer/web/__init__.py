"""The web page: its HTML, style and scripts, and the data that they draw."""
