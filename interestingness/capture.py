"""Keeping the two ends of an output that may be gigabytes long."""

import re
import sys
import zlib

KEPT_BYTES = 1 << 19
GAP = re.compile(r"\n\[\d+ bytes left out, CRC \w+\]\n")


class Capture:
    def __init__(self, whole: bool = False) -> None:
        self._head_size = sys.maxsize if whole else KEPT_BYTES
        self._head = bytearray()
        self._tail = bytearray()
        self._dropped = 0
        self._checksum = 0

    def add(self, chunk: bytes) -> None:
        room = self._head_size - len(self._head)
        self._head += chunk[:room]
        self._tail += chunk[room:]
        if (excess := len(self._tail) - KEPT_BYTES) > 0:
            # The checksum keeps outputs that differ only in their middle different.
            self._checksum = zlib.crc32(self._tail[:excess], self._checksum)
            self._dropped += excess
            del self._tail[:excess]

    def text(self) -> str:
        gap = f"\n[{self._dropped} bytes left out, CRC {self._checksum:08x}]\n"
        kept = self._head
        if self._tail:
            kept = kept + (gap.encode() if self._dropped else b"") + self._tail
        return kept.decode(errors="backslashreplace")  # Different bytes stay different.
