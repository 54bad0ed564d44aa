"""The order and names of files, of statements and of `--with` never change a game."""

import random

import pytest

from support import island, lined, played, run

STATEMENTS = {
    "": [
        "choices sky: fair, rain",
        "state weather: sky = fair",
        "state score(s: side) = 0",
        "let prize(u: unit) = u.strength",
        "let front: hexes = [0304]",
        "procedure set_up { set last_turn = today + 5 }",
        "procedure forecast { draw w from sky; set weather = w }",
        "procedure orders { for s in sides { as s { must once march } } }",
        "sequence turn { forecast; orders }",
        "action march(u in units where u.side == player, h in front) {"
        ' set u.hex = h; add u.prize to player.score; say "{player.score}" }',
        'trigger tired after march(u) { say "{u} is tired" }',
        'trigger dusty after march { say "dust" }',
        'trigger rich(s in sides) "Rich" once when s.score > 9 { }',
        'victory ahead "Ahead" at end for Blue when Blue.score > 0',
    ],
    "variant A": [
        "extend choices sky: snow",
        "modify double: prize times 2",
        "modify wide: front plus neighbours(0505)",
        'procedure taxes { say "taxes" }',
        'procedure census { say "census" }',
        "insert taxes after forecast in turn",
        "insert census after forecast in turn",
        "action rest beside march { }",
        'trigger cheer "Cheers" when weather == rain { after 1 turn { say "echo" } }',
    ],
    "variant B": [
        "extend choices sky: fog",
        "modify bonus: prize plus 1",
        "modify north: front plus [0301, 0201]",
        'procedure spies { say "spies" }',
        "insert spies after forecast in turn",
        "action dig beside march { roll x = d6 }",
        'forbid mud: march(u) "Mud" when weather == rain and u.type == armor',
        'trigger boo "Boos" when weather == rain { after 1 turn { say "hiss" } }',
        'victory level "Level" at end for Red when Red.score > 0',
    ],
    "variant C": [
        "modify cap: prize at most 9",
        "remove step forecast in turn",
        "insert forecast last in turn",
        'trigger banners before march { say "banners" }',
    ],
    "with A, B": [
        "except tracks: mud(u) when u.hex in front",
        'trigger both "Both" after rest { }',
    ],
}


def outcome(folder, seed):
    """Scatters the statements over files with random names, and builds and plays the game."""
    chance = random.Random(seed)
    pieces = [f"variant {name} {{ }}" for name in "ABC"]
    for heading, statements in STATEMENTS.items():
        opening = heading.replace("variant", "with")
        pieces += [f"{opening} {{; {each}; }}" if opening else each for each in statements]
    chance.shuffle(pieces)
    files = {f"f{chance.random():.6f}_rules": lined(";".join(pieces[n::4])) for n in range(4)}
    island(folder, **files)
    adopted = chance.sample("ABC", 3)
    built = run("build", folder, "--with", ",".join(adopted))
    assert built.exit_code == 0, built.output
    return built.stdout, [played(folder, adopted, game) for game in range(2)]


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return outcome(tmp_path_factory.mktemp("first"), 0)


def test_every_variant_takes_part(first):
    log = {line for game in first[1] for line in game}
    assert log >= {"taxes", "census", "spies", "banners", "dust", "echo", "hiss", "Rich"}


@pytest.mark.parametrize("seed", range(1, 7))
def test_the_build_and_the_log_are_the_same(tmp_path, first, seed):
    assert outcome(tmp_path, seed) == first
