"""The policy of `strong` against duckers at every seat count and preset, in the simulator.

Nobody takes a hand there. `benchmarks/levels.py takes` plays `punjab` with takes.
"""

from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import PRESETS
from thulla_desktop.rules.position import MAX_SEATS, MIN_SEATS

DEALS = 10_000
SEED = 2**40
"""Far from the seed that the shipped policy was trained with."""


def main() -> int:
    use_one_blas_thread()
    import numpy as np

    from thulla_desktop.players.policy.network import shipped_policy
    from thulla_desktop.players.training.tables import losses_against_duckers, random_deals

    rng = np.random.default_rng(SEED)
    missed = False
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        target = 1 / seats / 4
        print(f"{seats} seats, target {target:.1%}:", end="")
        for name, rules in PRESETS.items():
            deals = random_deals(rules, seats, DEALS, rng)
            rate = losses_against_duckers(shipped_policy(), deals) / DEALS
            missed |= rate > target
            print(f"  {name} {rate:.2%}", end="", flush=True)
        print()
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
