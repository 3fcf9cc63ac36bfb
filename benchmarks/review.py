"""How many of the review's mistakes stand up to a second, larger measurement."""

import argparse
from collections import Counter
from statistics import mean, median
from time import process_time

from thulla_desktop.coach.review import decisions
from thulla_desktop.players.roster import BASELINES, LEVELS, choose_card
from thulla_desktop.players.threads import use_one_blas_thread
from thulla_desktop.rules import PRESETS, Deal, Play, numbered_deal
from thulla_desktop.rules.chance import fixed_draw

SECOND_SEED, SECOND_EFFORT = 99, 3.0


def played_deal(deal: Deal, level: str) -> Deal:
    """Seat 0 plays at `level`, against casual players."""
    while not deal.is_over:
        if deal.draw:
            deal = deal.after(fixed_draw(deal))
        else:
            card = choose_card(deal.view(deal.turn), "casual" if deal.turn else level, seed=1)
            deal = deal.after(Play(card))
    return deal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3)
    parser.add_argument("--level", choices=LEVELS + BASELINES, default="beginner")
    args = parser.parse_args()

    use_one_blas_thread()
    from thulla_desktop.coach.review.judging import compare, judge

    moves, seconds, costs, signs = 0, [], [], Counter()
    for number in range(args.deals):
        rules = list(PRESETS.values())[number % len(PRESETS)]
        deal = played_deal(numbered_deal(number, 4, rules), args.level)
        started = process_time()
        verdicts = [judge(decision) for decision in decisions(deal, 0)]
        seconds.append(process_time() - started)
        moves += len(verdicts)
        for verdict in verdicts:
            if (mistake := verdict.mistake) and not verdict.is_solved:
                view, card = verdict.decision.view, verdict.decision.move.card
                again = compare(view, card, mistake.better, SECOND_SEED, SECOND_EFFORT)
                costs.append((verdict.cost, again.gap))
                signs[type(mistake.sign).__name__] += 1
    upheld = sum(gap > 0 for _, gap in costs)
    print(f"{moves} moves, {len(costs)} mistakes found by playouts, {upheld} of them upheld")
    if costs:
        stated, measured = map(mean, zip(*costs, strict=True))
        print(f"mean cost: {stated:.1%} stated, {measured:.1%} measured again")
    print(f"CPU time for a deal: median {median(seconds):.1f} s, slowest {max(seconds):.1f} s")
    print("warning signs:", dict(signs.most_common()))


if __name__ == "__main__":
    main()
