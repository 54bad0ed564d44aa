"""Pearl Harbor's secrets: games that differ only in a secret must look alike to Japan."""

import random
from functools import cache

import pytest
from click.testing import CliRunner

import hexside
from hexside.cli.main import hexside as command

from support import check, run

BOTH = "secret-base,secret-reaction"
SELECTIONS = ["", "secret-base", "secret-reaction", BOTH]
MADRAS, ADDU_ATOLL, COLOMBO = "0603", "0308", "0706"
PUBLIC_QUESTIONS = [
    "secret_site",
    "base_found",
    "approaches",
    "Britain.treasury",
    "h in hexes where h.has_base",
    "h in hexes where may_build(Britain, h)",
    "u in units where u.on_reaction",
    "u.hex for u in units",
]


@cache
def game(variants):
    return hexside.load("pearl-harbor", variants.split(",") if variants else [])


def passing_until(state, wanted):
    """Turns everything down until an option starts with these words. Also gives the answers."""
    answers = []
    while not any(each.startswith(wanted) for each in hexside.pending(state).options):
        answers.append("done")
        state = hexside.apply(state, "done")
    return state, answers


def opening(site=None, reacting=0):
    """The first turn, in which the UN acts only in secret; and the answers that play it."""
    state, answers = passing_until(game(BOTH).start("indian-ocean"), "build_secret_base")
    answers.append(f"build_secret_base {site}" if site else "done")
    state = hexside.apply(state, answers[-1])
    while not state.value("during(orders_phase)"):
        answers.append("done")
        state = hexside.apply(state, "done")
    for _ in range(reacting):
        answers.append(next(o for o in hexside.pending(state).options if COLOMBO in o))
        state = hexside.apply(state, answers[-1])
    return hexside.apply(state, "done"), [*answers, "done"]


def japans_view(state):
    step = hexside.pending(state)
    own = step if getattr(step, "who", "Japanese") == "Japanese" else step.who
    return own, state.log("Japanese"), [state.value(q, "Japanese") for q in PUBLIC_QUESTIONS]


def take(state, *answers):
    """Answers with the first option that has all the words of each."""
    for words in answers:
        offered = hexside.pending(state).options
        option = next(o for o in offered if set(words.split()) <= set(o.split()))
        state = hexside.apply(state, option)
    return state


def searched(site, total):
    """Seven factors search Madras in the second turn."""
    state, _ = passing_until(opening(site)[0], "move")
    state = take(state, "move bomber 0904", MADRAS, "move torpedo_bomber", MADRAS, "done")
    return take(passing_until(state, "search")[0], f"search {MADRAS}", str(total))


def play(*arguments, typed):
    result = CliRunner().invoke(command, ["play", *map(str, arguments)], input="\n".join(typed))
    assert result.exit_code == 0, result.output
    return result.output


def saved(folder, site, reacting):
    """A game as the UN mails it after the first turn."""
    folder.mkdir()
    typed = []
    state = game(BOTH).start("indian-ocean")
    seated = None
    for answer in opening(site, reacting)[1]:
        if (who := hexside.pending(state).who) != seated:
            typed.append("")  # The keyboard changes hands.
        typed.append(answer)
        state, seated = hexside.apply(state, answer), who
    play("pearl-harbor", "--with", BOTH, "--seed", 1, "--save", folder / "game.json", typed=typed)
    return folder


@pytest.fixture(scope="module")
def mailed(tmp_path_factory):
    root = tmp_path_factory.mktemp("mail")
    return saved(root / "secrets", ADDU_ATOLL, 2), saved(root / "bluff", None, 0)


def test_it_has_no_warnings():
    assert check("pearl-harbor", "--strict") == check("pearl-harbor", "--with", BOTH) == []


def test_its_examples_reach_every_rule():
    result = run("test", "pearl-harbor")
    assert result.exit_code == 0, result.output
    assert "No example reaches" not in result.output


def test_its_examples_pass_under_both_variants():
    result = run("test", "pearl-harbor", "--with", BOTH)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("variants", SELECTIONS)
