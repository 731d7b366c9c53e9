"""`hunter`, the strongest Territory bot. Start reading at `bot.py`."""
