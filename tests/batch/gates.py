"""A bot that plays some games at once, and holds the others until a test lets it go on."""

from tests.judge.programs import bot_string, eventually, lines_in, start_tickfold
from tickfold import load_bot, play
from tickfold.games.territory import TERRITORY
from tickfold.replay.run import last_world


def first_pet(seed):
    """What a bot can know a seed by."""
    return TERRITORY.unparse(TERRITORY.generate(seed)).splitlines()[1]


def idle_scores(seeds):
    starts = {seed: TERRITORY.generate(seed) for seed in seeds}
    return {
        seed: int(TERRITORY.result(last_world(start, play(start, load_bot("idle")))))
        for seed, start in starts.items()
    }


class Gate:
    def __init__(self, folder, held):
        self._open, self._parents = folder / "open", folder / "parents"
        self.children, self.plays = folder / "children", folder / "plays"
        self.command = bot_string(
            folder / "gated.py",
            f"""
            print(pets[0], file=open({str(self.plays)!r}, "a"), flush=True)
            print("hello from", pets[0], file=sys.stderr)
            if pets[0] in {list(map(first_pet, held))} and not os.path.exists({str(self._open)!r}):
                start_children({str(self.children)!r})
                print(os.getppid(), file=open({str(self._parents)!r}, "a"), flush=True)
                while not os.path.exists({str(self._open)!r}):
                    time.sleep(0.01)
            wait(300)
            """,
        )

    def workers(self, how_many):
        """The ids of the processes whose games are held, once there are so many."""
        eventually(lambda: len(lines_in(self._parents)) >= how_many)
        return list(map(int, lines_in(self._parents)))

    def open(self):
        self._open.touch()

    def arguments(self, seeds):
        return ["--seeds", seeds, "-c", self.command, "--time-limit", "0"]

    def start_bench(self, out, seeds, *options):
        return start_tickfold("bench", "territory", "--out", out, *self.arguments(seeds), *options)
