"""The rules: worlds, ticks, text formats and generators. No I/O and no clocks."""
