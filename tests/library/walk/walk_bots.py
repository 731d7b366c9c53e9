"""Bots for the walk, and its protocol. They need only the standard library."""


class Lost:
    def act(self, view):
        return "L"


class Seeker:
    def act(self, view):
        return "R" if view > 0 else "L"


def speak(bot, heard, out):
    for line in heard:
        print(bot.act(int(line)), file=out, flush=True)
