"""The calendar's round, the agenda of delayed effects, and the end of the game."""

from ..pending import Result
from ..primitives import effects
from ..rules import TURN
from ..state import Appointment, State
from .triggers import end_game, find_victory, settle


def push_step(state: State, name: str) -> None:
    state.push(settle)
    state.push(effects.leave_step)
    state.push(state.program.routine(name))
    state.push(effects.enter_step, name)


def play_turn(state: State) -> None:
    state.push(_end_turn)
    state.push(settle)
    state.push(state.program.routine(TURN))
    state.push(dawn)


def dawn(state: State) -> None:
    """What happens as a date begins: triggers, and whatever has fallen due."""
    state.push(_keep_appointments)
    state.push(settle)


def _keep_appointments(state: State) -> None:
    if state.agenda and state.agenda[0].date <= state.today:
        due, state.agenda = state.agenda[0], state.agenda[1:]
        state.push(dawn)
        state.push(_act_for, due._replace(player=state.player, secret=state.secret))
        state.push(due.block, *due.values)
        _act_for(state, due)


def _act_for(state: State, appointment: Appointment) -> None:
    effects.set_player(state, appointment.player)
    state.secret = appointment.secret


def _end_turn(state: State) -> None:
    if state.last_turn is not None and state.today >= state.last_turn:
        end_game(state, find_victory(state, at_end=True) or Result(None, "Time has run out"))
    else:
        effects.set_today(state, state.today + 1)
        state.push(play_turn)
