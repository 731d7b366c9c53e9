"""What holds in every built-in game, whatever the input. A new game is tested once registered."""

import ast
import copy
import gzip
import os
import pickle
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from dataclasses import fields, make_dataclass, replace
from functools import cache
from itertools import chain, combinations, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tickfold
from tests.regenerate import FROZEN, freeze, frozen_log
from tests.simulator.strategies import INPUTS, damaged, declared_inputs, form_of
from tests.support import CASES, FIXTURES, GAMES, ROOT, history, input_of
from tickfold.checker.search.games import CasePool
from tickfold.core.fields import MOST, Int, value_of
from tickfold.core.text import place
from tickfold.games.inputs import parse_input
from tickfold.games.registry import built_in, listings
from tickfold.kit.common_looks import looks_of
from tickfold.kit.mistakes import Unpredictable, WouldCrash
from tickfold.viewer.terminal import draw_tick

PUZZLES = [game for game in GAMES if not game.play]
ANSWERS = [path for game in PUZZLES for path in sorted((CASES / game.name).glob("*.out"))]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
every_puzzle = pytest.mark.parametrize("game", PUZZLES, ids=lambda game: game.name)
pool_of = cache(CasePool)


def examples(in_ci):
    """A local run tries a fifth as many, but new ones each time."""
    return settings(max_examples=in_ci if "CI" in os.environ else in_ci // 5)


@cache
def inputs(game):
    """A strategy that owes nothing to the game's generator."""
    return INPUTS[game.name] if game.play else declared_inputs(form_of(game))


def short_game(game, data):
    start = game.parse(data.draw(inputs(game)))
    return start, list(islice(history(game, start), 25))


@cache
def long_start(game, ticks):
    starts = map(game.generate, range(100))
    return next(s for s in starts if len(list(islice(history(game, s), ticks))) == ticks)


def check_frozen_logs(game, folder, again):
    """The log of every version of the rules verifies, and today's is written byte for byte."""
    for version in range(1, game.rules_version + 1):
        path = frozen_log(game, version, folder)
        assert path.exists(), "freeze a log of the new version: python -m tests.regenerate"
        log = tickfold.Log(path, lambda name: game)
        ticks = list(tickfold.verified(log))
        assert ticks and not log.cut_short
    tickfold.write_log(again, game, log.start, ticks)
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        assert again.read_bytes() == file.read()


@every_game
def test_frozen_logs_verify_and_the_latest_is_written_again_byte_for_byte(game, tmp_path):
    check_frozen_logs(game, FROZEN, tmp_path / "again.jsonl")


@every_game
def test_the_documented_way_to_change_a_games_events(game, tmp_path):
    """Every event gains a field, which the upgrade gives to those of older logs."""
    added = [("note", str)]
    kinds = {k: make_dataclass(k.__name__, added, bases=(k,), frozen=True) for k in game.events}

    def noted(events):
        return [kinds[type(e)](*(getattr(e, f.name) for f in fields(e)), "new") for e in events]

    def plain(events):
        olds = [(type(e).__base__, e) for e in events]
        return [old(*(getattr(e, f.name) for f in fields(old))) for old, e in olds]

    changed = replace(
        game,
        events=tuple(kinds.values()),
        tick=lambda world: noted(game.tick(world)),
        reduce=lambda world, events: game.reduce(world, plain(events)),
        play=game.play and replace(game.play, act=lambda *args: noted(game.play.act(*args))),
        rules_version=game.rules_version + 1,
        upgrades={**game.upgrades, game.rules_version: lambda event: event | {"note": "new"}},
    )
    for path in FROZEN.glob(f"{game.name}.*"):
        shutil.copy(path, tmp_path)
    with pytest.raises(AssertionError, match="freeze a log"):
        check_frozen_logs(changed, tmp_path, tmp_path / "again")
    freeze(changed, tmp_path)
    check_frozen_logs(changed, tmp_path, tmp_path / "again")
    with pytest.raises(tickfold.LogError):
        check_frozen_logs(replace(changed, upgrades={}), tmp_path, tmp_path / "again")


@every_game
def test_its_rules_are_printed_and_their_examples_are_right(cli, game):
    name = built_in()[game.name] or game.name
    assert re.search(
        rf"^{game.name} +{built_in()[game.name] or ''} +\w", cli("games").out, re.MULTILINE
    )
    _, *examples = cli("games", name).out.split("\n## Example")
    assert len(examples) == (1 if game.play else 2)
    for example in examples:
        case, *_, answer = re.findall(r"```text\n(.*?)```", example, re.DOTALL)
        ran = cli("solve", name, *["--bot", "idle"] * bool(game.play), stdin=case)
        assert (ran.err.removeprefix("Score = ") if game.play else ran.out) == answer


@every_puzzle
def test_the_korean_page_has_the_same_examples_and_fits_a_korean_console(cli, game):
    def figures(page):
        return re.findall(r"(?ms)^```text\n.*?^```|^    [^\n]*", page)

    english, korean = (cli("games", game.name, "--lang", lang).out for lang in ("en", "ko"))
    assert figures(korean) == figures(english)
    assert re.findall(r"(?m)^## 예제 (.*)", korean) == ["1", "2"]
    assert re.findall(r"(?m)^\d\. ", korean) == re.findall(r"(?m)^\d\. ", english)
    if number := built_in()[game.name]:
        assert korean.startswith(f"# {listings()[game.name]['korean']} (백준 {number})\n")
    assert max(map(len, korean.encode("cp949").splitlines())) <= 96  # A byte is a column.


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_answer_is_the_judges(cli, answer):
    assert cli("solve", answer.parent.name, stdin=input_of(answer)) == (0, answer.read_text(), "")


@pytest.mark.slow
@every_puzzle
def test_the_cases_that_are_not_in_the_repository(cli, shared_cases, game):
    samples = list(shared_cases.glob(f"samples/{game.name}/*.in"))
    ours = {path.stem for path in ANSWERS if path.parent.name == game.name}
    assert ours and (samples or any(shared_cases.glob(f"{game.name}/*.in")))
    for path in [
        *samples,
        *(p for p in shared_cases.glob(f"{game.name}/*.in") if p.stem not in ours),
    ]:
        assert cli("solve", game.name, path) == (0, path.with_suffix(".out").read_text(), "")


@every_game
@examples(50)
@given(data=st.data())
def test_a_tick_leaves_its_world_unchanged_and_moves_time_on_by_1(game, data):
    start, ticks = short_game(game, data)
    for world in [start, *(tick.world for tick in ticks)][:-1:5]:
        twin = pickle.loads(pickle.dumps(world))
        events = game.tick(world)
        assert game.reduce(world, events).time == world.time + 1
        assert world == twin and hash(world) == hash(twin)
        assert game.tick(world) == events == game.tick(twin)


@every_game
def test_a_copy_plays_on_identically(game):
    middle = list(islice(history(game, long_start(game, 6)), 3))[-1].world
    expected = list(history(game, middle))
    assert expected
    for twin in copy.deepcopy(middle), pickle.loads(pickle.dumps(middle)):
        assert list(history(game, twin)) == expected


@every_game
@examples(50)
@given(data=st.data())
def test_replay_equals_the_live_run(game, tmp_path, data):
    start, ticks = short_game(game, data)
    path = tmp_path / data.draw(st.sampled_from(["game.jsonl", "game.jsonl.gz"]))
    tickfold.write_log(path, game, start, ticks)
    log = tickfold.read_log(path)
    assert (log.start, list(log), list(tickfold.verified(log))) == (start, ticks, ticks)


@every_game
@examples(50)
@given(data=st.data())
def test_parsing_undoes_printing(game, data):
    text = data.draw(inputs(game))
    assert game.unparse(game.parse(text)) == text
    world = game.generate(data.draw(st.integers(0, 2**64 - 1)))
    assert game.parse(game.unparse(world)) == world


@every_game
@examples(150)
@given(data=st.data())
def test_damaged_input_is_refused_with_its_line_or_plays(game, data):
    text = data.draw(inputs(game))
    try:
        start = parse_input(game, data.draw(damaged(text.encode())), "case")
    except tickfold.InputError as error:
        assert str(error).startswith("case: line ")
    else:
        assert game.ending(start) or next(history(game, start)).world.time == 1


@every_game
@examples(150)
@given(data=st.data())
def test_damaged_logs_raise_only_our_errors(game, tmp_path, data):
    start = long_start(game, 4)
    path = tmp_path / data.draw(st.sampled_from(["a.jsonl", "b.jsonl", "c.jsonl.gz"]))
    whole = path.with_name(f"whole-{path.name}")
    if not whole.exists():
        tickfold.write_log(whole, game, start, islice(history(game, start), 8))
    path.write_bytes(data.draw(damaged(whole.read_bytes())))
    for reading in iter, tickfold.verified:
        with suppress(tickfold.LogError):
            log = tickfold.read_log(path)
            world = log.start
            for tick in reading(log):
                assert draw_tick(log.game, world, tick).startswith(f"Tick {world.time + 1} ")
                world = tick.world


@every_game
def test_all_that_is_on_the_board_has_a_look_and_is_drawn(cli, game, tmp_path):
    (path,) = FIXTURES.glob(f"format-1/{game.name}.jsonl*")
    frames = [game.frame(tick.world) for tick in tickfold.read_log(path)]
    assert {thing.kind for f in frames for thing in (*f.pieces, *f.marks)} <= looks_of(game).keys()
    for name in "a.html", "a.png", "a.svg":
        assert cli("view", path, "-o", tmp_path / name) == (0, "", "")


@every_game
def test_solving_and_generating_import_no_other_game_and_no_looks_or_mistakes(game):
    script = (
        "import sys; from tickfold.cli.main import main\n"
        f"main(['solve', {game.name!r}, '--seed', '1', *{['--bot', 'idle'] * bool(game.play)}])\n"
        f"main(['gen', {game.name!r}, '--seed', '1'])\n"
        "print(*sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    modules = [name for name in ran.stdout.splitlines()[-1].split() if name.startswith("tickfold.")]
    others = {other.name.replace("-", "_") for other in GAMES if other is not game}
    unwanted = {"looks", "mistakes", "sentences", "state", "subject", *others}
    assert unwanted.isdisjoint(".".join(modules).split("."))


@every_puzzle
def test_every_input_of_the_checker_is_within_the_limits_and_comes_smallest_first(game):
    pool = pool_of(game)
    assert len(pool.suite) == len(pool.subject.edge_cases()) > 10  # None was left out.
    measures = [(len(case.start.board), len(case.text.split())) for case in pool.suite]
    for (area, words), (later_area, later_words) in combinations(measures, 2):
        assert area <= later_area or words <= later_words
    assert not any(pool.subject.beyond_limits(game.generate(seed)) for seed in range(30))


@every_puzzle
@pytest.mark.slow
def test_every_catalogued_mistake_can_be_told_from_the_truth(game):
    pool = pool_of(game)

    def tells(mistake, case):
        try:
            return mistake.answer(game, case.start) != case.expected
        except (WouldCrash, Unpredictable) as doubt:
            return isinstance(doubt, WouldCrash)

    assert pool.subject.mistakes
    for mistake in pool.subject.mistakes:
        light = (case for case in pool.suite if len(case.text) < 2000)
        cases = chain(pool.small[:30], light, pool.small[30:])
        assert any(tells(mistake, case) for case in cases), f"{mistake.name}: {mistake.deed}"


RIVAL_READINGS = {
    "baby-shark": [
        f"{one}+{other}"
        for one, other in combinations(
            ["cell-before", "column-first", "first-found", "row-only"], 2
        )
    ],
    "dust": ["dust-not-removed+outlet-not-cleared", "overwrites-received-dust+spread-in-place"],
    "fireballs": ["all-odd-diagonal+parity-of-sum", "crowd-in-flight+lone-ball-bursts"],
    "fishing": ["eaten-swims-on+whole-column"],
    "rain": ["bars-old-cells+wet-cells-form"],
    "shark": ["never-ends+retreat-taken-for-collision", "never-expires+old-expiry-wipes"],
    "vacuum": ["counts-steps-back+flood-fill"],
}
"""Pairs that say contrary things of the step that they share."""


@every_puzzle
def test_two_mistakes_in_one_step_compose_unless_they_are_rival_readings(game):
    start, composing, rivals = long_start(game, 4), set(), set()
    for one, other in combinations(sorted(game.subject().mistakes, key=lambda m: m.name), 2):
        both = one + other
        if one.name == other.name or both.name in composing:
            continue
        if dict(one._swaps).keys() & dict(other._swaps).keys():
            try:
                both._made_in(game)
            except Unpredictable:
                rivals.add(both.name)
                continue
            composing.add(both.name)
            with suppress(Unpredictable, WouldCrash):
                assert isinstance(both.answer(game, start, 12), str)
    assert sorted(rivals - composing) == RIVAL_READINGS.get(game.name, [])


@every_puzzle
@examples(50)
@given(data=st.data())
def test_phases_divide_a_tick_and_only_the_last_moves_the_clock(game, data):
    world, ticks = short_game(game, data)
    for tick in ticks:
        _, events, worlds = zip(*game.phases(world, tick.events), strict=True)
        assert tuple(chain(*events)) == tick.events
        assert [w.time for w in worlds[:-1]] == [world.time] * (len(worlds) - 1)
        assert worlds[-1] == tick.world
        kinds = [{type(event) for event in phase} for phase in events]
        assert all(one.isdisjoint(other) for one, other in combinations(kinds, 2))
        world = tick.world


@every_game
def test_a_reducer_refuses_an_event_that_it_does_not_know(game):
    with pytest.raises((AssertionError, ValueError), match="object object"):
        game.reduce(game.generate(0), [object()])


def test_every_folder_is_a_game_and_has_its_row_in_the_docs():
    folders = {path.parent.name for path in ROOT.glob("tickfold/games/*/__init__.py")}
    assert folders == {game.name.replace("-", "_") for game in GAMES}
    rows, readme = [], (ROOT / "README.md").read_text("utf-8")
    for game in GAMES:
        number, title = built_in()[game.name], game.statement().partition(" (")[0].lstrip("# ")
        rules = f"[{title}](../tickfold/games/{game.name.replace('-', '_')}/rules.md)"
        flags = ", ".join(f"`--{size.name}`" for size in game.sizes)
        rows.append(f"| `{game.name}` | {number or ''} | {rules} | {flags} |".replace("  ", " "))
        assert f"`{game.name}`" in readme and (number or "") in readme
    assert re.findall(r"(?m)^\| `.*", (ROOT / "docs/games.md").read_text("utf-8")) == rows


@every_puzzle
def test_the_docs_give_its_wider_limits_and_what_is_followed(game):
    form, roomy = form_of(game), defaultdict(lambda: MOST)
    inner = (field for records in form.records for field in records.fields)
    declared = (*form.fields, *(rows.cell for rows in form.boards), *inner)
    wider = defaultdict(list)
    for field in (field for field in declared if isinstance(field, Int)):
        if (most := value_of(field.most, roomy)) != value_of(field.high, roomy):
            wider[most].append(field.symbol)
    limits = "; ".join(f"{', '.join(wider[most])}: {most:,}" for most in sorted(wider))
    followed = ", ".join(f.what + "\\*" * f.decisive for f in game.subject().followables)
    title = game.statement().partition(" (")[0].lstrip("# ")
    row = f"| {title} | {limits} | {followed} |".replace("  ", " ")
    assert row in (ROOT / "docs/games.md").read_text("utf-8").splitlines()


@every_puzzle
def test_every_shrinker_finds_a_smaller_valid_input(game):
    pool = pool_of(game)

    def shrinks(shrinker, case):
        for start in shrinker(case.start):
            with suppress(tickfold.InputError):
                if pool.subject.size(game.parse(game.unparse(start))) < case.size:
                    return True
        return False

    assert pool.subject.shrinkers
    for shrinker in pool.subject.shrinkers:
        assert any(shrinks(shrinker, case) for case in pool.small)


@every_puzzle
def test_every_deed_and_hint_is_a_whole_template_that_gettexts_tools_find(game):
    folder = ROOT / "tickfold" / "games" / game.name.replace("-", "_")
    paths = [*folder.glob("*.py"), *ROOT.glob("tickfold/kit/*.py")]
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    marked = [call.args[0] for call in calls if getattr(call.func, "id", "") in ("N_", "gettext")]
    templates = [re.escape(text.value) for text in marked if isinstance(text, ast.Constant)]
    word = r"(?:\\d|(?:up|down|left|right|top|bottom|or),?)"
    fitting = re.sub(r"\\{\w+\\}", f"{word}(?: {word})*", "|".join(templates))
    deeds = {mistake.deed for mistake in game.subject().mistakes}
    hints = {look.hint for look in game.looks().values() if look.hint}
    assert [text for text in deeds | hints if not re.fullmatch(fitting, text)] == []


@every_game
def test_a_sentence_remembers_just_the_cells_that_it_names(game):
    (path,) = FIXTURES.glob(f"format-1/{game.name}.jsonl*")
    log = tickfold.read_log(path)
    world, origin = log.start, game.frame(log.start).origin
    for tick in log:
        for caption in game.narrate(world, tick.events, tick.world):
            cells = {*getattr(caption.text, "cells", ()), caption.at} - {None}
            named = re.findall(r"\(\d+, \d+\)", caption.text)
            assert {place(cell, origin) for cell in cells} == set(named), caption.text
        world = tick.world
