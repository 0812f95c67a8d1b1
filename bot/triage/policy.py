"""From a thread and its config to writes, as a pure function. docs/configuring.md tells it in one table.

The writes are ordered so that a run which stops after any of them is finished, not repeated, by the next run.
"""

from dataclasses import replace

from bot.config import Config
from bot.render.inert import prose
from bot.triage.awaited import is_awaited, may_be_awaited
from bot.triage.corrections import folded, marked_wrong
from bot.triage.labels import can_add, label_writes
from bot.triage.markers import Marker, as_stored, fingerprint
from bot.triage.pending_commands import DONE, REFUSED, PendingCommand, Task, pending_commands
from bot.triage.questions import Asking, assess, by_maintainer, draft_for
from bot.triage.seen_before import linked, links_alone, with_links
from bot.triage.thread import Assessment, Occasion, OwnComment, Thread
from bot.triage.traces import missing_traces, was_diagnosed
from bot.triage.writes import Comment, Delete, Edit, React, Write

MAX_NOTICES = 3

_HELP = """\
I match GPU errors against known causes. Start a line with one of these:

- `/diagnose` diagnoses this issue (for its author and for maintainers).
- `/diagnose` with a log in the same comment diagnoses that log (for anyone).
- `/diagnose LINK` diagnoses the linked comment of this issue (for maintainers).
- `/diagnose wrong` folds my diagnosis away (for this issue's author and for maintainers).
- `/diagnose learn` drafts a rule from this issue and its answer (for maintainers).
- `/diagnose off` mutes me on this issue, and `/diagnose on` lifts that (for its author and for maintainers)."""
_BAD_LINK = "I can only diagnose a person's comment in this issue, and that link leads to none."


def decide(thread: Thread, config: Config, occasion: Occasion) -> Asking[list[Write]]:
    pending, muted = yield from pending_commands(thread, occasion.now)
    asked_by = next((command.post_id for command in pending if command.task is Task.DIAGNOSE_ISSUE), None)
    as_read = thread.diagnosis
    if corrections := [command.post_id for command in pending if command.task is Task.MARK_WRONG]:
        thread = marked_wrong(thread, corrections[-1])
    standing = thread.diagnosis
    is_tended = thread.issue.state == "open" or (yield from _closed_as_solved(thread))
    writes: list[Write] = [*duplicates(thread)]

    revision: Comment | Edit | None = None
    if asked_by is not None:
        revision = yield from _revision(thread, config, occasion, asked_by)
    elif is_tended and not muted and (yield from _volunteers(thread, config, occasion)):
        revision = yield from _revision(thread, config, occasion, None)
        if standing and revision:
            # Before the edit, which wipes out the difference that calls for it.
            writes += yield from _notice(thread, occasion, standing.marker, revision.marker)
    if revision is None and standing and standing is not as_read:
        revision = Edit(standing.post.id, standing.marker, standing.text)
    if revision:
        writes.append(revision)

    marker = revision.marker if revision else standing.marker if standing else None
    is_folded = marker is not None and marker.folded
    if is_tended or any(
        command.task in (Task.DIAGNOSE_ISSUE, Task.MARK_WRONG, Task.ACKNOWLEDGE) for command in pending
    ):
        if marker:
            writes += yield from missing_traces(thread)
        writes += yield from label_writes(thread, config, None if muted or is_folded else marker)

    for command in pending:
        if not (isinstance(revision, Comment) and command.post_id == asked_by):
            writes += yield from _reply(thread, config, command, is_folded=is_folded)
        writes.append(React(command.post_id, REFUSED if command.task is Task.REFUSE else DONE))
    return writes


def duplicates(thread: Thread) -> list[Delete]:
    """The oldest of two comments with one purpose wins, unless a person has since written in the other."""
    return [Delete(each.post.id) for each in thread.duplicates if each.intact]


def _closed_as_solved(thread: Thread) -> Asking[bool]:
    """People say "solved" and close the issue with one click. What the bot asked for should go all the same."""
    asked = thread.diagnosis.marker.asked if thread.diagnosis else ""
    if not asked or thread.unchanged_since(asked):
        return False
    assessment = yield from assess()
    # Where the word has replaced the log, the comment is all that is left for the next reader.
    return assessment.solved and bool(assessment.rule)


def _volunteers(thread: Thread, config: Config, occasion: Occasion) -> Asking[bool]:
    """Whether the diagnosis is posted or brought up to date without being asked. The cheap tests come first."""
    issue, standing = thread.issue, thread.diagnosis
    if config.mode == "command" or issue.filing.why_ignored(issue.title, config):
        return False
    if standing and (not standing.intact or thread.unchanged_since(standing.marker.evidence)):
        return False
    if not standing and not may_be_awaited(thread, occasion):
        return False
    if config.ignore.maintainers and (yield from by_maintainer(issue)):
        return False
    if standing:
        return (yield from _evidence_tells_more(thread, standing, occasion))
    assessment = yield from assess()
    may_link = config.seen_before == "all" and assessment.signature is not None and not assessment.solved
    return (
        (assessment.speak or may_link)
        and not (yield from was_diagnosed(thread, occasion))
        and (yield from is_awaited(thread, occasion))
    )


