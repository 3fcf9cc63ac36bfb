"""The learned policy, and the simulator that plays many deals at once."""
