"""Monte Carlo search over the deals that fit what a seat has seen."""
