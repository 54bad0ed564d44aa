"""Opening a ruleset again redoes only what an edit touched, and gives what a fresh start gives."""

import random

from hexside.dsl.compiler import Project
from hexside.dsl.memo import Memo
from hexside.dsl.render import as_json

from support import island

RULES = "let a = 1\nlet b = a + 1\nlet c = count(Westria)\n"


def work_after(folder, edited):
    memo = Memo()
    Project(str(island(folder, RULES)), memo).check_each()
    memo.computed.clear()
    assert Project(str(island(folder, edited)), memo).check_each() == []
    return memo.computed


def test_moving_statements_parses_and_types_nothing(tmp_path):
    work = work_after(tmp_path, "# A remark.\n\n" + RULES)
    assert (work["parse"], work["type"], work["lower_board"]) == (0, 0, 0)


def test_a_new_value_retypes_only_its_own_definition(tmp_path):
    work = work_after(tmp_path, RULES.replace("a = 1", "a = 2"))
    assert (work["parse"], work["type"]) == (1, 1)


def test_a_new_type_retypes_those_that_use_it(tmp_path):
    assert work_after(tmp_path, RULES.replace("a = 1", "a = fall 1940"))["type"] == 2


def test_any_series_of_edits_ends_where_a_fresh_start_does(tmp_path):
    lines = [
        *("let a = 1", "let a = Athens", "let b = a + 1", "let c = distance(a, Salonika)"),
        *("city Athens: 0303", "city Athens: 0101", "port: Athens", "terrain sea: 0302", ""),
        *("variant W { terrain swamp: 1 S Athens }", "variant X { replace let a = true }"),
    ]
    chance, memo = random.Random(3), Memo()
    for _ in range(40):
        folder = str(island(tmp_path, "\n".join(chance.sample(lines, 5))))
        again, fresh = Project(folder, memo).check_each(), Project(folder).check_each()
        assert [*map(as_json, again)] == [*map(as_json, fresh)]
