"""What the checker knows of Adult Shark. The .in files are its suite of edge cases."""
