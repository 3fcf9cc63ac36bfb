"""How quick and how right the judge is, and what rests on it: the expert and the rating."""
