"""The wordings of threads, signatures and answers. An opening post needs none, so each is loaded on first use."""

from functools import cached_property
from typing import Self

from pydantic import model_validator

from bot.documents import Model
from bot.folder import Folder
from bot.patterns import AnyPattern, NumberedPattern
from bot.reading.solved import SolvedCues


class ThreadCues(Model):
    bump: AnyPattern
    courtesy: AnyPattern
    asks_for_log: AnyPattern
    fixes: AnyPattern
    fixed_in: AnyPattern
    explains: AnyPattern
    advises: AnyPattern
    no_answer: AnyPattern
    another_case: AnyPattern
    unfixed: AnyPattern
    housekeeping: AnyPattern
    download: AnyPattern
    confirms: AnyPattern
    leaves: AnyPattern
    thanks: AnyPattern
    gives_up: AnyPattern
    tells_how: AnyPattern


class SignatureCues(Model):
    logged: AnyPattern
    generic: AnyPattern
    needs_place: AnyPattern
    about_arguments: AnyPattern
    empty: AnyPattern
    building: AnyPattern
    relays: AnyPattern


class MessageTitle(Model):
    message: NumberedPattern
    title: str

    @model_validator(mode="after")
    def _finds_a_name(self) -> Self:
        if self.message.compiled.groups < 1:
            raise ValueError("the message needs a group, for NAME")
        return self


class Variant(Model):
    written: NumberedPattern
    printed: str


class AnswerCues(Model):
    wrapper: AnyPattern
    last_words: AnyPattern
    afterword: AnyPattern
    appended: AnyPattern
    circumstance: AnyPattern
    tool_asks: AnyPattern
    leads_on: AnyPattern
    own_name: NumberedPattern
    definition: NumberedPattern
    overridden: AnyPattern
    about_a_file: AnyPattern
    vague: AnyPattern
    name_matters: AnyPattern
    message_field: AnyPattern
    echo: AnyPattern
    status_only: AnyPattern
    diagnostic: AnyPattern
    compiler_bug: AnyPattern
    chained: AnyPattern
    follow_on: AnyPattern
    common_file: AnyPattern
    verb: AnyPattern
    before_verb: AnyPattern
    step: AnyPattern
    hollow: AnyPattern
    command: AnyPattern
    upgrades: NumberedPattern
    alternatives: AnyPattern
    before_ways: AnyPattern
    numbered_way: AnyPattern
    another_way: AnyPattern
    or_else: AnyPattern
    condition: AnyPattern
    prints: AnyPattern
    before_code: AnyPattern
    joins: AnyPattern
    cause: AnyPattern
    before_cause: AnyPattern
    cause_within: NumberedPattern
    aside: AnyPattern
    caption: AnyPattern
    leaning: AnyPattern
    fragment: AnyPattern
    empty_title: AnyPattern
    titles: tuple[MessageTitle, ...]
    opening: AnyPattern
    politely: AnyPattern
    wants_to_know: AnyPattern
    told_fix: AnyPattern
    latest_commit: NumberedPattern
    courtesy: AnyPattern
    request: AnyPattern
    fleeting: AnyPattern
    personal: AnyPattern
    elsewhere: AnyPattern
    log_line: AnyPattern
    mail_quote: AnyPattern
    shows: AnyPattern
    refers_back: AnyPattern
    goes_on: AnyPattern
    other_error: AnyPattern
    bare_code: AnyPattern
    question: AnyPattern
    probing: AnyPattern
    content: AnyPattern
    unsettled: AnyPattern
    mended: AnyPattern
    fix: AnyPattern
    guess: AnyPattern
    not_mended: AnyPattern
    unreleased: AnyPattern
    partly_mended: AnyPattern
    of_setup: AnyPattern
    numbering: AnyPattern
    failure: AnyPattern
    asking: AnyPattern
    trouble: AnyPattern
    stand_in: AnyPattern
    routine: AnyPattern
    variants: tuple[Variant, ...]
    tells_of_error: AnyPattern
    announces: AnyPattern
    hint: AnyPattern
    before_quotation: AnyPattern
    this_error: AnyPattern
    these_errors: AnyPattern
    another_case: AnyPattern
    around_message: AnyPattern
    before_message: NumberedPattern
    supposes: AnyPattern
    main_clause: AnyPattern
    before_log: AnyPattern
    second_half: AnyPattern
    for_the_log: AnyPattern
    relative: AnyPattern
    lacks_subject: AnyPattern
    more_conditions: AnyPattern
    mid_sentence: AnyPattern
    other_part: AnyPattern
    other_entry: AnyPattern
    needs_link: AnyPattern
    label: AnyPattern
    invites: AnyPattern
    pointer: AnyPattern
    idle: AnyPattern
    place: NumberedPattern
    activity: NumberedPattern
    not_alone: AnyPattern
    everywhere: AnyPattern


class Wordings:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def load_all(self) -> None:
        """Raises InvalidFileError now, and not in the middle of a job."""
        _ = self.solved, self.threads, self.signatures, self.answers

    @cached_property
    def solved(self) -> SolvedCues:
        return self._folder.read("solved.yml", SolvedCues)

    @cached_property
    def threads(self) -> ThreadCues:
        return self._folder.read("threads.yml", ThreadCues)

    @cached_property
    def signatures(self) -> SignatureCues:
        return self._folder.read("signatures.yml", SignatureCues)

    @cached_property
    def answers(self) -> AnswerCues:
        return self._folder.read("learning.yml", AnswerCues)
