"""Snake (paiza's A-rank level-up menu)."""
