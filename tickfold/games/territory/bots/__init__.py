"""Territory bots. What they import needs only the standard library, so they can be bundled."""
