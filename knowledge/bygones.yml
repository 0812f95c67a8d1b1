# How a post tells of an error that is not the present one. Each is looked for in the words around that error.

# Right before it: they got past it.
got_past:
  - '\b(I|we)( have|''ve| managed to| was able to| finally| already)* (g[oe]t (around|past|rid of)|work(ed)? around|fix(ed)?|(re)?solved?)( the| an?| that| this)?( first| earlier| initial)?( problem| issue)?\W*((\w+ )?\w*error\W*)*\z'
  - '解决了\W*((\w+ )?\w*error\W*)*\z'
# In its clause: something else came after it ...
at_first: '\b(at first|initially|originally|previously|earlier|in the beginning|used to)\b|之前|一开始|最初|起初'
# (Under such a title, that too takes another error.)
same_subject: 'gpu|cuda|cudnn|显卡'
# ... or it has a date, or is somebody else's, which says so only if the post shows another error.
then_or_theirs:
  - '\b(yesterday|last (week|month|time)|before (I|we) \w+ed|before (the|that|my)|the (old|previous|original) (one|error)|gone now|now gone|(which|that) (is gone|went away))\b'
  - '\b(someone|somebody|others|another user|other (users|people))\b|别人'
# Either way, the clause tells of having had it ...
had: '\b(had|got|gave|hit|saw|threw|failed|crashed|reported|getting|it was|error was|used to|(one|error), which)\b|报|遇到|出现'
# ... and not of when it worked, or of a place in the log.
not_a_time: '\b(work\w*|fine|same|similar|too|also|since|started|log|output|in the (run|training)|earlier (version|release|commit)s?|not|never|no)\b|n.t\b|正常|没|也'
# The clause starts after the last of these.
clause_start: '[.!?](\s|$)|[\n。！？]|(^|[^\w(])(but|however|now|today|then|until)[ ,:]|但|现在'

# In the words below it, with another error further down: they mended it, and went on.
mended:
  - '\b(fixed|solved|resolved|cured|took care of|got rid of) (it|this|that|the)\b|\b(went away|is gone|disappeared|(is|was|got) (fixed|solved|resolved))\b'
  - '\bso (I|we) \w+ed\b[^\n]*\b(after (that|which)|now|next)\b|好了|解决了'
# Anywhere below it, these say that it is not over after all.
remains: '\bstill\b|\b(is|came|comes|went|go|going) back\b|\bsame (error|problem|issue|thing)|\b(persists|again|revert\w*|sometimes)\b|还是|仍|依然'
# And between the two, these say that it was only avoided, for a trial.
trial: '\b(if|when|whenever|instead|work.?around|partially|once|to (check|test|debug|see)|cpu)\b|LAUNCH_BLOCKING'
# In the rest of a sentence that tells of a cure: nobody would settle for that.
no_cure: '\b(away|works?|worked)\b[^\n]*(\bcpu\b|LAUNCH_BLOCKING)|(\bcpu\b|LAUNCH_BLOCKING)[^\n]*\b(away|works?|worked)\b'
