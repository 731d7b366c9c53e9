"""The smallest bot."""

from tickfold.bots.view import View
from tickfold.core.territory.legality import WAIT


class Idle:
    """Everybody waits."""

    def act(self, view: View) -> str:
        return WAIT * len(view.humans)
