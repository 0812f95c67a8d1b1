# Whether a reply says that the problem is over, or no longer matters. It needs one piece of good news that is not denied,
# hoped for or asked about, and after which nothing is said to be in vain (outcomes.yml). The weights of all that speaks
# for and against that news are added up, and must be `enough`. That is set high: to take a thread for solved in error
# is worse than to miss one. The weights were fitted to model-labelled replies from public threads, and rounded.
enough: 5

# What follows these is not read.
quoted_mail: '^On [^\n]{5,200}(\n[^\n]{0,80}){0,2}wrote:|^(From|发件人|来自): ?|^[^\n]*(notifications@|\*@\*)|^Reply to this email'
digression: '[.!] (unrelated|on another note|separately|(one more|another|a different|separate|I have an? (quick|unrelated|further)) question|btw|by the way|p\.?s)\b'

news:
  announced:
    weight: 11
    says: '\A\W*((the )?(problem|issue) (is )?|I (have )?)?((re)?solved|fixed)( it| this| the (problem|issue))?\s*([.!:]|$)'
  cured:
    weight: 8
    says:
      - '\b(solved|resolved|fixed|sorted|cured|addressed|avoided|got rid of|took care of|worked around|cleared up) (it|this|that|everything|(the|this|my|our|all)( \S+){0,3} (problem|issue|error|bug|hang|crash)\w*)\b'
      - '\b(solves|resolves|fixes|settles|(I|we)( have| had| could| finally| already)* (solve|resolve|fix)|(able to|managed to|seem(s|ed) to|did|already) (solve|resolve|fix)) (it|this|that|by|(the|this|my|our)( \S+){0,2} (problem|issue|error|bug|hang|crash)\w*)\b'
      - '\b(problems?|issues?|errors?|bug|hang|this|it|that|all|has)(''s| is| are| was| has| have| got| been| now| indeed| finally| already| seem(s|ed) to be)* (solved|resolved|fixed|sorted)\b'
      - '(^(@\S+)?|[.,!:] )\W*(solved|resolved|fixed)(\s*[.,:!！]|\s*$| (by|with|in|after|via|now|here|finally)\b)'
      - '\b(did|does|do|done|made) the (trick|job)\b|\b(that|this)(''s| has)? (did|done) it\b|(^|[.,!:] )(seems|appears) to (be|have been) (solved|resolved|fixed)|\b(like|as) (a )?charm\b|\b(that|this) was it\b'
      - '已经?解决|解决了|搞定'
  gone:
    weight: 4
    says:
      - '\b(errors?|problems?|issues?|crash(es)?|hangs?|ooms?|bugs?|it)(''s| is| are| was| has| have| now| indeed| completely)* (gone|(go(es)?|went) away|disappear(s|ed)?|vanish(es|ed)?|no longer (occur|happen|appear)\w*)\b'
      - '(\bnot|n\Wt) (\w+ ){0,4}(appear|occur|happen|fail|crash|error|issue|problem|reproduce|replicate)\w* (\w+ ){0,2}any ?more\b'
      - '\bno more (\w+ )?(error|crash|problem|oom|hang)|\bback to normal\b|没问题了|不(会|再)?(报|出)错了'
  works:
    weight: 4
    says:
      - '\b(it|that|this|every ?thing|all|things|solution|fix|suggestion|which)(''?s| is| are| has| now| \w+ly| just| does| did| can| started( to)?| seem(s|ed)?( to)?( be)?)* work(s|ed|ing)?\b'
      - '\b(got|makes?|made) (it|this|everything|things)( finally)? (to )?(work|run)\w*|\bwork(s|ed) for (me|us|my)\b|\ball (is )?(good|set)\b|\b(is|''s) (now|finally) (running|training)\b|\b(it|everything) (finishes|runs (fine|normal|well|ok))'
      - '(^|[.,!:] )\W*(works|worked|working(\s*[.,!]| (now|fine|perfectly)))|\bwork(s|ed)( \w+)?\s*([.,!]|$)|\b(works|working) (\w+ )?now\b'
      - '可以了|好了|就行了|[跑调]通了|可以(用|运行|正常)|可正常|成功(了|运行)'
  goes_well:
    weight: 1
    says:
      - '\b(work|run|train|go|load|build|compile|start)(s|es|ed|ing|ning)?( just| very| really)? (fine|well|ok|normal(ly)?|correctly|properly|smooth(ly)?|perfectly|great|as expected)\b|\b(ran|went) (fine|well|smooth|normal)'
      - '\bwithout (any |a )?(more )?(error|problem|issue|crash)|\b(is|are|seems|looks) (fine|ok|good) (now|again)\b|\b(everything|all) (is|was|seems|looks) (fine|ok)|\bup and running\b'
      - '\b(it|this|that|which) helped\b|\bcan (solve|fix) (it|this|the|error)|正常(运行|启动|训练)'
  can_run:
    weight: 1
    says:
      - '\b(I|we)(''m| am| was| were| have| now| \w+ly)* (can|could|able to|managed? to|succeed(ed)?( to| in)?|successfully)( now| finally| successfully)? (run|train|load|build|install|use|launch|start|deploy|creat)\w*'
      - '\b(buil[dt]|r[ua]n|install\w*|train\w*|started)( \S+){0,3} successfully\b'
  found:
    weight: 5
    says:
      - '\b(found|find|figured?( out)?|identified|located)( out)? (the|my|an?)( root| real| actual| own)? (problem|issue|cause|reason|error|solution|fix|answer|mistake|bug|source|culprit|work.?around|resolution)'
      - '\bfigured (it|that|this)\b|\bit figured\b|找到了?(原因|问题)|查到问题'
  cause:
    weight: 5
    says:
      - '\bturn(s|ed) out\b|\b(the|my) (problem|issue|cause|reason|culprit) was\b|\bwas (causing |indeed |\w+ly )?the (problem|issue|cause|culprit)\b'
      - '\b(it|this|that)( \w+ly)? was (indeed |actually |just )?(because|due to|caused by|(an?|the)( \S+){0,3} (problem|issue|error|typo))'
      - '\b(I|we) (just|only|simply) (had|needed) to\b|(^|[.,!:] )(the )?(solutions?|fix)(:| (is|was) to\b)'
  own_fault:
    weight: 3
    says:
      - '\bmy (own )?(bad|fault|mistake|carelessness)|\b(user error|false alarm|red herring|for the noise)\b|\b(problem|bug|typo|mistake) (in|on) my (own )?(code|script|end|side|part)'
      - '\bI (had )?(made an? (\w+ )?mistake|forgot|missed|overlooked|misunderstood|(did ?n\Wt|did not) reali[sz]e|had a (bug|typo))|\bI.?(m| am) (just |really |so |an )*(idiot|dumb|stupid)'
  closes:
    weight: 7
    says:
      - '(^|[.,!:] ?|- |\b(so|hence|oh|and|now),? )(nvm|never ?mind|disregard|closing|closed?)( this| it| the)?( issue| one| ticket)?( now| for now| out| please)?\s*([.,!:]|$|(as|since|because|by|in|via|per|I)\b|- )'
      - '\b(can|could|should) be closed\b|\bclosing (this|the) (issue|ticket)\b|\bissue (is )?closed\b|\b(please|free to( just)?) (close|ignore)\s*([.,!]|$)'
      - '(\b(please|(you|we|think I) (can|may)|will|I|let me|let.s|free to|going to|ahead and)|''ll|''m)( \w+ly)? (clos(e|ing)|delete|ignore) (this|it|the (issue|ticket|question)s?|my (issue|question))\b'
      - '\bI (give|gave) up(\s*[.,!]|$| (on this|and)\b)|\bno (longer|more) need|(\bnot|n\Wt) need (it|this) any ?more|\bwrong repo|\b(opened|posted) (this )?by (accident|mistake)\b'
      - '不需要了|不用了|放弃了|请忽略'

