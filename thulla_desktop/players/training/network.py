"""A small ReLU network without biases, trained by Adam. One constant input stands in for them."""

from itertools import pairwise

import numpy as np

from thulla_desktop.players.policy.masks import Floats

_MOMENTUM = 0.9
_VARIANCE_DECAY = 0.99


class Network:
    def __init__(
        self,
        widths: tuple[int, ...],
        rng: np.random.Generator,
        outputs: int = 1,
        last_scale: float = 0.1,
    ) -> None:
        self.layers = [
            rng.normal(0, before**-0.5, (after, before)).astype(np.float32)
            for before, after in pairwise((*widths, outputs))
        ]
        self.layers[-1] *= last_scale
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._variances = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0
        self._signals: list[Floats] = []

    def forward(self, inputs: Floats) -> Floats:
        """The only output, for each row of inputs."""
        return self.outputs(inputs)[:, 0]

    def outputs(self, inputs: Floats) -> Floats:
        """A row of outputs for each row of inputs."""
        self._signals = [inputs]
        for layer in self.layers[:-1]:
            signal = self._signals[-1] @ layer.T
            self._signals.append(np.maximum(signal, 0, out=signal))
        outputs: Floats = self._signals[-1] @ self.layers[-1].T
        return outputs

    def descend(self, slopes: Floats, rate: float) -> Floats:
        """Takes one step, given the slope of the loss at each of the latest outputs.

        Returns the slopes at the first layer's sums, for a network that feeds this one.
        """
        self._steps += 1
        rate *= (1 - _VARIANCE_DECAY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        slopes = slopes.reshape(len(slopes), -1)
        for depth in reversed(range(len(self.layers))):
            layer, signal = self.layers[depth], self._signals[depth]
            gradient = slopes.T @ signal
            if depth:
                slopes = np.dot(slopes, layer)
                slopes *= signal > 0
            mean, variance = self._means[depth], self._variances[depth]
            mean += (1 - _MOMENTUM) * (gradient - mean)
            variance += (1 - _VARIANCE_DECAY) * (gradient**2 - variance)
            layer -= rate * mean / (np.sqrt(variance) + 1e-8)
        return slopes
