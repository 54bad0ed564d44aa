"""The terminal as a game table: asks people for their moves, and makes the others."""

import random
import shutil
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path

import click

from hexside.dsl.diagnostics import CompileError
from hexside.dsl.query import Query
from hexside.engine.pending import Chance, Decision
from hexside.engine.run.views import has_secrets, view
from hexside.play import typing_in
from hexside.play.bots import random_option
from hexside.play.game import Game, reporting_faults
from hexside.play.saves import Save, to_bytes

from . import console, output
from .chronicle import Chronicle, print_position, waiting_for

_RECAP, _MOST_LISTED = 12, 120
HELP = """\
Type an option's number, or enough of its words. If it is not allowed, you are told why.
  units      where everything is
  map FILE   draw the position as .svg, .png or .pdf
  ? EXPR     work out an expression, as in `? count(units)`
  log        all that has happened
  options    list them all
  undo       take back the last decision
  quit       stop; the game is saved after every move"""


@dataclass
class Table:
    game: Game
    save: Save
    path: Path
    people: list[str]
    bots: list[str]
    chronicle: Chronicle = field(default_factory=Chronicle)
    _seated: str | None = None
    _is_stuck: bool = False
    """Whether the next move is no person's, and a rule fails on it."""
    _answered: set[Game] = field(default_factory=set)

    def play(self) -> None:
        """Until the game ends, somebody quits, or it is the turn of a side that is not here."""
        self.chronicle.catch_up(self.game.state, self._reader(), _RECAP)
        try:
            while self._make_automatic_moves() and self._ask():
                pass
        except click.Abort:
            click.echo()
        finally:
            self._keep()
            self.chronicle.catch_up(self.game.state, self._reader())
            console.say(f"\n{waiting_for(self.game.state)} It is saved in {self.path}.")
        if self._is_stuck:
            raise click.exceptions.Exit(console.FAILED)

    def _make_automatic_moves(self) -> bool:
        """Whether a person here must then answer."""
        seed, self._is_stuck = self.save.seed, False
        chance = random.Random(None if seed is None else f"{seed} {len(self.game.moves())}")
        try:
            while (option := self._automatic_option(chance)) is not None:
                self.game = self.game.after(option)
        except CompileError as error:
            self.chronicle.catch_up(self.game.state, self._reader())
            console.show(error.diagnostics, err=True)
            self._is_stuck = True
            return bool(self.people)
        return bool(self.game.options) and self._whose_move() in (*self.people, None)

    def _whose_move(self) -> str | None:
        """A secret roll is its side's own affair."""
        return self.game.decider or self.game.state.secret

    def _automatic_option(self, chance: random.Random) -> str | None:
        game, question = self.game, self.game.state.pending
        if isinstance(question, Chance) and self.save.seed is not None:
            return game.seeded_roll(self.save.seed)
        if not game.options or self._whose_move() not in self.bots:
            return None
        if isinstance(question, Chance):
            return chance.choices([*game.options], question.probabilities)[0]
        return random_option(game, chance)

    def _keep(self) -> None:
        output.write(self.path, to_bytes(replace(self.save, moves=tuple(self.game.moves()))))

    def _reader(self) -> str | None:
        """Whose secrets the screen may show."""
        return self.people[0] if len(self.people) == 1 else self._seated

    def _change_seats(self) -> None:
        if len(self.people) < 2 or not has_secrets(self.game.state.ruleset):
            return
        side = self._whose_move() or self._seated or self.people[0]
        if side != self._seated:
            self.chronicle.catch_up(self.game.state, self._reader())
            _typed(f"\nGive the keyboard to {side}, and press Enter. ")
            click.clear()
            if sys.stdout.isatty():
                sys.stdout.write("\033[3J")  # What has scrolled off the screen, too.
            self._seated = side

    def _ask(self) -> bool:
        """Whether to play on."""
        self._keep()
        self._change_seats()
        game = self.game
        self.chronicle.catch_up(game.state, self._reader())
        self.chronicle.head(game.state, game.state.today, game.state.phase)
        if self._is_stuck:
            console.say("The game cannot go on from here. Type `undo`, or `quit`.")
        else:
            self._print_question(_MOST_LISTED)
        while self.game is game:
            typed = _typed("> ")
            if typed.lower() in ("quit", "exit") and typed not in game.options:
                return False
            try:
                if (typed in game.options or not self._command(typed)) and not self._is_stuck:
                    self._move(typed)
            except CompileError as error:
                console.show(error.diagnostics, err=False)
            except click.ClickException as error:
                console.say(error.format_message())
        return True

    def _print_question(self, most: int | None) -> None:
        question, spellings = self.game.state.pending, list(self.game.options)
        assert isinstance(question, Chance | Decision)
        who = question.who if isinstance(question, Decision) else "Type the result"
        console.say(f"{who}: {question.prompt}", bold=True)
        self._print_options(
            spellings
            if most is None or len(spellings) <= most
            else spellings[: most - 1] + spellings[-1:]
        )
        if most and len(spellings) > most:
            console.say(f"  ... and {len(spellings) - most} more: type `options` for all.")

    def _print_options(self, spellings: list[str]) -> None:
        numbers = {spelling: n for n, spelling in enumerate(self.game.options, 1)}
        digits = len(str(len(numbers)))
        names = {
            each.hex: f" {name}" for name, each in self.game.state.ruleset.board.places.items()
        }
        is_numbered = typing_in.is_numbered(self.game)
        spellings = [
            f"{numbers[each]:{digits}}) " * is_numbered + each + names.get(each.split(" ")[-1], "")
            for each in spellings
        ]
        width = max(map(len, spellings)) + 3
        across = max(1, (min(shutil.get_terminal_size().columns, 100) - 2) // width)
        for start in range(0, len(spellings), across):
            row = (each.ljust(width) for each in spellings[start : start + across])
            console.say(f"  {''.join(row)}".rstrip())

    def _move(self, typed: str) -> None:
        match typing_in.options_meant(self.game, typed):
            case [only]:
                self._answered.add(self.game)
                self.game = self.game.after(only)
            case []:
                unknown = ["That is not one of the options. Type `help` for help."]
                for line in typing_in.objection(self.game, typed) or unknown:
                    console.say(line)
            case several:
                console.say("That could be:")
                self._print_options(several)

    def _command(self, typed: str) -> bool:
        """Whether it was one."""
        word, _, rest = typed.replace("?", "? ", typed.startswith("?")).partition(" ")
        with reporting_faults(self.game.rules):
            seen = view(self.game.state, self._reader() or self.game.decider)
        match word.lower(), rest.strip():
            case (("help" | "?" | ""), ""):
                click.echo(HELP)
            case "?", expression:
                query = Query(self.game.rules, [expression], "<expression>")
                for line in query.answer(query.expression(0), seen, explain=False):
                    console.say(line)
            case "units", "":
                print_position(seen)
            case "log", "":
                Chronicle().catch_up(self.game.state, self._reader())
            case "options", "":
                self._print_question(None)
            case "undo", "":
                self._undo()
            case "map", name:
                from .mapping import draw_position  # Drawing takes long to import.

                draw_position(seen, Path(name or "position.svg"))
            case _:
                return False
        return True

    def _undo(self) -> None:
        """Goes back to the last thing that a person here typed, past rolls and bots' moves."""
        everybody_is_here = {*self.people, *self.bots} >= self.game.state.ruleset.sides.keys()

        def is_theirs(game: Game) -> bool:
            was_typed = game in self._answered or (
                self.save.seed is None and everybody_is_here and game.state.secret not in self.bots
            )
            return game.decider in self.people or (game.decider is None and was_typed)

        before = self.game.previous
        while before and not is_theirs(before) and before.decider in (*self.bots, None):
            before = before.previous
        if before is None or not is_theirs(before):
            console.say("There is no move of yours to take back.")
            return
        self.game = before
        self.chronicle.rewind(before.state)


def _typed(prompt: str) -> str:
    click.echo(prompt, nl=False)
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    except KeyboardInterrupt:
        line = ""
    if not line:
        raise click.Abort
    if not sys.stdin.isatty():
        console.say(line.strip())  # A transcript of piped moves should show them.
    return " ".join(line.split())