shape:
  # The reply has over 350 bytes.
  long: -2
  # The news stands in the first 80 bytes.
  opens: 1
  # Another sentence has another kind of news.
  more_news: 2
  # A later clause tells of a failure. That is often only what used to be wrong.
  trouble_follows: -3

# In its sentence, before it.
before_it:
  condition: {weight: -3, says: '\b(if|unless|once|will|needs? to|trying|maybe)\b'}
  not_their_word: {weight: -7, says: '\b(he|she|they|someone|people|says|read|you (were|have))\b|\byou \z|(\bnot|n\Wt) think\b'}
in_its_sentence:
  change: {weight: 3, says: '\b(after|since|by \w+ing|(re|un)install\w*|installing|I installed|(up|down)grad\w+|updat\w+|chang\w+|switch\w*|remov\w+|add(ed|ing)?|disabl\w+|increas\w+|(reduc|decreas)\w+|sett?(ing)?|replac\w+|reboot\w*|delet\w+)\b|[之以]后|改|换'}
  relief: {weight: 2, says: '\b(now|finally|again|indeed|confirm\w*|verified|perfect(ly)?|great|smoothly|for (me|us))\b|!|！|现在|终于'}
  other_place: {weight: -5, says: '\b((other|another) (machine|computer|server|pc|code|project)s?|friend\w*|colleague|previous(ly)?|older|old|earlier|before|yesterday|laptop|colab|cpu|(single|one|1)[ -](gpu|node)|example|demo|tests?|inference)\b|nvidia.smi|nvcc|dmesg|download|之前|以前'}
  about_the_post: {weight: -4, says: '\bto (mention|say|attach|post|add some)\b|\bI meant\b|\b(logs?|title|link)\b'}
  limited: {weight: -3, says: '\bwork(s|ed|ing)?( \w+){0,2} (on|in|with|when|if|using)\b|\b(gone|away|disappear\w*) (if|when)\b'}
  contrast: {weight: -2, says: '\b(however|though|although|while|whereas|also|only)\b|\btoo\W*$'}
