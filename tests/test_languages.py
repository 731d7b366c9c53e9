"""Choosing a language, Korean's particles, and what no language may change."""

import argparse
import io
import json
import os
import re
import subprocess
import sys
import unicodedata
from gettext import GNUTranslations
from pathlib import Path

import pytest
from babel.messages.mofile import write_mo

import tickfold
from tests.support import GAMES, ROOT, SHARK
from tickfold import locale
from tickfold.cli import check
from tickfold.cli.check_tasks import Chooser, opened_pool
from tickfold.games.registry import listings
from tickfold.locale.particles import fill
from tickfold.viewer.scenes import Numbering, SceneReader, TickRange, Unlogged
from tickfold.viewer.terminal import display_width
from tools import translate

HANGUL = re.compile("[가-힣]")
SHARKS = ROOT / "examples" / "shark.in"
TRANSLATIONS = sorted({*locale.available()} - {locale.ENGLISH})
PARTICLES = [
    ("{x}은(는)", {0: "은", 1: "은", 2: "는", 9: "는", 10: "은", 2000: "은", 10**12: "는"}),
    ("{x}(으)로", {1: "로", 3: "으로", 4: "로", 17: "로", -8: "로", 100: "으로", 0.6: "으로"}),
    ("{x}을(를)", {"(2, 3)": "을", "(3, 2)": "를", "a[1][6]": "을", "'7'": "을", "": "를"}),
    ("{x}이(가)", {"N": "이", "행 r": "이", "L": "이", "K": "가", "`map`": "이", "`board`": "가"}),
    ("{x}(으)로", {"위쪽": "으로", "오른쪽 위": "로", "파이어볼": "로", "R": "로", "m": "으로"}),
    ("{x}과(와)", {"뱀": "과", "상어": "와", "은(는)": "과"}),
    ("{x}(으)로", {"값은 '*'": "로", "하는데 '#'": "으로", "하는데 '.'": "으로", "값은 '@'": "로"}),
    ("{x}이(가)", {"값은 '*'": "이", "하는데 '*'": "이"}),
    ("{x}(이)라", {3: "이라", 5: "라"}),
    ("{x}이어(여)야", {1: "이어야", 2: "여야"}),
]


@pytest.fixture
def environment(monkeypatch):
    for name in locale.VARIABLE, "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    return lambda variables: [monkeypatch.setenv(*pair) for pair in variables.items()]


def python(*words):
    return subprocess.run([sys.executable, *map(str, words)], capture_output=True)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "ko_KR.eucKR"}, "ko"),
        ({"LANG": "en_US", "LANGUAGE": "fr:ko:en"}, "ko"),
        ({"LANG": "ko_KR", "LANGUAGE": "en:ko"}, "en"),
        ({"LANG": "ko_KR", "TICKFOLD_LANG": "en"}, "en"),
        ({"LANG": "ko_KR", "TICKFOLD_LANG": "kr"}, "ko"),
        ({"LANG": "C", "TICKFOLD_LANG": "KO-kr"}, "ko"),
    ],
)
def test_the_default_language(environment, variables, language):
    environment(variables)
    assert locale.preferred() == language


def test_the_api_follows_the_default(environment):
    environment({"LANG": "ko_KR.UTF-8", "PYTHONIOENCODING": "utf-8"})
    ran = python("-c", "import tickfold; tickfold.load_game('shark').parse('1 1 1')")
    assert "1번째 줄: 격자의 크기 N이 1입니다" in ran.stderr.decode()


@pytest.mark.parametrize("command", ["games", "check", "solve", "view", "gen", "replay"])
def test_the_help_is_korean_and_keeps_its_width(cli, command):
    ran = cli(command, "--help", "--lang", "ko")
    assert ran.out.startswith(f"사용법: tickfold {command} ") and "옵션:" in ran.out
    assert max(map(display_width, ran.out.splitlines())) <= 89
    assert cli("--lang=ko", command, "-h") == ran
    assert cli(command, "-h").out.startswith("usage: ")


def test_argparses_complaints_are_korean(cli):
    lines = cli("solve", "--lang", "ko").err.splitlines()
    assert lines[0].startswith("사용법: tickfold solve [-h]")
    assert lines[-1] == "tickfold solve: 오류: 다음 인자가 필요합니다: GAME"


def test_an_unknown_language(cli, monkeypatch):
    expected = "is 'java'; expected a language for messages, one of en, ko\n"
    assert cli("games", "--lang", "java") == (2, "", f"tickfold: --lang {expected}")
    monkeypatch.setenv(locale.VARIABLE, "java")
    ran = cli("games")
    assert (ran.status, ran.err) == (0, f"tickfold: warning: TICKFOLD_LANG {expected}")


def test_a_bots_own_flag_is_not_the_testers(cli):
    assert "command not found" in cli("tester", "no-such-bot", "--lang", "ko").err


@pytest.mark.parametrize(("template", "endings"), PARTICLES)
def test_a_particle_follows_the_last_sound(template, endings):
    assert [fill(template, {"x": x}) for x in endings] == [f"{x}{e}" for x, e in endings.items()]


