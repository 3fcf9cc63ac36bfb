"""Trains the policy and writes its weights."""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from thulla_desktop.players.threads import use_one_blas_thread

ROUNDS = 500


def main() -> int:
    use_one_blas_thread()
    from thulla_desktop.players.policy.network import WEIGHTS
    from thulla_desktop.players.training.course import train

    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="default: %(default)s")
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="default: the game's own")
    args = parser.parse_args()
    if args.seed < 0 or args.rounds < 1:
        parser.error("--seed must be at least 0, and --rounds at least 1")
    if args.output.is_dir() or not args.output.parent.is_dir():
        parser.error(f"--output must name a file in a folder that exists, not {args.output}")

    try:
        *_, policy = tqdm(train(args.seed, args.rounds), total=args.rounds, unit="round")
        policy.save(args.output)
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        parser.error(f"cannot write {args.output}: {error.strerror}")
    print(f"Wrote {args.output}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