def test_a_random_game_lasts_to_the_end_of_1943(variants):
    chance, state = random.Random(1), game(variants).start("indian-ocean")
    while not isinstance(step := hexside.pending(state), hexside.Result):
        weights = getattr(step, "probabilities", None)
        state = hexside.apply(state, chance.choices(step.options, weights)[0])
    assert state.value("today") == "winter 1943"
    ahead = state.value("Japanese.points > UN.points")
    assert step.winner == ("Japanese" if ahead else "UN")


def test_only_the_un_knows_its_secrets():
    state, _ = opening(ADDU_ATOLL, reacting=2)
    reacting = "count(u in units where u.on_reaction)"
    assert (state.value("secret_site", "UN"), state.value(reacting, "UN")) == (ADDU_ATOLL, 2)
    assert any(ADDU_ATOLL in line for line in state.log("UN"))
    for side in ("Japanese", None):
        assert (state.value("secret_site", side), state.value(reacting, side)) == (None, 0)
        assert not any(ADDU_ATOLL in line or "stand_by" in line for line in state.log(side))


@pytest.mark.parametrize("seed", range(3))
def test_whatever_japan_does_it_sees_the_same_until_it_finds_the_base(seed):
    """Japan plays its second turn at random, in three games at once."""
    chance = random.Random(seed)
    states = [opening(*secrets)[0] for secrets in [(None, 0), (MADRAS, 1), (ADDU_ATOLL, 2)]]
    while not any(state.value("base_found") for state in states):
        if states[0].value("player == UN and not during(reaction_phase)"):
            break
        assert japans_view(states[0]) == japans_view(states[1]) == japans_view(states[2])
        step = hexside.pending(states[0])
        is_reacting = states[0].value("during(reaction_phase)")
        answer = "done" if is_reacting else chance.choice(step.options)
        states = [hexside.apply(state, answer) for state in states]
    assert any(line.startswith("Japanese: move") for line in states[0].log("Japanese"))


def test_a_reaction_force_is_known_only_once_it_sails():
    def approached(reacting):
        state, _ = passing_until(opening(reacting=reacting)[0], "move")
        return take(state, "move cruiser", "0806", "done")

    assert japans_view(approached(2)) == japans_view(approached(0))
    assert japans_view(take(approached(2), "done")) == japans_view(take(approached(0), "done"))
    sailed = take(approached(2), "react", "0806", "done")
    assert sum(line.endswith("at 0806 has reacted") for line in sailed.log("Japanese")) == 1


def test_a_failed_search_tells_nothing():
    assert japans_view(searched(MADRAS, 8)) == japans_view(searched(ADDU_ATOLL, 8))


def test_a_search_of_the_wrong_hex_tells_only_that():
    state = searched(ADDU_ATOLL, 7)
    assert f"There is no secret base at {MADRAS}" in state.log("Japanese")
    assert japans_view(state) == japans_view(searched(None, 7))


def test_a_base_that_is_found_is_public_and_can_be_bombarded():
    state = searched(MADRAS, 7)
    assert f"The secret base is at {MADRAS}" in state.log("Japanese")
    assert state.value("Madras.has_base", "Japanese") is True
    assert f"bombard {MADRAS}" in hexside.pending(state).options


def test_play_shows_japan_the_same_screen_and_refusals(mailed, monkeypatch):
    prying = ["log", "units", "? secret_site", "? may_build(Britain, 0308)", "build_base Britain"]
    prying += ["done", "move #1", ADDU_ATOLL, "quit"]
    screens = []
    for folder in mailed:
        monkeypatch.chdir(folder)
        screens.append(play("game.json", "--as", "Japanese", "--save", "on.json", typed=prying))
    assert "summer 1942" in screens[0]
    assert screens[0] == screens[1]


def test_replay_shows_japan_the_same_game(mailed):
    secrets, bluff = (run("replay", each / "game.json", "--as", "Japanese") for each in mailed)
    assert "UN: a secret" in secrets.output
    assert secrets.output == bluff.output
    assert ADDU_ATOLL in run("replay", mailed[0] / "game.json", "--as", "UN").output
