"""A Nimhall program. Fill in choose.

    nimhall bot beginner -- python3 bot.py
    nimhall tournament 'Mine=python3 bot.py' Club=builtin:club
"""

import json
import sys


def choose(turn):
    """Returns a move such as "b-2", which takes 2 from the second heap.

    turn["heaps"] has the sizes of the heaps, and turn["legal"] the moves that may be played.
    For notes to yourself, use print(..., file=sys.stderr).
    """
    return turn["legal"][0]


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
