# What the reporter says became of the problem.

# The earlier error is gone, and another follows.
moved_on:
  - '\b(fixed|solved|resolved|worked|helped|gone|went away|disappeared|got past|did the trick)\b[^\n]{0,200}?\b(now|next|then)\W+(\w+ ){0,4}(gives|says|get|gets|getting|got|have|having|see|seeing|hit\w*|fac\w+|run\w*|fails?|crash\w*|error|there)\b'
  - '\b(fixed|solved|resolved|gone)\b[^\n]{0,60}?[.,;!] (but |and )?now\W*$'
  - '\b(fixed|solved|resolved|gone|got past)\b[^\n]{0,120}?\b(new|another|different|next) (error|problem|issue)'
  - '\bnow (\w+ ){0,4}(a )?(new|different) (error|problem|one)|\b(the )?error (has )?changed\b'
  - '(解决了|[后就]好了|(问题|报错|错误)[就也]?(没有了|没了|消失了))[^\n]{0,60}(现在|又|新的)'

# In a reply that shows an error not seen before, one of these is enough.
next_error: '\b(now|then|next|further|new|different|another|instead|after that|this time|later|second|something else)\b|现在|又|新的|接着|然后|变成'
# So are these two, provided that a rule knows the new error ...
retry: '\b(tried|ran( it)?) again\b'
mending: '\b((re|un)?installed|re(built|compiled|booted)|(up|down)graded|updated|switched|replaced|fixed|solved|rented|moved to)\b|重装|重新安装|升级|降级|好了'
# ... unless it comes on top of the first.
besides: '\b(as well|also|(this|one|error|it|fails|crashes) too|in addition|besides|sometimes|occasionally)\b|也|还|有时'

# Between two errors, the reporter mended something. With `next_error` or good news, the second error leads ...
step_taken:
  - '\b(I|we|so|and) (then |just |have |also )?((re|un)?(install|build|compil)ed|rebuilt|(up|down)graded|updated|lowered|reduced|changed|switched|replaced|removed|added|fixed|set)\b'
  - '\bafter ((re|un)?(install|build|compil)|(up|down)grad|updat|lower|reduc|chang|switch|replac|remov|add|fix|sett)ing\b'
# ... unless that was a trial, or a way round the first.
experiment: '\b(if|when|whenever|instead|work.?around|to (check|test|debug|see)|cpu|revert\w*)\b|LAUNCH_BLOCKING|\b(tried|try|trying) (to|\w+ing)\b'
# Between them, these mean that the first is not over ...
not_past: '\b(but|only|hoping|supposedly)\b|\b(different|another|other|second) (machine|computer|server|problem|issue)'
# ... and so do these, also below the second.
is_back: '\b(is|came|comes|went|go|going) back\b|\brevert|\bstill (there|get|have|see|happens)'
# The first words below an error say that it is over.
got_past: '\A\W*(which|that|this|it)( one| error)? (went away|is gone|disappeared|(is|was|got) (fixed|solved|resolved)|I (fixed|solved|got past))\b'
# Below the last error, it is over and something else is wrong, of which there is no log.
gave_way:
  - '(\b(I|we)( have| managed to| was able to| finally)* (fix(ed)?|(re)?solved?|g[oe]t (past|around|rid of)|worked around) (it|this|that|the)\b|\b(fixed|solved|resolved) (it|this|that|the (\w+ ){0,2}(error|problem|issue))\b|\b(error|problem|it|that|this)( is| was| got| has)? (gone|went away|goes away|disappear(s|ed)|fixed|solved|resolved)\b)[^?]{0,140}?\b(but|however|now)\b[^?.\n]{0,60}?\b(hangs?|stuck|freezes|nans?|wrong|incorrect|garbage|gibberish|black|noise|(on|uses|using) (only )?the cpu|nothing happens)\b'
  - '(解决了|(问题|报错|错误)[就也]?(没有了|没了|消失了))[^\n?？]{0,60}(但|不过|现在)[^\n?？]{0,30}(卡[住死在]|nan|乱码|全黑|结果不对)'
# ... unless it is only avoided, or that is somebody else's story.
trial: '\b(if|when|whenever|sometimes|partially|others?|someone|people|says?|said)\b|LAUNCH_BLOCKING|\b(on|to|with|using) (the )?cpu\b[^\n]*\bbut\b'

# With the news that they got further, this says that they replaced a part, so what was read of it before is stale.
changed:
  torch:
    says: '\b(\w*install|\w+grad|updat|switch|mov)\w* (\S+ ){0,3}((py)?torch|cu1\d\d|nightly)|\b(py)?torch (\w+ )?(\w*install|\w+grad|updat)|(重装|升级|降级)了?\s*(py)?torch'
    facts: [torch, torch_cuda, torch_archs, torchvision, torchvision_cuda, torchaudio]
  driver:
    says: '\b(\w*install|\w+grad|updat)\w* (\S+ ){0,3}drivers?\b|\bdrivers? (\w+ )?(\w*install|\w+grad|updat)|(重装|升级|更新)了?驱动'
    facts: [driver, driver_cuda, driver_refused]
  toolkit:
    says: '\b(\w*install|\w+grad|updat|switch)\w* (\S+ ){0,2}(cuda|toolkit|nvcc)\b|(重装|升级|降级)了?\s*cuda'
    facts: [nvcc, stated_cuda]

