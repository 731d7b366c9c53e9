"""The smallest bot."""

from tickfold.core.rules.territory.legality import WAIT
from tickfold.games.territory.bots.view import View


class Idle:
    """Everybody waits."""

    def act(self, view: View) -> str:
        return WAIT * len(view.humans)