# In its sentence, or within 60 bytes of that.
beside_it:
  thanks: {weight: 4, says: '\b(thank\w*|thx|cheers|appreciate\w*)\b|谢'}
  only_for_the_reply: {weight: -3, says: '\bthank\w*( you| again)* for (your|the) (\w+ )?(reply|response|answer|explanation|suggestion)'}
# In the rest of the reply.
after_it:
  question: {weight: -1, says: '\?|？|吗'}
  goes_wrong: {weight: -5, says: '\b(get|gets|getting|got|facing|faced?|seeing|gives|throws|have|having) (\w+ ){0,3}(error|exception|crash|problem|trouble)|\b(crashes|fails|hangs|stops|stuck)\b|\bnow,? I (get|have|see)|\bI now (get|have|see)|\bnot (on|with|for) my\b'}
  objection: {weight: -3, says: '\b(but|however|unfortunately|still|yet)\b|但|不过'}
anywhere:
  looks_back: {weight: 3, says: '\b(in case|if|for) (any|some)(one|body)\b|\bfor (those|reference|future|others)\b|\byou (were|are) (\w+ )?(right|correct)\b'}
  goes_on: {weight: -2, says: '(\bwill|\Wll|going to|m trying) (\w+ )?(try|test|check|keep you|report|update|look|see|post|let|investigat|dig|get back|give|to\b)'}
  wants_help: {weight: -2, says: '\bany (\w+ )?(ideas?|suggestions?|advice|clues?|thoughts|help)\b|\b(help me|can you|could you|how (to|do|can|should)|what (should|could|can))\b|请问|怎么'}
  shows_output: {weight: -3, says: '\b(attach\w*|logs?|output)\b'}
  investigates: {weight: -1, says: '\b(tried|reproduc\w+|happens|occurs|sometimes)\b'}
