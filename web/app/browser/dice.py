"""Where the page's dice come from."""

from random import SystemRandom


class PooledRandom(SystemRandom):
    """This asks the system's generator in bulk, since each call crosses to JavaScript."""

    pool = bits_left = 0

    def getrandbits(self, k: int, /) -> int:
        if self.bits_left < k:
            self.bits_left = k + 512
            self.pool = super().getrandbits(self.bits_left)
        self.pool, taken = divmod(self.pool, 1 << k)
        self.bits_left -= k
        return taken