def test_particles_follow_a_cell_into_the_programs_own_numbering():
    start = SHARK.generate(0)
    reader = SceneReader(Unlogged(SHARK, start, []), TickRange(), Numbering(0))
    text = reader.renumbered("(3, 1)로 (1, 3)으로 (2, 2)가 (4, 3)과 (4, 3)이고")
    assert text == "(2, 0)으로 (0, 2)로 (1, 1)이 (3, 2)와 (3, 2)이고"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_compiled_catalogue_is_not_stale(language):
    write_mo(fresh := io.BytesIO(), translate.read(language))
    compiled = translate.path_of(language).with_suffix(".mo").read_bytes()
    one, other = (
        GNUTranslations(io.BytesIO(data))._catalog for data in (fresh.getvalue(), compiled)
    )
    assert one | {"": ""} == other | {"": ""}, "run `python -m tools.translate`"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_inputs_answers_and_logs_are_the_same_in_korean(cli, tmp_path, game):
    def results(language):
        text = cli("gen", game.name, "--seed", 3, *least, "--lang", language).out
        log = tmp_path / f"{language}.jsonl"
        ran = cli("solve", game.name, *player, "--log", log, "--lang", language, stdin=text)
        return text, ran, log.read_bytes(), cli("replay", log, "--lang", language)

    sides = [size for size in game.sizes if size.name in ("side", "height", "width")]
    least = [word for size in sides for word in (f"--{size.name}", min(size.low + 2, size.high))]
    # The log of a program that fails says how it ended.
    player = ["-c", f'"{sys.executable}" -c "exit(3)"'] if game.play else []
    english = results("en")
    assert english[0] and results("ko") == english


@pytest.mark.slow
@pytest.mark.usefixtures("brief_search")
def test_only_the_sentences_of_the_json_change(cli, tmp_path):
    (program := tmp_path / "a.py").write_text("print(1 // 0)")
    (case := tmp_path / "a.in").write_text("3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n")
    words = "check", "vacuum", program, "--input", case, "--no-fix", "--json", "--lang"
    english, korean = cli(*words, "en"), cli(*words, "ko")
    assert english.status == korean.status == 1
    english, korean = json.loads(english.out), json.loads(korean.out)
    assert all(map(HANGUL.search, korean.pop("hints"))) and english.pop("hints")
    assert english == korean and english["stops_at"] == 1


def test_a_folders_table_is_korean_and_aligned(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"3190 뱀.py": "print(", "3190.py": "print(0)"}.items():
        (tmp_path / name).write_text(text)
    heading, *rows = cli("check", "3190", ".", "--lang", "ko").out.splitlines()[:3]
    assert "CE 컴파일 에러" in rows[0] and "WA 틀렸습니다" in rows[1]
    columns = {display_width(row.partition("tickfold check")[0]) for row in rows}
    assert columns == {display_width(heading.partition("이유")[0])}


@pytest.mark.parametrize(
    ("own", "used"), [("cp949", "cp949"), ("cp1252", "utf-8"), ("utf-8", "utf-8")]
)
def test_korean_is_written_as_the_streams_reader_expects(environment, own, used):
    environment({"PYTHONIOENCODING": own})
    ran = python("-m", "tickfold", "games", "--lang", "ko")
    assert "낚시왕" in ran.stdout.decode(used)


def test_json_is_utf_8_whatever_the_stream(environment, tmp_path):
    environment({"PYTHONIOENCODING": "cp949"})
    (tmp_path / "가.txt").touch()
    ran = python("-m", "tickfold", "check", tmp_path, "--json", "--lang", "ko")
    assert json.loads(ran.stdout)["passed_over"][0]["path"].endswith(f"{os.sep}가.txt")
    assert "파일이 없습니다" in ran.stderr.decode("cp949")


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_a_picture_is_english_but_its_errors_are_not(cli, tmp_path, suffix):
    paths = {language: tmp_path / f"{language}{suffix}" for language in ("ko", "en")}
    for language, path in paths.items():
        assert cli("view", "shark", SHARKS, "-o", path, "--lang", language).status == 0
    assert paths["ko"].read_bytes() == paths["en"].read_bytes()
    assert "틱 9999가 없습니다" in cli("view", SHARKS, "-o", path, "--tick", 9999, "--lang=ko").err


def test_nothing_stays_in_the_language_that_it_was_first_made_in(cli):
    korean = cli("games", "shark", "--mistakes", "--lang", "ko").out
    assert "방향 번호 1 2 3 4를" in korean
    assert cli("games", "shark", "--mistakes").out.isascii()


def test_a_game_answers_to_its_titles_which_are_listed(cli):
    tables = [cli("games", "--lang", language).out for language in ("en", "ko")]
    for name, listing in listings().items():
        for title in (listing[key] for key in ("korean", "codetree", "slug") if key in listing):
            for form in title, title.replace(" ", ""), unicodedata.normalize("NFD", title):
                assert tickfold.load_game(form).name == name
    for table in tables:
        rows = zip(table.splitlines()[1:], listings().values(), strict=False)
        starts = {
            display_width(row.removesuffix(one["codetree"]))
            for row, one in rows
            if "codetree" in one
        }
        assert len(starts) == 1 and "낚시왕" in table
    for before in "solve", "--lang ko solve", "solve --lang=ko", "solve --max-ticks 1000":
        assert cli(*before.split(), "어른", "상어", SHARKS) == cli("solve", "shark", SHARKS)


@pytest.mark.parametrize(
    ("name", "file", "tried"),
    [
        (None, "odd-monopoly.py", False),
        ("승자독식모노폴리", "a.py", False),
        ("어른 상어", "a.py", True),
    ],
)
def test_codetrees_own_rule_for_tick_1000_is_not_held_against_it(name, file, tried):
    check.configure(parser := argparse.ArgumentParser())
    chooser = Chooser(name, args := parser.parse_args([file]))
    with opened_pool(SHARK, args, 1, 1, None, chooser.is_for_codetree(Path(file))) as pool:
        answers = {case.answer for case in pool.suite}
    assert ("1000" in answers) == tried and {"999", "-1"} < answers
