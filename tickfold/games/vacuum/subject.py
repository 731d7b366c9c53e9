"""What the checker knows of Robot Vacuum, beyond its input and its state."""

from tickfold.core.rules.vacuum import World
from tickfold.kit.subject import Subject

SUBJECT = Subject[World](seconds=2, memory_mb=512)