# A note that was added to the opening post, and may end the matter.
afterthought:
  - '^\W*(edit(ed)?|update|upd)( \d)?[*_]*:[*_ ]*((never ?mind|nvm|(solved|fixed|resolved)( it\b| by\b| with\b|\W*$)|figured it out|(it )?works now)[^\n]*(\n\W*(but|however|edit|update)\b[^\n]*)?)'
  - '^((the )?(problem|issue) (is )?)?(re)?solved[!.][^\n]*(\n\W*(but|however)\b[^\n]*)?'

# The error in a reply is the same one, seen more clearly.
closer_look: '\b(ran|run|running|tried|did|switch\w*)\b[^.\n]{0,20}\b(on|to|with) (the )?cpu\b|\bon (the )?cpu,? (it|I) (says|gives|get|got|prints|raises)|[用在]\s*cpu'

# Beside a new log, this says that a step got them part of the way.
part_works: '\b(ops|operations|itself|alone|import|cuda|torch) (now )?works?\b'
# A reply that says it still fails is only a call for attention if it has one of these ...
nudge: '\bany(one|body| (updates?|news|help|ideas?))\b|\b(bump|ping|deadline|urgent\w*)\b|\bhello\?|\bstill (stuck|blocked|waiting)\b|\bnot (solved|fixed|resolved) yet\b|\b(I|still) (did|have) ?(n.t|not) (solve|f[io]u?nd)|有人|求助'
# ... and none of these.
attempt: '\b(tried|tested|followed|applied|did (that|this|it|what|as|all)|done that|went)\b|\b(I|we) (also |just |have )?(\w+ed|ran|set|did|rebuilt)\b|\b(that|this|it|neither|nothing) (did|does|made|makes|helped|worked|changed)|\bno luck\b|n.t (help|work)|试[了过]'

# A step was taken in vain.
no_change:
  - '(\bnot|n\Wt|\b(did|does|do|has)nt|\bneither|\bnothing|\bnone) (\w+ ){0,3}(help|work|fix|solv|resolv|chang)|\bno (luck|success|avail|difference|effect|change)'
  - '\bstill (\w+ ){0,2}(fail|crash|get|happen|there|same|the same|hang|stuck|broken|error|see|have|run\w* out)|\bpersists\b|\b(but|and|with|get) (\w+ ){0,3}same\b'
  - '\b(same|identical) (thing|error|result|problem|issue|crash|outcome|behaviou?r)|\b(unchanged|no dice|no joy|as before|in vain)\b|\b(fails|crashes|hangs|happens) (again|too|as well|anyway)'
  - '还是(报|不行|一样|会)|仍然|依然|没用|没有效果'

# A plain word that it is solved, on which other readers are sent to the thread. The bot's own requests end on less
# (solved.yml).
solved:
  - '^\W*(thanks?\W+(you\W+)?)?((solved|fixed|resolved)\b|(it )?(works|working)( fine| well| perfectly| great)?\s*([.,!]|$))|\b(problem|issue|it|this|that)( is|''s| was| has been)?( now)? (solved|fixed|resolved)\b'
  - '\b(that|this|it|which|\w+ing( \S+){1,6}) (solved|fixed|resolved|solves|fixes) (it|this|the|my)\b|\b(that|this|it) (worked|did it|did the trick)\b|\b(I|we)( have|''ve)? (solved|fixed|resolved) (it|this|the)\b'
  - '\b(works|working|runs|running|trains) (fine |well |perfectly |great )?now\b|\bnow (it|everything|all) (works|runs|is working)|\bfigured it out\b|\bclosing (this|the issue|as)\b'
  - '\b(did|does|done) the (trick|job)\b|\bworked (for me|like a charm|perfectly|great|a treat)|\b(sorted( it)? out|all good|good now|up and running)\b|\bgot (it|this|everything) (working|running|to work)\b'
  - '\b(error|problem|issue|crash|it)( is|''s| has| was)?( now)? (gone|went away|disappeared|no longer (occurs|happens|appears))\b|\b(that|this) was (it|the (problem|issue|cause))\b'
  - '\b(nvm|never ?mind)\b|\b(closing|can be closed|close (this|it))( now)?\W*$|\b\w+ing( \S+){1,6} worked\W*(thank\w*\W*)?$'
  - '已经?解决|解决了|可以了|好了|成功(运行|跑)'
# Beside those words, these mean that it is not over.
not_solved: '\?|？|\b(but|however|yet|if|whether|until|once|hope|when will|unless|or not|still|can only|only (works|runs))\b|吗|但'

# A GPU that a reply merely names does not replace the one in the opening post. These, just before it, make it theirs.
own_gpu: '\b(my|mine|our|meant?|actually|sorry|now|(I|we)(''m| am| are)? (use|using|have|got|bought|(switched|moved|changed|upgraded) to)|rented)\b|\b(gpu|card)( is|:)|我'

# The output below these words comes from somewhere else than the failure ...
works_there:
  - '\b(works?|worked|working|succeeds|passes)\b|\b(runs?|ran|trains?|is|was)( \w+){0,2} (fine|ok|well|normally|successfully)\b'
  - '\b(no|without( any)?) (such )?(problem|issue|error)|\bgood (run|machine|env)|正常|没有?问题'
  - '\b(it|this|code|everything) (runs|ran|trains|trained)\W*$|\bwhere it (runs|trains)\b|\b(for|in|by) (comparison|contrast)\b'
# ... unless they say so.
fails_there:
  - '(\bnot|n\Wt|\b(did|does|do|wo)nt|\bnever|no longer|cannot|\bto|\bshould) (\w+ ){0,3}work|\b(fail\w*|crash\w*|broken?|breaks)\b|work.?around|working (on|with|dir)'
  - 'nvidia.smi|\bnvcc\b|deviceQuery|samples?\b|is_available|\bcpu\b|不正常'
