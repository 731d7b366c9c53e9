"""What the checker knows of the trees, beyond their input's form."""

from typing import Any

from tickfold.kit.subject import Subject

SUBJECT = Subject[Any](outgrows_its_input=True)
