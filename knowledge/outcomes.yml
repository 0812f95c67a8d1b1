# The words from which a clause says how something turned out. They are read from left to right: `negation` turns the next
# one round, and the last one decides. Where two overlap, the one that starts first counts, and then the longer.

# All is well.
good:
  - '\b(work(s|ed)|succe(ss|ssful|ssfully|eds|eded)|good enough|all set)\b|(\b(is|are|it|now|all|be)|''s)( now)? working\b|\b(did|does) works?\b|\bworking (now|again|fine|well|great|perfectly)\b'
  - '\b(it|now|finally|everything|all|tests?) (just |finally |now )?(fits?|pass(es|ed)?|finish(es|ed)|completes)\b'
  - '\b(runs?|ran|running|trains?|trained|training|starts?|loads?|builds?|compiles?|goes|went|loading)( just| really| very| all)? (fine|well|ok|okay|normal(ly)?|correctly|smooth(ly)?|perfectly|great|through|again|now|to (the end|completion))\b'
  - '\b(it|now|finally|everything|all) (just |finally |now )?(runs|ran|trains|starts|loads|builds|compiles|generates)(\W*$| (with|on|in|and|for|after|at)\b)|\bup and running\b'
  - '\b(it|now|everything) (runs|ran|trains) without\b( (any|an?))?( (error|problem|issue|crash)\w*)?|\b(I|we) (can|was able to|am able to) (run|train)\b'
  - '(\b(is|are|was|all|seems|looks)|''s|''re)( now| all)? (fine|ok|okay|good|well(\W*$| now)|perfect|stable)(\b|$)|\b(that|this) was (it|the (problem|issue|cause|culprit))\b'
  - '\b(errors?|problems?|issues?|crash(es)?|hangs?|ooms?|bugs?|message|it)(''s| is| are| was| has| have| now| indeed)* (gone|(go(es)?|went) away|disappear(s|ed)?|vanish(es|ed)?)\b'
  - '\blike (a )?charm\b|\b(did|does|do|done) (it|the (trick|job))\b|\b(figured|sorted) (it |this )?out\b|\bgot it (started|running|to (start|run|load))\b'
  - '\bwithout (any |a |an |the )?(single |further |more |oom )?(error|problem|issue|crash|oom|trouble)\w*'
  - '可以了|好了|[就也才]行了|成功|正常|[跑调]通|跑起来|能(跑|运行|用|训练)|可以(运行|跑|用|训练)|有效|有用|管用'
# So it is with these, whatever trouble they go on to name.
mends:
  - '\b(fix(es|ed)|solve[sd]|resolve[sd]|cure[sd]|sorted|help(s|ed)|avoid(s|ed)|prevents|eliminate[sd])\b|\b(gets?|got) (rid of|past)\b|\b(takes?|took) care of\b|\b(works|worked|can work) around\b'
  - '\b(did|able to|managed to|seem(s|ed) to) (fix|solve|resolve)\b|\b(I|we) (solve|fix) this\b'
  - '\bstop(s|ped) the (error|crash|hang|oom)\w*|解决|搞定'
# These say something only after a negation. The look-alikes of `mends` are here for that reason.
effect:
  - '\b((work|help|fix|stop|alter|matter)(s|ed|ing)?|(re)?solve|helpful|chang(e|es|ed)|difference|effects?|luck|avail|improve\w*|better|dice|joy)\b|\buse\W*$'
  - '\b(an?|the|with|same) fixed\b|\bfixed (the |a )?(format\w*|typo|link|title)|\bresolved (from|to)\b|\b(clos(e|ing)|open(ed)?) (this|the|an?)( new)? issue\b'
  - '\b(who|whoever|anyone|someone|somebody|others)( else)?( \w+){1,3} (the same|this) (issue|problem|error)\b'
  - '效果|变化|改善|作用'
trouble:
  - '\b(errors?|problems?|issues?|exceptions?|asserts?|complain\w*|fail\w*|crash\w*|hang(s|ing)?|hung|stuck|freez\w+|die[sd]|abort\w*|break(s|ing)?|broken?|killed|ooms?|nan|segfaults?|bl[oe]ws? up)\b'
  - '\b(r[ua]n(s|ning)? )?out of (\w+ )?(memory|vram)\b|\b(happen|occur|appear|recur|reproduc)\w*|\bshows? up\b|\bnot (enough (\w+ )?memory|found)\b|\bstop(s|ped)? working\b'
  - '报错|出错|错误|问题|失败|爆显存|显存不足|卡[住死]|崩|挂了'
# The trouble is as it was.
stays:
  - '\b(persist(s|ed|ent)?|remains|unchanged|survives|useless|in vain|without (any )?(success|luck|effect)|worse|(comes|came|it.s|it is) back|only delays)\b|\bchang\w+ nothing\b|\b(as|like) (before|ever|it always did)\b|\b(does|did) ?(n.t|not) either\b|\bnor (did|does)\b|\A\W*nope\b'
  - '\b(same|identical) (\w+ )?(thing|errors?|results?|problems?|issues?|crash|outcome|behaviou?r|exception|failure|message|story|oom|way|step|place|point)\b|\b(the )?same\W*$'
  - '\bstill (\w+ ){0,2}(gets?|getting|got|exists?|there|here|see|seeing|have|having|the same)\b'
  - '还是(一样|这样|不行)|没用|无效|不行|还在|依旧|同样的|一样的'
# Beside `trouble`, these say so too.
again: '\b(still|again|both|either|even|anyway|nonetheless|regardless|despite|in spite|keeps?|continues?|identically|as well|whether)\b|\w also\b|\btoo(\W*$| (with|on|when)\b)|还是|仍然?|依然|同样|也|又'

negation: '\bno([^\w-]|$)|\b(not|never|nothing|neither|none|nor|cannot|unable|hardly|(did|does|do|is|was|has|have|ca|wo)nt)\b|n\Wt\b|不再?|没有?|未|无法'
# The rest of the clause is a hope, a plan or a condition.
unreal:
  - '\b(if|unless|until|hop(e|es|ing|efully)|wish|(I|we) will|will be|would|should|could|may|might|maybe|perhaps|whether (it|this|that)|going to|(want|trying|need|try) to|how|why|supposed|used to|thought|waiting for)\b|\b(I|we) (did|have) ?(n.t|not) chang|''ll\b|''d\b'
  - '\b(once|after) (this|the)( \w+)? (issue|bug|problem) (is|was)\b'
  - '如果|要是|能不能|试试|希望|怎么|如何|是否|应该'
# It is about another machine, program or time, or about a check.
elsewhere:
  - '\b(other|others|another|friend|he|she|someone|people|colleague|labmate|previous|previously|older|old|earlier|yesterday|laptop|colab)\b|\b(worked|fine|ok) before\b'
  - 'nvidia.smi|\bnvcc\b|\bdmesg\b|(\A\W*|\b(the|pip|my) )(download|install)\b|\binstallation\b|deviceQuery|is_available|\bcpu\b|\b(single|one|1)[ -](gpu|node)\b|\bworking on\b|\b(am|.m|been|have|was)( \w+)? work(ing|ed) (with|for)\b|\bat work\b|\bfixed (to|at|seed)\b|别的|其他|另一|之前|以前'
clause_end: '[.!?;](\s|$)|, |\(it\b|\n|。|！|？|；|\b(but|however|although|though|while|whereas)\b|但|不过|可是'
question: '\?|？|吗|\A\W*((is|are|was|were|has|have|does|did|do|can|how|why) (it|this|that|there|the|you|I|we|does|do|is|any\w*)|(what|when) (does|do|is))\b'
