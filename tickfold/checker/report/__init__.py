"""The fifth room, and the only one that words findings: as text, as JSON, and as saved files."""
