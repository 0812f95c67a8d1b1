# Which of the errors in a post is the present one. The clause that leads up to an error and the words that follow it
# are searched for signs that it is past, and their weights are added up. It is over if they reach `enough`, together
# with any sign that another error is the present one.
enough: 2

# Where the clause that leads up to an error starts.
clause_start: '[.!?](\s|$)|[\n。！？]|(^|[^\w(])(but|however|until)[ ,:]|但|\band (now|then)\b|, now\b'

# It is over, in so many words. Without another error this is enough only under a title that is about something else.
cured:
  weight: 2
  says:
    - '(^|[\s(\[])((re)?solved|fixed|cured|sorted|rectified|repaired|corrected|patched|overc[oa]me|took care of|got (around|past|rid of)|(managed|able) to get (around|past|rid of)|worked around|after (fix|solv|resolv)ing)\b'
    - '\b(is gone|gone now|now gone|went away|disappeared|no longer (shows|appears|happens|occurs|there)|not any ?more|behind (me|us)|my (bad|fault|mistake)|ignore (it|this|that)\b)|, ignore\b'
    - '解决了|已经?解决|就?好了|不用管'
# Ahead of an error, a cure is that error's only if it points there, or stands in a remark on it.
points_down: '\A( (the |this |that |an? )?(\w+ ){0,2}(\w*error|problem|issue)\b| (this|that|it)\b| the\s*\z| (by|with|after)\b|[^\w.!]*\z|\W*(\w+ )?\w*error)|\A[^\x00-\x7f]'
# Behind one, the word must point back at it, and be no adjective as in "the sorted data".
points_up: '\A([^\w ]| *(\n|\z)| (it|this|that|by|with|after|when|now|already|since|too|so|and|but|in|for|via|using|once|up|out|the (\w+ ){0,2}(error|problem|issue|above))\b| ?[^\x00-\x7f])'
# Before the word, these make it a wish.
wished: '\b(need|needs|want|please|be|get)\b'

signs:
  dated:
    weight: 1
    says: '\b(at first|first,? (I|we|it)|initially|original(ly| post| error| one)|previous(ly)?|earlier|before([:,]|\W*$| (I|we|the|that|it|my))|yesterday|last (week|month|time)|(in|at) the beginning|used to|old|since (up|down)graded)(\b|\s|$)|之前|一开始|最初|起初|昨天'
  past_tense:
    weight: 1
    says: '\b(I|we|it) (\w+ )?(had|got|said|ran into|used to|w(as|ere) getting|have been facing)\b|\b(error|problem|it) was\b|\bgave\b|\(had\b'
  theirs:
    weight: 2
    says:
      - '\b(some(one|body)|others|people|users?|colleague|friend|supervisor|labmate|author|he|she|they|faq|readme|docs)\b[^,\n]{0,30}?\b(had|has|got|gets|getting|posted|ended with|reported|reports|mentions?|talks about)\b|别人'
      - '\b(people|users|others)\b[^,\n]{0,20} with\b'
# Of the dates, these imply that something else came after it.
at_first: '\b(at first|initially|originally|previously|earlier|(in|at) the beginning|used to)\b|之前|一开始|最初|起初'
# None of the signs counts in a clause that says this.
not_past: '\b(work(s|ed)|fine|same|similar|too|also|started|in the (same )?(log|output|run|training))\b|\bearlier (version|release|commit)|正常|也'
# After an error, mild good news or a step that they took.
went_well: {weight: 1, says: '\b(ok|okay|fine|done|helped|works|worked|so (I|we) \w+ed)\b|可以了'}

# Ahead of the other error.
present:
  weight: 1
  says: '\b(now|today|this morning|current(ly)?|mine|on my|next|new (log|error|one|problem)|real problem|this time|after (that|which|\w+ing))\b|现在|又'

# Anywhere behind an error, these say that it is not over after all.
remains: '\bstill\b|\b(is|came|comes|went|go|going) back\b|\bsame\b[^ ]|\bsame (error|problem|issue|thing)|\b(persists|revert\w*|sometimes|me too|neither|premature)\b|还是|仍|依然'
# Around it, these say that it was only avoided, or that the other error is a closer look at it.
trial: '\b(if|when|whenever|instead|work.?around|partially|once|supposedly|thought|commented out|bypass\w*|to (check|test|debug|see|get around))\b|(^|[^+])\bcpu\b|LAUNCH_BLOCKING'
# Under such a title the GPU is still the subject.
same_subject: 'gpu|cuda|cudnn|nccl|memory|\boom|显卡|显存'

# A block of output that shows some failure.
failure: '(?-i:(Error|Exception)):[ ]*\S|^\S*(Error|Exception): *$|\b(error|fatal)[ ]*:[ ]*\S|(?-i:\bERROR\b).{20}|\b(failed|could not|cannot|aborted|timeout:)'
# Within one log, an error above this is over.
reinstalled: '^Successfully installed [^\n]*\b(torch|tensorflow|jaxlib|onnxruntime.gpu)-\d'

# In the rest of a sentence that tells of a cure: nobody would settle for that.
no_cure: '\b(away|works?|worked)\b[^\n]*(\bcpu\b|LAUNCH_BLOCKING)|(\bcpu\b|LAUNCH_BLOCKING)[^\n]*\b(away|works?|worked)\b'
