import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.patterns import Limits, Pattern, PatternError, PatternSet
from bot.rules.library import bundled_library
from bot.sieve import Sieve


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("out of memory", b"Out  of\n   MEMORY"),
        ("Assertion `x` failed", b"Assertion x failed"),
        ("signal: Killed", b"signal:killed"),
        ("t >= 0 && t < n", b"t>=0&&t<n"),
        ("a ?b[ _]c", b"ab c"),
        (r"a\ b", b"a b"),
        ("^second$", b"first\nsecond\nthird"),
        ("[]a] b", b"] b"),
    ],
)
def test_patterns_forgive_case_wrapping_and_backticks(pattern, text):
    assert Pattern(pattern).search(text)


@pytest.mark.parametrize("start", [-1, 0, 2, 3, 7, 9])
@pytest.mark.parametrize("end", [None, -1, 0, 4, 7, 99])
def test_a_search_agrees_with_the_public_call_of_re2(start, end):
    pattern, data = Pattern(r"(a)|(b)c"), b"a bc bc"
    ours, theirs = pattern.search(data, start, end), pattern.compiled.search(data, start, end)
    assert (ours and [(ours.start(n), ours.end(n), ours.group(n)) for n in range(3)]) == (
        theirs and [(theirs.start(n), theirs.end(n), theirs.group(n)) for n in range(3)]
    )


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("cuda error|out of memory.*device", b"out of memory, and cuda"),
        ("rtx [1-5]0[5-9]0", b"rtx 1234"),
        (r"python version.*python.*version.*venv", b"python version 3"),
        (r"python (2\.7|3\.\d+)", b"python is at 3.11"),
    ],
)
def test_a_text_that_holds_only_some_of_the_phrases_is_ruled_out(source, text):
    assert not Sieve(text).passes(PatternSet().add(source))


def test_look_around_is_refused_with_what_to_use_instead():
    with pytest.raises(PatternError, match="use `ignore`"):
        Pattern("error(?! handled)")


def test_a_set_of_thousands_still_finds_the_one():
    patterns = PatternSet()
    for number in range(3000):
        patterns.add(f"a_rather_long_literal_for_rule_number_{number}_of_many")
    assert patterns.candidates(Sieve(b"A_rather_long_literal_for_rule_number_2718_of_many")) == [2718]


def test_patterns_that_spell_many_phrases_do_not_fill_the_memory():
    source, sizes = "|".join(f"[a-f][a-e]{{0}}q{n}" for n in range(15)), []
    # Python's table of interned strings may double during one of the rounds, which is no cost of these patterns.
    for first in (100, 0):
        patterns = PatternSet()
        tracemalloc.start()
        try:
            for number in range(first, first + 100):
                patterns.add(source.format(number))
            sizes.append(tracemalloc.get_traced_memory()[0])
        finally:
            tracemalloc.stop()
    assert min(sizes) < 100 * sum(len(pattern.source) for pattern in patterns.patterns)
    sieve = Sieve(b"fe99q14")
    assert [n for n in patterns.candidates(sieve) if patterns.patterns[n].search(sieve.data)] == [99]


def test_limits_name_themselves():
    patterns = PatternSet(Limits(pattern_cost=100, total_cost=120, compile_seconds=60))
    with pytest.raises(PatternError, match=r"too costly.*limit of 100"):
        patterns.add("a[ab]{999}c")
    patterns.add("x{70}")
    with pytest.raises(PatternError, match=r"together.*limit of 120"):
        patterns.add("y{70}")
    assert patterns.candidates(Sieve(b"x" * 70)) == [0]


PIECES = ["a", "bc", " ", r"\ ", r"\s", r"\n", r"\x20", "[ _]", r"[^\n]", ".", r"\.", r"\b", "?", "*", "+", "{2}", "|"]
GROUPS = ["(", ")", "(?i)", "(a.bc|abc+)", "(abc.)", "[a-c]", "[A.]", r"[\s_-]", "[^a]", "+?", "??", "abc", "显"]


@given(
    st.lists(
        st.sampled_from(
            [*PIECES, "(a b)", "(abc|b c)?", "(?:a|bca)", "{0,2}", "a`b", "[ ]", "ÄB", r"\Qa. \E", r"\\s", *GROUPS]
        ),
        min_size=1,
        max_size=8,
    ),
    st.data(),
)
@settings(max_examples=500)
def test_a_set_never_leaves_out_a_pattern_that_matches(pieces, data):
    patterns = PatternSet()
    try:
        pattern = patterns.add("".join(pieces))
    except PatternError:
        return
    for words in data.draw(
        st.lists(st.lists(st.sampled_from([*"ab._ \n", "bc", "abc", "äb", "\\s", "显"]), max_size=6), min_size=10)
    ):
        text = "".join(words).encode()
        assert not pattern.search(text) or patterns.candidates(Sieve(text)) == [0]


def test_no_bundled_pattern_is_ruled_out_on_a_text_that_it_matches():
    library = bundled_library()
    rules = [entry.rule for entry in library.rules.entries]
    for rule in rules:
        for sample in (*rule.samples, *rule.counter_samples):
            sieve = Sieve(sample.replace("`", "").encode())
            for _, _, written in rule.written_patterns():
                assert sieve.passes(written.pattern) or not written.pattern.search(sieve.data), sample
