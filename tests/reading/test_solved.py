"""The ways in which a reporter says that the problem is over, and what only looks like them."""

import pytest

from tests.reports import diagnosed

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"


@pytest.mark.parametrize(
    "reply",
    [
        # A bare account of what was wrong.
        "Turns out a forgotten notebook was holding the card.",
        "It was because two jobs shared the card. Sorry!",
        "Found the cause: a stale process from last night.",
        "My bad, I had a typo in the launch script. Thanks!",
        "That was precisely the problem: two clips were far too long.",
        # A cure.
        "Solved. " + "The loader kept every batch, so the run crashed after an hour. " * 6,
        "Thanks, the patch worked for my setup.",
        "A lighter optimizer did the trick.",
        "Halving the crop seems to fix it.",
        "I have solve this problem with a newer wheel",
        "The crash doesn't happen anymore since I updated.",
        "After updating the driver I can train, thanks a lot.",
        "Thank you! With your patch the script runs correctly.",
        "it work! thanks",
        "Passing --no-lazy-init solved the problem.",
        "I fixed it with a larger swap file, in case someone has the same problem.",
        # Closing words.
        "Closing, since the fault is in our cluster.",
        "Not a bug in this project, so I will close this issue.",
        "You can close it.",
        "It started to work again, closing issue.",
        "This is a duplicate, feel free to close.",
        "换了显卡驱动就好了，谢谢",
        "找到原因了，是数据的标签写错了，谢谢",
        # The mail that it answers is somebody else's word.
        "It works now.\n\nOn Monday, a maintainer <notifications@example.com> wrote:\nMine still fails.",
    ],
)
def test_the_problem_is_over(reply):
    assert diagnosed(OOM, reply).solved


@pytest.mark.parametrize(
    "reply",
    [
        "No problem, I will send the file.",
        "No error with two workers. 300 ms a step.",
        "This needs to be fixed soon.",
        "I don't think that the pull request which you linked last week has fixed it.",
        "Thanks, I am going to try to fix it tonight.",
        "It works with the toy data, not with my files.",
        "I fixed the import, and now I get a timeout.",
        "Sorry, I forgot to mention that I use two cards.",
        "The tutorial's example works fine.",
        "我执行了这个命令",
        "Here it is.\n\nOn Monday, a maintainer <notifications@example.com> wrote:\nFor me a reboot fixed it.",
    ],
)
def test_the_problem_is_not_over(reply):
    assert not diagnosed(OOM, reply).solved


@pytest.mark.parametrize(
    "reply",
    [
        "The second card is not available to me.",
        "There is no workstation with more memory here.",
        "The next step is the decoder's work.",
        "Also, the crash is in the first epoch.",
        "The error says that my batch is too large.",
    ],
)
def test_a_look_alike_of_a_step_in_vain_moves_no_step(reply):
    assert not diagnosed(OOM, reply).report.progress.in_vain
