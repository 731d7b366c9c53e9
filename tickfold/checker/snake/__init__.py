"""What the checker knows of Snake. The .in files are its suite of edge cases."""
