"""Text in each encoding that learners' editors save."""

import pytest

from tickfold.core.text import decode

SOURCES = [
    "package {};\n\npublic class Main {{ public static void main(String[] args) {{}} }}\n",
    "# {}\nprint(int(input()))\n",
    "# coding: cp949\n# {}\n",
    "#include <cstdio>\n" * 400 + "int main() {{}} // {}\n",
]
KOREAN, JAPANESE = ["백준", "삼성", "상어가 냄새를 뿌린다"], ["盤面", "へび", "壁に当たったら終了"]


@pytest.mark.parametrize(("words", "code_page"), [(KOREAN, "cp949"), (JAPANESE, "cp932")])
def test_a_source_is_read_as_it_was_written(words, code_page):
    for text in (source.format(word) for source in SOURCES for word in words):
        for encoding in "utf-8", "utf-8-sig", "utf-16", code_page:
            assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("odd", ["\u200b", "\xa0", "\u3000", "é", "㍿", "🐕"])
def test_valid_utf_8_is_never_taken_for_anything_else(odd):
    for length in range(40):
        for text in "1 0\n"[: length % 5] * length + odd, odd + "1 " * length:
            assert decode(text.encode()) == text


def test_bytes_that_are_no_text_get_one_message(cli, tmp_path):
    (path := tmp_path / "case.in").write_bytes(b"3 2 2\n\x81\n")
    message = "line 2: this is not UTF-8, and the file is not UTF-16, CP949 or CP932 either"
    for command in ("solve", "shark"), ("view",), ("gen", "shark"):
        assert cli(*command, path) == (2, "", f"tickfold: {path}: {message}; save it as UTF-8\n")


def test_view_knows_an_input_whose_beginning_is_blank(cli, tmp_path):
    text = "\u200b" + "\n" * 300 + "3 4 2 0 2\n...#\n....\n....\n1 R\n3 L\n"
    (path := tmp_path / "case.in").write_text(text, encoding="utf-16")
    assert cli("view", path, "-o", tmp_path / "case.svg") == (0, "", "")
