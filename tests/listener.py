"""A voice that keeps what it says, and a player who goes by nothing else."""

import re

import pygame

from thulla_desktop.rules import Card

RANKS = r"10|[2-9]|jack|queen|king|ace"
SUITS = "spades|hearts|clubs|diamonds"
CARD = rf"\b(?:{RANKS}) of (?:{SUITS})"


class FakeVoice:
    """An utterance lasts for `frames` calls of `tick`, and is `heard` if it is not cut short."""

    def __init__(self):
        self.failed = False
        self.frames = 0
        self.started, self.heard, self.languages = [], [], []
        self.closings = 0
        self._left = 0

    @property
    def is_speaking(self):
        return self._left > 0

    def say(self, text, languages):
        assert not self.is_speaking
        self.started.append(text)
        self.languages.append(tuple(languages))
        self._left = self.frames + 1
        self.tick()

    def tick(self):
        self._left -= 1
        if self._left == 0:
            self.heard.append(self.started[-1])

    def stop(self):
        self._left = 0

    def close(self, wait=False):
        self.closings += 1


def card_named(words):
    rank, suit = words.lower().split(" of ")
    return Card.parse((rank if rank.isdigit() else rank[0]) + suit[0])


def cards_in(text):
    """Whether named one by one, or listed by suit."""
    listed = re.findall(rf"({SUITS}): ((?:(?:{RANKS})(?:, )?)+)\.", text, re.IGNORECASE)
    names = [f"{rank} of {suit}" for suit, ranks in listed for rank in ranks.split(", ")]
    return {card_named(name) for name in names + re.findall(CARD, text)}


class Ear:
    """Presses keys, and hears what comes of them."""

    def __init__(self, game, voice):
        self._game, self._voice = game, voice
        self._read = 0

    def listen(self, frames=12):
        """Until there has been silence for so many frames."""
        quiet = 0
        while quiet < frames:
            count = len(self._voice.started)
            self._game.app.advance(0.1)
            quiet = 0 if self._voice.is_speaking or count < len(self._voice.started) else quiet + 1
            self._voice.tick()
        heard, self._read = self._voice.heard[self._read :], len(self._voice.heard)
        return " ".join(heard)

    def tap(self, key):
        self._game.post(pygame.KEYDOWN, key=key, mod=0)
        self._game.post(pygame.KEYUP, key=key, mod=0)
        self._game.app.advance(0.01)

    def press(self, key, frames=12):
        self.tap(key)
        return self.listen(frames)

    def ask(self, key):
        return self.press(key, frames=1)

    def find(self, words, key=pygame.K_TAB):
        for _ in range(60):
            if (heard := self.ask(key)).startswith(words):
                return heard
        raise AssertionError(f"never heard {words!r}")

    def choose(self, words):
        self.find(words)
        return self.press(pygame.K_RETURN)

    def until(self, pattern, heard=""):
        for _ in range(400):
            if re.search(pattern, heard):
                return heard
            self._game.app.jobs.poll(0.05)
            heard += " " + self.listen()
        raise AssertionError(f"never heard {pattern!r} in {heard!r}")


class BlindPlayer:
    """Keeps its hand, the trick and the counts from the announcements alone."""

    STOPS = (
        r"Lead the ace|Your lead|Your turn|You have no \w+:|Pick a face-down"
        r"|Skip to the result, button|The (deal|session) is over"
    )

    def __init__(self, ear, rng):
        self.ear, self._rng = ear, rng
        self.hand, self.trick, self.counts = set(), [], {}
        self.played = []
        self.transcript = ""

    def play_deal(self, heard, counts, at_turn, *, watch=True):
        """`counts` are those at the start. Returns what was said of the result."""
        self.counts, self.played = dict(counts), []
        self.hand = cards_in(re.search(r"You have \d+ cards\.((?: \w+: [\w, ]+\.)+)", heard)[1])
        while True:
            heard = self.ear.until(self.STOPS, heard)
            self.transcript += heard + "\n"
            for sentence in re.split(r"(?<=[.!?]) ", heard):
                self._follow(sentence.strip())
            if "is over" in heard:
                return heard
            if "Skip to the result" in heard and watch:
                self.ear.find("Watch the rest")
            elif not re.search("button|face-down", heard):
                at_turn()
                self._move_to(self._pick(), heard)
            heard = self.ear.press(pygame.K_RETURN)

    def _pick(self):
        if not self.played:
            return card_named("ace of spades")
        following = [c for c in self.hand if self.trick and c.suit == self.trick[0][1].suit]
        return self._rng.choice(sorted(following or self.hand))

    def _move_to(self, card, heard):
        for _ in self.hand:
            if card_named(re.findall(CARD, heard)[-1]) == card:
                return
            heard = self.ear.ask(pygame.K_RIGHT)
        raise AssertionError(f"the arrows never reach the {card}")

    def _follow(self, sentence):
        if found := re.fullmatch(rf"(\w+) (?:.* and )?(?:lead|play)s? the ({CARD})\.", sentence):
            name, card = found[1], card_named(found[2])
            self.trick.append((name, card))
            self.played.append(card)
            self._give(name, None, {card})
        elif found := re.fullmatch(r"(\w+) picks? up \d+ cards\.", sentence):
            self._give(None, found[1], {card for _, card in self.trick})
            self.trick = []
        elif sentence.endswith("is discarded."):
            self.trick = []
        elif found := re.fullmatch(rf"(\w+) draws? the ({CARD}) from (\w+).*", sentence):
            giver = {"the": None, "your": "You"}.get(found[3], found[3])
            self._give(giver, found[1], {card_named(found[2])})
        elif found := re.fullmatch(r"(\w+) takes (\w+)(?:’s)? hand of (\d+) cards?\.", sentence):
            giver = {"your": "You"}.get(found[2], found[2])
            self.counts[found[1]] += int(found[3])
            self.counts[giver] = 0

    def _give(self, giver, taker, cards):
        for name, sign in ((giver, -1), (taker, 1)):
            if name:
                self.counts[name] += sign * len(cards)
        if giver == "You":
            self.hand -= cards
        elif taker == "You":
            self.hand |= cards
