"""Revised YAML reads back as wanted, keeps every comment, and leaves other lines alone."""

import copy
import json
import random
import re

import pytest
import yaml

from hexside.dsl.diagnostics import Report
from hexside.dsl.edit.entries.yaml_revising import revised
from hexside.dsl.edit.entries.yaml_writing import plain
from hexside.dsl.read.yaml_text import read_documents
from hexside.dsl.source import Source

WORDS = ["a", "armor 4-5", "NO", "0121", "2:1", "-2", "+1", "Łódź", "1½", "d’Azur", "it's"]
AWKWARD = [
    *["", "-", "- x", "#336699", "a: b", "a #b", "x:", "1, 2", "[x]", "{", "*a", "&a", "!a", "|"],
    *["null", "~", '"q"', "'q'", "“q”", 'a "b", “c”', "a\\b", "a\nb", "a\tb", "a\xa0b", "?", "---"],
    *["%a", "@a", "a  b", "\x85x\x00".strip(), "😀", "...", "a,", "‘a’"],
]


def revise(text, change, document=0):
    node = read_documents(Report(), Source("x", text))[document]
    data = plain(node)
    change(data)
    start, end, new = revised(node, data)
    return text[:start] + new + text[end:]


def random_data(rng, depth, words):
    form = rng.choice("sslm" if depth else "s")
    if form == "s":
        return rng.choice(words)
    values = [random_data(rng, depth - 1, words) for _ in range(rng.randrange(4))]
    return values if form == "l" else dict(zip(rng.sample(WORDS, 4), values, strict=False))


class Author:
    """Writes data in a style of its own, with numbered comments."""

    def __init__(self, rng, step):
        self.rng, self.step, self.comments = rng, step, 0

    def remark(self):
        self.comments += 1
        return f"  # note{self.comments}, [x]: y" if self.rng.random() < 0.3 else ""

    def word(self, text):
        return self.rng.choice([text, text, json.dumps(text), "'" + text.replace("'", "''") + "'"])

    def flow(self, data, margin):
        if isinstance(data, str):
            return self.word(data)
        if isinstance(data, list):
            ends, parts = "[]", [self.flow(each, margin) for each in data]
        else:
            ends = "{}"
            parts = [f"{self.word(k)}: {self.flow(v, margin)}" for k, v in data.items()]

        def gap(usual):
            return f"{self.remark()}\n{margin}{self.step}" if self.rng.random() < 0.2 else usual

        commas = ["," + gap(" ") for _ in parts[1:]] + [self.rng.choice(["", "", ","])]
        return ends[0] + gap("") + "".join(map(str.__add__, parts, commas)) + gap("") + ends[1]

    def block(self, data, margin):
        heads = [f"{self.word(k)}:" for k in data] if isinstance(data, dict) else ["-"] * len(data)
        lines = []
        for head, value in zip(
            heads, data.values() if isinstance(data, dict) else data, strict=True
        ):
            lines += [margin + note.strip() + "\n"] if (note := self.remark()) else []
            if isinstance(value, str) or not value or self.rng.random() < 0.4:
                lines.append(f"{margin}{head} {self.flow(value, margin)}{self.remark()}\n")
            elif head == "-" and self.step != "\t":
                lines.append(f"{margin}- {self.block(value, margin + '  ').lstrip()}")
            else:
                is_flush = head != "-" and isinstance(value, list) and self.rng.random() < 0.5
                inner = self.block(value, margin + self.step * (not is_flush))
                lines.append(f"{margin}{head}{self.remark()}\n{inner}")
        return "".join(lines)


def mutate(rng, data):
    keys = list(data) if isinstance(data, dict) else range(len(data))
    key, fresh = rng.choice(keys or [None]), random_data(rng, 2, WORDS + AWKWARD)
    verb = "add" if key is None else rng.choice(["add", "set", "drop", "enter", "enter", "enter"])
    if verb == "enter" and not isinstance(data[key], str):
        mutate(rng, data[key])
    elif verb == "drop":
        del data[key]
    elif verb != "add":
        data[key] = fresh
    elif isinstance(data, list):
        data.insert(rng.randint(0, len(data)), fresh)
    else:
        entries = list(data.items())
        entries.insert(rng.randint(0, len(data)), (rng.choice(WORDS + AWKWARD[1:]), fresh))
        data.clear()
        data.update(entries)


@pytest.mark.parametrize("step", ["  ", " ", "     ", "\t"])
def test_random_changes_read_back_as_wanted_and_keep_every_comment(step):
    for seed in range(60):
        rng = random.Random(seed)
        documents = [{k: random_data(rng, 3, WORDS) for k in "pqr"} for _ in range(2)]
        author, at = Author(rng, step), rng.randrange(2)
        text = "---\n".join(author.block(each, "") for each in documents)
        wanted = copy.deepcopy(documents)
        for _ in range(rng.randint(1, 5)):
            mutate(rng, wanted[at])
        wanted[at].setdefault("z", "z")

        node = read_documents(Report(), Source("x", text))[at]
        start, end, new = revised(node, wanted[at])
        result = text[:start] + new + text[end:]

        assert list(yaml.load_all(result.expandtabs(4), yaml.BaseLoader)) == wanted, seed
        assert list(map(plain, read_documents(Report(), Source("x", result)))) == wanted, seed
        assert re.findall(r"# note\d+", result) == re.findall(r"# note\d+", text), seed
        assert revise(text, lambda _: None, at) == text


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("a: 'x'  # why\nb: 1\n", lambda d: d.update(a="it's"), "a: 'it''s'  # why\nb: 1\n"),
        ("a: [1,   2,  3]\n", lambda d: d["a"].__setitem__(1, "9"), "a: [1,   9,  3]\n"),
        ("a: {x: 1}\n", lambda d: d["a"].update(y="#fff"), 'a: {x: 1, y: "#fff"}\n'),
        ("a: { x: 1, y: 2 }\n", lambda d: d["a"].pop("x"), "a: { y: 2 }\n"),
        ("a:\n\tx: 1", lambda d: d["a"].update(y={"z": []}), "a:\n\tx: 1\n\ty:\n\t\tz: []"),
        ("a:\n- x: 1\n  y: 2\n", lambda d: d["a"][0].pop("x"), "a:\n- y: 2\n"),
        ("a:\nb: 1\n", lambda d: d.update(a="2"), "a: 2\nb: 1\n"),
        ("a: |\n  x\n\nb: 1\n", lambda d: d.update(a="y"), "a: y\n\nb: 1\n"),
        ("a: 1 # old\nb: 2\n", lambda d: d.pop("a"), "# old\nb: 2\n"),
        ("a: [\n  x, # 1\n  y # 2\n]\n", lambda d: d["a"].append("z"),
         "a: [\n  x, # 1\n  y, # 2\n  z\n]\n"),
    ],
)  # fmt: skip
def test_a_change_follows_the_style_around_it(before, change, after):
    assert revise(before, change) == after
