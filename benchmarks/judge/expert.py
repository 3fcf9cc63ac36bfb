"""`expert` against three of `strong`, and its CPU time beside the released expert's.

The deals are those of `thulla arena expert strong strong strong`. In a sample of them the released
commit is asked about every position too: that times its expert on the very same choices, and checks
that its `strong` plays the same cards as today's.
"""

import argparse
from statistics import median
from time import process_time

from benchmarks.judge.released import released
from thulla_desktop.players import roster
from thulla_desktop.players.arena import Match, PlayerResult
from thulla_desktop.players.moves import next_move
from thulla_desktop.rules import PRESETS, to_record

MATCH = Match(("expert", "strong", "strong", "strong"), PRESETS["getaway"])
REPORT_EVERY = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the deal to carry on from")
    parser.add_argument("--time-every", type=int, default=41, metavar="DEALS")
    args = parser.parse_args()
    roster.prepare()
    result, old, new, times = PlayerResult(seats=1), 0.0, 0.0, []
    with released() as baseline:
        for index in range(args.first, args.deals):
            deal, players = MATCH.table(index)
            while deal.turn is not None:
                level, started = players[deal.turn].key, process_time()
                move = next_move(deal, players, index)
                seconds = process_time() - started
                if level == "expert" and len(deal.playable) > 1:
                    times.append(seconds)
                if (index - args.first) % args.time_every == 0 and len(deal.playable) > 1:
                    theirs, their_seconds = baseline.timed("move", to_record(deal), level, index)[0]
                    if level == "expert":
                        old, new = old + their_seconds, new + seconds
                    elif theirs != str(move):
                        raise SystemExit(f"strong has changed: {to_record(deal)}")
                deal = deal.after(move)
            result.deals += 1
            result.lost += players[deal.seats_in[0]].key == "expert"
            if result.deals % REPORT_EVERY == 0 or index == args.deals - 1:
                low, high = result.interval
                print(
                    f"lost {result.lost} of {result.deals}, {result.loss_rate:.1%}",
                    f"({low:.1%} to {high:.1%}); {new:.1f} s for the released {old:.1f} s,",
                    f"{new / old:.2f}; median {median(times):.3f} s, longest {max(times):.2f} s",
                    flush=True,
                )


if __name__ == "__main__":
    main()
