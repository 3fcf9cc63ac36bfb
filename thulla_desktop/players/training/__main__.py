"""Trains the policy or the value network, and writes its weights."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from thulla_desktop.players.threads import use_one_blas_thread

ROUNDS = {"policy": 500, "value": 50}

_Network = TypeVar("_Network")


def _last(networks: Iterator[_Network], rounds: int) -> _Network:
    for _ in tqdm(range(rounds), unit="round"):
        network = next(networks)
    return network


def main() -> int:
    use_one_blas_thread()
    from thulla_desktop.players.policy import network as policy
    from thulla_desktop.players.training.policy import train_policy
    from thulla_desktop.players.training.value import train_value
    from thulla_desktop.players.value import network as value

    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--network", choices=ROUNDS, default="policy", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, help="default: as for the game's own weights")
    parser.add_argument("--output", type=Path, help="default: the game's own")
    args = parser.parse_args()
    is_value = args.network == "value"
    if args.rounds is None:
        args.rounds = ROUNDS[args.network]
    if args.output is None:
        args.output = value.WEIGHTS if is_value else policy.WEIGHTS
    if args.seed < 0 or args.rounds < 1:
        parser.error("--seed must be at least 0, and --rounds at least 1")
    if args.output.is_dir() or not args.output.parent.is_dir():
        parser.error(f"--output must name a file in a folder that exists, not {args.output}")

    try:
        if is_value:
            _last(train_value(args.seed, args.rounds), args.rounds).save(args.output)
        else:
            _last(train_policy(args.seed, args.rounds), args.rounds).save(args.output)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        parser.error(f"cannot write {args.output}: {error.strerror}")
    print(f"Wrote {args.output}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
