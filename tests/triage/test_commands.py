import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.triage.commands import find_command


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("/diagnose", "diagnose"),
        ("  /Diagnose, please", "diagnose"),
        ("Some words.\r\n/diagnose\r\nMore.", "diagnose"),
        ("> a quote\n\n/diagnose", "diagnose"),
        ("```\nlog\n```\n/diagnose", "diagnose"),
        ("<details>\nlog\n</details>\n/diagnose", "diagnose"),
        ("a stray ` tick\n/diagnose\n\nand ` another", "diagnose"),
        ("`<!--` opens a comment\n/diagnose", "diagnose"),
        ("/diagnose on two GPUs it fails", "diagnose"),
        ("/diagnose help me with this", "diagnose"),
        ("/diagnose off-by-one", "diagnose"),
        ("/diagnose off", "off"),
        ("/diagnose OFF, it is noise", "off"),
        ("/diagnose on.", "on"),
        ("/diagnose help please", "help"),
        ("```\n/diagnose off\n```\n/diagnose help\n/diagnose on", "help"),
    ],
)
def test_a_command_starts_a_line(body, name):
    assert find_command(body).name == name


@pytest.mark.parametrize(
    "body",
    [
        "try /diagnose",
        "/diagnosed",
        "/diagnose/run.py failed",
        "/diagnose.py failed",
        "`/diagnose`",
        "> /diagnose",
        "> a quote that runs on\n/diagnose",
        "    /diagnose",
        "```\n/diagnose\n```",
        "~~~\n```\n/diagnose\n~~~",
        "````\n```\n/diagnose\n```\n````",
        "```\nnever closed\n\n/diagnose",
        "- item\n  ```\n  /diagnose\n  ```",
        "a span `over\n/diagnose\nlines`",
        "<!--\n/diagnose\n-->",
        "text <!-- hint\n/diagnose\n-->",
        "<!--\n\n/diagnose",
        "<pre>\n/diagnose\n</pre>",
        "<blockquote>\n\n/diagnose\n\n</blockquote>",
    ],
)
def test_the_word_elsewhere_is_no_command(body):
    assert find_command(body) is None


def test_the_rest_of_the_post_is_kept_as_it_was():
    command = find_command("Before\n/diagnose RuntimeError: `x` failed\nAfter")
    assert command.rest == "Before\nRuntimeError: `x` failed\nAfter"
    assert not command.alone


@pytest.mark.parametrize("form", ["{}", "<{}>", "this [comment]({}) please"])
def test_a_link_names_a_comment(form):
    assert find_command("/diagnose " + form.format("https://github.com/a/b/issues/3#issuecomment-77")).link == 77


PIECES = ["/diagnose", " off", "\n", "\r", "\r\n", "`", "```", "> ", "- ", "    ", "<!--", "-->", "<pre>", "\0", "\x0c"]
POSTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join)


@given(POSTS)
def test_any_post_can_be_read_and_none_commands_from_inside_a_fence(post):
    find_command(post)
    fence = "~" * (len(post) + 3)
    assert find_command(f"{fence}\n{post}\n{fence}") is None
