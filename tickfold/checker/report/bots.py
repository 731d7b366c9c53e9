"""The report on a player's program: its scores, or its first fault and the board around that."""

from collections.abc import Sequence

from tickfold.checker.report.as_json import FirstWrong, failure_record, pass_record
from tickfold.checker.report.boards import board_around
from tickfold.checker.report.layout import prose
from tickfold.checker.search.bots import Played
from tickfold.core.errors import count_of
from tickfold.kit.players import play_of
from tickfold.replay.run import last_world
from tickfold.viewer.terminal import draw_legend, printable

_SPAN = 9


def games_as_text(games: Sequence[Played]) -> str:
    last, play = games[-1], play_of(games[-1].case.game)
    if not (fault := last.fault):
        lines = [f"AC: {count_of(len(games), 'legal game')}."]
        lines += [f"{_name(game)}: score {play.score(game.final)}" for game in games]
        if play.seconds and (most := max(game.seconds for game in games)) > play.seconds:
            lines.append(f"The slowest took {most:.1f} s; the contest allows {play.seconds:g} s.")
        return "\n".join(map(prose, lines))
    turn, frame = (
        last.final.time,
        last.case.game.frame(last_world(last.case.start, last.ticks[:-1])),
    )
    board = board_around(frame, fault.cell, _SPAN if fault.cell else max(frame.height, frame.width))
    parts = [
        prose(f"{fault.verdict} on {_name(last)}. Turn {turn}: {fault.reason}."),
        f"At the start of turn {turn}:\n{board}\n{draw_legend(frame)}",
    ]
    if fault.verdict == "RE" and last.stderr:
        parts.append("\n".join(map(printable, ["Its stderr ends:", *last.stderr.split("\n")])))
    return "\n\n".join(parts)


def games_as_json(games: Sequence[Played]) -> str:
    """A bot has no one right output."""
    if not (fault := (last := games[-1]).fault):
        return pass_record()
    turn, lines = last.final.time, play_of(last.case.game).transcript(last.final)
    hints, first_wrong = [f"{fault.in_turn(turn)}."], FirstWrong(turn, cell=fault.cell)
    return failure_record(fault.verdict, last.case.text, None, lines, hints, (), first_wrong)


def _name(played: Played) -> str:
    kind, label = played.case.origin
    return f"seed {label}" if kind == "seed" else label
