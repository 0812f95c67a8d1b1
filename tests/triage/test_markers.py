import pytest

from bot.triage.markers import Marker, fingerprint, read_stamp, stamped

MARKER = Marker("diagnosis", answers=0, top=fingerprint("rule"), echoes=(fingerprint("quote"),))


def test_a_marker_reads_back():
    assert read_stamp(stamped(MARKER, "Text\n")) == (MARKER, "Text", True)


def test_a_comment_of_format_version_one_stays_readable():
    marker, _, _ = read_stamp('<!-- cuda-triage v1 {"kind":"reply","answers":7} 0 -->\nText')
    assert marker == Marker("reply", answers=7)


@pytest.mark.parametrize(("old", "new"), [("Text", "Test"), ('"answers":0', '"answers":5')])
def test_a_change_to_the_text_or_the_marker_shows(old, new):
    _, _, intact = read_stamp(stamped(MARKER, "Text").replace(old, new))
    assert not intact


@pytest.mark.parametrize(
    ("old", "new"), [("<!--", " <!--"), (" v1 ", " v2 "), ("diagnosis", "order"), ("{", "{{"), (MARKER.top, "--><b>")]
)
def test_a_displaced_damaged_or_later_marker_is_none(old, new):
    assert read_stamp(stamped(MARKER, "Text").replace(old, new)) is None
