"""`tickfold check`. pipeline.py takes a program through five rooms, which are the subpackages."""
