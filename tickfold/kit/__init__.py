"""What games are built from: shapes and looks, mistakes, shrinking, and reading printed boards."""
