"""Converts recorded games of rock-paper-scissors for training the Reader.

The input is a CSV file from Brockbank and Vul's study, with a row for each side in
each round. The output has one game a line: the person's hands, a space, and the
bot's hands. docs/reference/reader.md says where to get the files.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator

COLUMNS = ("game_id", "round_index", "is_bot", "player_move")
LETTERS = {"rock": "R", "paper": "P", "scissors": "S"}
NO_MOVE = ("none", "na", "")
ROUNDS_IN_A_GAME = 300


def game_lines(text: Iterable[str]) -> Iterator[str]:
    """The finished games, without the rounds in which a side made no move."""
    # Each game maps a round's number to two letters: the person's and the bot's.
    games: dict[str, dict[int, list[str]]] = defaultdict(dict)
    rows = csv.DictReader(text, restval="")
    for column in COLUMNS:
        if column not in (rows.fieldnames or ()):
            raise ValueError(f"line 1: there is no column {column}")
    for row in rows:
        game, index, side, move = (row[column].strip().lower() for column in COLUMNS)
        known_move = move in LETTERS or move in NO_MOVE
        if not (index.isdecimal() and side in ("0", "1") and known_move):
            raise ValueError(
                f"line {rows.line_num}: expected a round, 0 or 1, and a move, "
                f"not {index!r}, {side!r} and {move!r}"
            )
        hands = games[game].setdefault(int(index), ["", ""])
        hands[int(side)] = LETTERS.get(move, "")
    for rounds in games.values():
        played = [hands for _, hands in sorted(rounds.items()) if all(hands)]
        if played and max(rounds) >= ROUNDS_IN_A_GAME:
            yield " ".join("".join(side) for side in zip(*played, strict=True))


def main(path: str) -> None:
    try:
        with open(path, encoding="utf-8-sig", newline="") as text:
            lines = list(game_lines(text))
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(f"{path}: {error}")
    if not lines:
        sys.exit(f"{path}: no game in it reaches round {ROUNDS_IN_A_GAME}")
    print(*lines, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1])
