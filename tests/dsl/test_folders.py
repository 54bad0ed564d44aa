"""Which files make up a ruleset, and what its manifest can say."""

import pytest

from support import build, check, codes, run, value, write

BROKEN = "this is no statement ("


@pytest.mark.parametrize(
    ("manifest", "expected"),
    [
        ("", ["missing-key", "missing-key"]),
        ("format: 2\nname: a\nnovelty: 1", ["newer-format"]),
        ("format: one\nname: a\nuses: map-key", ["bad-value"]),
        ("format: 1\nname: a\nuses: [mapkey, nothing]", ["missing-ruleset"] * 2),
        ("format: 1\nname: a\nextends: .", ["circular"]),
        ("format: 1\nname: a\nextends: ../nowhere", ["missing-ruleset"]),
        ("format: 1\nname: a\ninherits: third-reich", ["unknown-key"]),
        ("format: 1\nname: a\n---\nname: b", ["yaml-syntax"]),
    ],
)
def test_a_faulty_manifest_has_no_echoes(tmp_path, manifest, expected):
    write(tmp_path, "hexes: 0101\ncity A: 0101" if manifest else "")
    (tmp_path / "ruleset.yaml").write_text(manifest)
    assert codes(tmp_path) == expected


def test_a_misnamed_manifest_is_pointed_out(tmp_path):
    (tmp_path / "ruleset.yml").write_text("format: 1\nname: a")
    assert [d["hint"] for d in check(tmp_path)] == ["Rename `ruleset.yml` to `ruleset.yaml`."]


def test_a_rules_file_is_not_a_ruleset(tmp_path):
    (found,) = check(write(tmp_path) / "main.rules")
    assert "is a file" in found["message"]


def test_dot_files_and_inner_rulesets_do_not_belong(tmp_path):
    write(tmp_path)
    write(tmp_path / "inner", BROKEN)
    for name, text in {".a.rules": BROKEN, ".b/c.rules": BROKEN, "d/E.RULES": "let e = 4"}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert value(tmp_path, "e") == "4"


def test_a_file_that_is_nearly_read_gives_a_warning(tmp_path):
    write(tmp_path, more_yml="sides: {}")
    assert codes(tmp_path) == ["ignored-file"]
    assert run("check", tmp_path, "--strict").exit_code == 1


@pytest.mark.parametrize("name", ["main.rules", "ruleset.yaml", "sub"])
def test_links_out_of_the_folder_are_refused(tmp_path, name):
    game, other = write(tmp_path / "game"), write(tmp_path / "other", BROKEN)
    (other / "sub").mkdir()
    (game / name).unlink(missing_ok=True)
    (game / name).symlink_to(other / name)
    assert [(d["code"], d["file"]) for d in check(game)] == [("unreadable-file", str(game / name))]


def test_a_link_and_its_file_are_read_once(tmp_path):
    (write(tmp_path, "let a = 1") / "again.rules").symlink_to("main.rules")
    assert codes(tmp_path) == []


def test_extends_starts_from_where_the_folder_really_is(tmp_path):
    write(tmp_path / "games/base", "hexes: 0101\ncity Home: 0101")
    mine = write(tmp_path / "games/mine", manifest=r"extends: ..\base")
    (tmp_path / "shortcut").symlink_to(mine)
    assert build(tmp_path / "shortcut")["places"] == {"Home": "0101"}