def _evidence_tells_more(thread: Thread, standing: OwnComment, occasion: Occasion) -> Asking[bool]:
    """Whether the reporter's posts make the diagnosis read differently, and not a change of rules alone.

    A reply that changes nothing causes no write, so a marker that is behind the thread does not settle this.
    """
    marker, assessment = standing.marker, (yield from assess())
    if standing.text == _text(thread, assessment, marker) and not _is_links_alone(marker):
        return False
    if thread.up_to(marker.read_to).evidence == marker.evidence:
        return (yield from assess(up_to=marker.read_to)).text != assessment.text
    # A post has been edited or deleted at some time, so the old evidence cannot be tried on the new rules.
    changed = [thread.posts.get(change.post_id) for change in occasion.changes]
    by_others = bool(changed) and all(post and not thread.by_reporter(post) for post in changed)
    return marker.rules == occasion.rules or not by_others


def _revision(
    thread: Thread, config: Config, occasion: Occasion, asked_by: int | None
) -> Asking[Comment | Edit | None]:
    standing, assessment = thread.diagnosis, (yield from assess())
    before = standing.marker if standing else Marker("diagnosis", answers=asked_by)
    if before.folded and (not assessment.rule or assessment.rule in before.wrong):
        return None
    marker = replace(
        before,
        folded=assessment.rule in before.wrong,
        top=fingerprint(assessment.rule) if assessment.rule else "",
        evidence=thread.evidence,
        prompted=before.prompted or asked_by is not None,
        read_to=max(thread.posts),
        echoes=assessment.echoes,
        rules=occasion.rules,
    )
    marker = yield from with_links(marker, assessment, config, asked=asked_by is not None)
    if not (assessment.speak or marker.prompted) and (standing is None or _is_links_alone(before)):
        # The links are all that there is to say.
        if not marker.seen:
            return None
        marker = replace(marker, top="")
    if assessment.asks and not before.asked and not _is_links_alone(marker):
        marker = replace(marker, asked=thread.evidence)
        if thread.shares_login:
            waiting = config.labels.waiting
            marker = replace(marker, labelled=bool(waiting and (yield from can_add(thread, waiting))))
    text = _text(thread, assessment, marker)
    if standing is None:
        return Comment(marker, text)
    return None if standing.intact and standing.text == text else Edit(standing.post.id, marker, text)


def _is_links_alone(marker: Marker) -> bool:
    return bool(marker.seen) and not (marker.top or marker.prompted)


def _text(thread: Thread, assessment: Assessment, marker: Marker) -> str:
    if _is_links_alone(marker):
        return links_alone(marker.seen, thread.issue)
    text = as_stored(
        linked(assessment.prompted_text if marker.prompted else assessment.text, marker.seen, thread.issue)
    )
    return folded(text) if marker.folded else text


def _notice(thread: Thread, occasion: Occasion, before: Marker, after: Marker) -> Asking[list[Comment]]:
    """An edit notifies nobody, so a new top finding is also told in a reply."""
    told = [each for each in thread.own if each.marker.kind == "notice"]
    if (
        after.folded
        or after.top in ("", before.top)
        or len(told) >= MAX_NOTICES
        or (told and told[-1].marker.top == after.top)
    ):
        return []
    if (yield from assess()).solved or not (yield from is_awaited(thread, occasion)):
        return []
    marker = Marker("notice", answers=told[-1].post.id if told else None, top=after.top)
    title = prose(" ".join((yield from assess()).title.split()))
    return [Comment(marker, f"has changed with the new details, and now points to: {title}", links_diagnosis=True)]


def _reply(thread: Thread, config: Config, command: PendingCommand, *, is_folded: bool) -> Asking[list[Comment]]:
    marker = Marker("reply", answers=command.post_id)
    if command.task is Task.DIAGNOSE_ISSUE:
        state = (
            "was marked as wrong, and I have nothing else to offer." if is_folded else "is up to date with this issue."
        )
        return [Comment(marker, state, links_diagnosis=True)]
    if command.task is Task.DIAGNOSE_POST and command.subject is not None:
        assessment = yield from assess(command.subject)
        about = f"About the log in [this comment]({thread.posts[command.subject].html_url}):"
        marker = yield from with_links(marker, assessment, config, asked=True)
        return [Comment(marker, f"{about}\n\n{linked(assessment.prompted_text, marker.seen, thread.issue)}")]
    if command.task is Task.DRAFT:
        return [Comment(marker, (yield from draft_for(command.post_id, command.subject)))]
    text = {Task.REJECT_LINK: _BAD_LINK, Task.HELP: _HELP}.get(command.task)
    return [Comment(marker, text)] if text else []
