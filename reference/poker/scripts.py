"""Holds a conversation with a program that can only be given all its lines in advance.

A game is played from a likely script. Each line is then checked against the prompt that took it.
At the first that does not fit, the script is corrected and the game is played again.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from conversation import MOST_LINES, Conversation, MenuKeys, Role, Typed
from deals import Plan
from game_record import Game, Output
from judge.checks.play import Table
from judge.model import Run

Script = tuple[str, ...]


class Attempt(NamedTuple):
    """One run of a script."""

    game: Game  # as far as the script fitted
    correction: Script | None


class ScriptPlayer:
    """Plays games with one set of menu keys, and remembers the scripts that fitted."""

    def __init__(self, table: Table, keys: MenuKeys, has_control_line: bool) -> None:
        self.keys = keys
        self._table = table
        self._has_control_line = has_control_line
        self._by_choices: dict[tuple[str, ...], Script] = {}
        # What a game without choices has before and after the line that ends the exchange.
        self._opening: Script = ()
        self._end: Script = ()
        self._closing: Script = ()

    def play(self, plans: Sequence[Plan]) -> list[Game]:
        """Return a game for each plan, in which every line fits its prompt."""
        scripts = {index: self._likely_script(plan) for index, plan in enumerate(plans)}
        games: dict[int, Game] = {}
        tried = set(scripts.items())
        for _ in range(MOST_LINES + 1):
            attempts = self._attempt([(plans[index], script) for index, script in scripts.items()])
            corrections = {}
            for index, attempt in zip(scripts, attempts, strict=True):
                games[index] = attempt.game
                if attempt.correction is None:
                    continue
                # With the same deal, a script that was tried would only go wrong again.
                if (index, attempt.correction) not in tried or not self._has_control_line:
                    corrections[index] = attempt.correction
            tried.update(corrections.items())
            scripts = corrections
            if not scripts:
                break
        for game in games.values():
            self._remember(game)
        return list(games.values())

    def stderr_of(self, plan: Plan, whole_game: bool) -> bytes:
        """Run a whole game, or up to its first question about cards, and return standard error."""
        script = self._likely_script(plan) if whole_game else self._opening
        return self._table.play([self._input(plan, script)], lambda _, run: run.stderr)[0]

    def _likely_script(self, plan: Plan) -> Script:
        if plan.choices in self._by_choices:
            return self._by_choices[plan.choices]
        if not self._end:
            return self._opening
        return (*self._opening, *plan.choices, *self._end, *self._closing)

    def _remember(self, game: Game) -> None:
        if not game.is_complete and game.plan.choices in self._by_choices:
            return
        lines = game.lines
        self._by_choices[game.plan.choices] = lines
        if game.plan.choices:
            return
        end = len(lines)
        if game.chosen:
            end = game.typed.index(game.chosen[0])
        self._opening, self._end, self._closing = lines[:end], lines[end:][:1], lines[end + 1 :]

    def _input(self, plan: Plan, script: Script) -> str:
        if self._has_control_line:
            script = (plan.control_line, *script)
        return "".join(f"{line}\n" for line in script)

    def _attempt(self, trials: Sequence[tuple[Plan, Script]]) -> list[Attempt]:
        inputs = [self._input(plan, script) for plan, script in trials]
        return self._table.play(inputs, lambda index, run: self._check(*trials[index], run))

    def _check(self, plan: Plan, script: Script, run: Run) -> Attempt:
        """Compare each line that the program took with what its prompt called for."""
        turns = run.turns[1:] if self._has_control_line else run.turns
        output = Output(plan, run, turns)
        conversation = Conversation(self.keys, plan.choices)
        typed: list[Typed] = []
        for index, screen in enumerate(output.screens()):
            reply = conversation.reply(screen)
            given = script[index] if index < len(turns) else None
            if reply is None and given is None:
                break
            if reply and reply.line == given:
                typed.append(reply)
                continue
            if given is not None:
                # What the program made of a line that it did not ask for is not its fault.
                run = _stopped_at(turns[index], run)
                output = Output(plan, run, turns[:index])
            game = output.as_game(typed, replace(run, stdout=b""))
            return Attempt(game, (*script[:index], *self._lines_from(reply, conversation)))
        return Attempt(output.as_game(typed, replace(run, stdout=b"")), None)

    def _lines_from(self, reply: Typed | None, conversation: Conversation) -> Script:
        """Return the reply, and what is likely to follow it."""
        if reply is None:
            return ()
        if reply.role in (Role.CHOICE, Role.END):
            return (reply.line, *conversation.card_lines_to_come(), *self._closing)
        return (reply.line,)


def _stopped_at(printed: int, run: Run) -> Run:
    """Return the run as if it had been stopped at a wait, when it had printed so many bytes."""
    stdout = run.stdout[:printed]
    return replace(
        run, stdout=stdout, stderr=b"", exit_status=0, limit_reached=None, left_waiting=True
    )
