"""Real rolls: their counts, and a line on how they were read."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

FACES = range(1, 7)
SUMS = range(2, 13)
RESULTS = range(1, 13)  # a face or a sum


@dataclass(frozen=True, repr=False)
class Rolls:
    """How often each result came up. A field is None where the file doesn't tell."""

    description: str
    faces: list[int] | None = None  # 1 to 6, all dice pooled
    sums: list[int] | None = None  # 2 to 12
    pairs: list[list[int]] | None = None  # 6×6, the first die by row

    def __str__(self) -> str:
        return self.description

    def __repr__(self) -> str:
        return f"<Rolls: {self.description}>"

    @classmethod
    def of_faces(cls, counts: Iterable[int], description: str) -> Self:
        return cls(description, faces=[int(count) for count in counts])

    @classmethod
    def of_sums(cls, counts: Iterable[int], description: str) -> Self:
        return cls(description, sums=[int(count) for count in counts])

    @classmethod
    def of_pairs(cls, grid: Iterable[Iterable[int]], description: str) -> Self:
        pairs = [[int(count) for count in row] for row in grid]
        faces = [0] * len(FACES)
        sums = [0] * len(SUMS)
        for first, row in enumerate(pairs):
            for second, count in enumerate(row):
                faces[first] += count
                faces[second] += count
                sums[first + second] += count
        return cls(description, faces, sums, pairs)
