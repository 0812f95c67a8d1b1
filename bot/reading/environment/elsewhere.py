"""Sightings that say little or nothing about the run that failed."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.reading.environment.readers import Trust
from bot.reading.environment.scanning import Sighting
from bot.reading.errors import Error
from bot.reading.layout import Passage, Source, Words
from bot.reading.replies import ReplyCues

_LAST_CLAUSE = 120
_JUST_BEFORE = 40
_MACHINE = frozenset({"gpu", "gpu_count", "capability", "os", "cpu_arch"})


def of_the_failing_run(
    sightings: Sequence[Sighting],
    passage_at: Callable[[int], Passage],
    words: Words,
    errors: Sequence[Error],
    cues: ReplyCues,
) -> Iterator[Sighting]:
    known: dict[int, bool] = {}
    first_named = min((seen.part for seen in sightings if seen.name == "gpu" and seen.trust > Trust.HINT), default=0)

    def works_below(row: int) -> bool:
        if row not in known:
            known[row] = says_it_works(row)
        return known[row]

    def says_it_works(row: int) -> bool:
        start = words.offsets[row]
        end = words.offsets[row + 1] if row + 1 < len(words.offsets) else passage_at(start).end
        said = words.between(start, start + 1).rstrip().rpartition(b". ")[2][-_LAST_CLAUSE:]
        if not cues.works_there.search(said) or cues.fails_there.search(said):
            return False
        return not any(start <= error.start < end for error in errors)

    def is_aside(seen: Sighting) -> bool:
        """As in "the guide is for an A100", in a reply."""
        if seen.name != "gpu" or seen.trust is not Trust.PROSE or (index := words.index_of(seen.position)) is None:
            return False
        lead = words.data[max(0, index - _JUST_BEFORE) : index].rpartition(b"\n")[2]
        return seen.part > first_named and not cues.own_gpu.search(lead)

    for seen in sightings:
        passage = passage_at(seen.position)
        if passage.turn and is_aside(seen):
            yield seen._replace(trust=Trust.HINT)
            continue
        if seen.trust < Trust.PATH and (not passage.turn or words.index_of(seen.position) is not None):
            yield seen
            continue
        row = bisect_right(words.offsets, seen.position) - 1
        introduced = row > 0 and passage_at(words.offsets[row])
        if introduced and (introduced.turn, introduced.label) == (passage.turn, passage.label) and works_below(row):
            # In the opening post it may be all that is known of a machine on which something else works.
            yield from [seen._replace(trust=Trust.HINT)] * (not passage.turn)
        elif seen.trust is Trust.ERROR and passage.source is Source.DUMP and errors:
            # The environment tool met this, and it may be about a GPU that the program does not use.
            yield seen._replace(trust=Trust.HINT)
        else:
            yield seen


def still_true(sightings: Iterable[Sighting], is_stale: Callable[[str, int, bool], bool]) -> Iterator[Sighting]:
    """`is_stale` takes a fact's name, its place, and whether it goes with an error that is over."""
    for seen in sightings:
        goes_with_error = seen.name == "torch_build" or (seen.trust is Trust.ERROR and seen.name not in _MACHINE)
        if not is_stale(seen.name, seen.position, goes_with_error):
            yield seen
