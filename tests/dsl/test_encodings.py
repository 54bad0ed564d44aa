"""Files read the same however an editor saved them."""

import codecs
import unicodedata

import pytest

from support import build, check, value, write

RULES = """\
hexes: 0101..0404
variant wet "Été" {
  terrain swamp: 1 S "Saint Étienne"
}
city "Saint Étienne": 0202
country Österreich: 0101..0104
state mobilisé = false
"""
DATA = """\
countries:
  Österreich:
    color: "#aabbcc"
tables:
  météo:
    title: "Pluie: été"
    rows_by: d6
    gives: number
    rows:
      1-3: -1
      4-6: 2
scenarios:
  one:
    date: turn 1
    control:
      Österreich: Saint Étienne
    state:
      mobilisé: yes
"""


def curly(text):
    parts = text.split('"')
    return "".join(f"“{part}”" if index % 2 else part for index, part in enumerate(parts))


SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace("  ", "\t").replace(": 0", ":\t0").encode(),
    "no-break spaces": lambda text: (
        text.replace("  ", "\xa0\xa0").replace(": 0", ":\xa00").encode()
    ),
    "utf-16 le": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16 be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 le unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16 be unmarked": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: curly(text).encode("cp1252"),
    "curly quotes": lambda text: curly(text).encode(),
    "minus signs": lambda text: text.replace("-1", "−1").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_the_way_of_saving_never_changes_the_build(tmp_path, how):
    plain = build(write(tmp_path, RULES, DATA), "--with", "wet")
    for path in tmp_path.iterdir():
        path.write_bytes(SAVED[how](path.read_text(encoding="utf-8")))
    assert build(tmp_path, "--with", "wet") == plain
    assert plain["places"] == {"Saint Étienne": "0202"}
    assert plain["tables"]["météo"]["rows"] == {"1-3": -1, "4-6": 2}


@pytest.mark.parametrize("how", SAVED)
def test_an_error_keeps_its_line_and_column(tmp_path, how):
    path = write(tmp_path) / "data.yaml"
    path.write_bytes(SAVED[how]('# é\nsides: {É: {assumed: "é", colr: "#fff"}}\n'))
    assert [(d["code"], d["line"], d["column"]) for d in check(tmp_path)] == [
        ("unknown-key", 2, 27)
    ]


@pytest.mark.parametrize(("rules", "data"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_composed_and_decomposed_accents_are_one_name(tmp_path, rules, data):
    write(tmp_path, unicodedata.normalize(rules, RULES), unicodedata.normalize(data, DATA))
    assert value(tmp_path, "météo[4]") == "2"
    assert value(tmp_path, "0202.controller == Österreich", "--scenario", "one") == "true"
    assert list(build(tmp_path)["scenarios"]["one"]["state"].values()) == [True]


@pytest.mark.parametrize("data", [b"PK\3\4\0\0\x08\x01", b"{\\rtf1 hexes}", b"\xff\xfeh\0e"])
@pytest.mark.parametrize("name", ["more.rules", "more.yaml"])
def test_a_file_that_is_not_text_is_one_error(tmp_path, name, data):
    (write(tmp_path) / name).write_bytes(data)
    assert [(d["code"], d["file"]) for d in check(tmp_path)] == [
        ("unreadable-file", str(tmp_path / name))
    ]
