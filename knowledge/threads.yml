# What people say to each other in an issue. replies.yml has what the reporter says became of the problem.

# A reply made of nothing but these, mentions and `courtesy` tells nothing new.
bump:
  - '\b((is|are|has|have) (there |you )?(been |got )?)?any (updates?|news|progress|ideas?|help|suggestions?|solutions?|fix(es)?|luck|thoughts|answers?|response|reply|clues?|advice|workarounds?|eta)\b'
  - '\b(can|could|would|will) (any\w+|some\w+|you)( please| pls| kindly)? (help|assist|reply|respond|(take|have) a look|look)\b'
  - '\b(gentle |friendly |kind )?(bump(ing)?|ping(ing)?|reminder)\b|\b(following|follow|checking) (up|in)\b|\+1\b|👍|👀|🙏'
  - '\b(still )?(waiting|awaiting)( for)?( an?| your)?( answer| reply| response| update| help| fix)?|\b(still )?need (some )?help\b|\bnot stale\b'
  - '\b(what.?s|what is) the status\b|\bany(one|body)( there)?\b|\b(updates?|news|help|up|cc|urgent)\b|^\W*\?+\W*$'
  - '\bstill (stuck|blocked)\b|\b(my |the |our )?deadline( is)?( \w+){0,2}|\b(has|did) any(one|body) (solved?|fixed|fix|found|find)( a (fix|solution))?'
  # A promise.
  - '\b((I|we)(.ll| will| am going to|.m going to)|will) (try|test|check|post|get back|report back|let you know)\b(( [^\s.,:]+){0,2} (tomorrow|tonight|later|soon|on \w+day|next week))?( when I.m back( at \w+ \w+)?)?( and (report back|let you know( if \w+ \w+)?))?'
  - '有(什么)?(进展|更新|消息|人)了?(吗|么)|有人(能|可以)?(帮忙|看看|看一下)(吗|么)?|顶一?下?|求助|在吗|催一?下'
courtesy:
  - '\b(thank you|thanks?|thx|in advance|so much|very much|a lot|please|pls|plz|kindly|hi|hello|hey|dear|sorry|regards)\b'
  - '\b(all|team|guys|folks|everyone|there|here|again|yet|so far|just|me|us|would be|(greatly |much )?appreciated)\b'
  - '\b(on|about|with|for|at|into|regarding|of|this|it|that|the|my|one|issue|problem|bug)\b'
  - '谢谢|感谢|请问|你好|您好|大佬'

# A maintainer wants to see more before answering.
asks_for_log:
  - '\b(post|paste|share|provide|attach|upload|send|show|include|give|add|need|see|get|check)\b[^\n.?!]{0,80}\b(logs?|logfile|output|(stack|back) ?trace|traceback|stderr|error( messages?)?|details|information|info)\b[^\n.!]*(\?|please)'
  - '(^\W*|[.!?,] |\b(and|then|please|pls|kindly|you|if you) (also )?)(post|paste|share|provide|attach|upload|send|show|include|give)\b[^\n?!]{0,80}\b(logs?|logfile|output|results?|(stack|back) ?trace|traceback|stderr|errors?|details|information|info|what \w+ (prints|says|get))\b'
  - '\b(need|want|like|help(ful)?) (to (see|have) )?(the |a |your |some |more )?(\w+ ){0,2}(logs?|output|(stack|back) ?trace|traceback|error message|details|information)\b'
  - '\b(what|which|where|do you have|is there|any)\b[^\n.?!]{0,40}\b(errors?|logs?|output|(stack|back) ?trace|traceback)\b[^\n.?!]{0,40}\?'
  - '^\W*(@\S+ )?(full |the )?(logs?|traceback|stack ?trace)\W*(\?|please)'
  - '(提供|贴|发|上传|给)[^\n]{0,20}(日志|报错|错误信息|log)'

# An answer names the fix ...
fixes:
  - '\b(fixed|resolved|addressed|solved|corrected|patched) (it |this |that )?(in|by|with|on|via|now|since)\b|\b(should|will|has|have|is|was) (now |already )?(be |been )?(fixed|resolved)\b'
  - '\b(fix(es)?|solves?|resolves?) (it|this|that|the (issue|problem|bug|crash|error))\b|\b(pushed|merged|added|made|here is|here.s) (a|the) fix\b|\b(the|a) (fix|solution|workaround) is\b'
  - '\bfix (is )?(pushed|merged)\b|\A\W*fixed\W*\z|\bclosed (via|by) #\d|已经?修复'
# ... best with the change or the version that has it ...
fixed_in: '\b(fixed|resolved|addressed|solved) (in|by|with|via|since) (version |release |PR |commit )?(#\d|v?\d+\.\d|\S*/(pull|commit)/\w|[0-9a-f]{7,40}\b)'
# ... or the cause ...
explains:
  - '\b(caused by|due to|(is|happens|occurs|fails|that.s|it.s) because|the (problem|issue|reason|cause) (here )?(is|was)|this (error )?means)\b'
  - '\byou(.ll| will)? (just |also |only )?(need|have) to\b|\byou (must|need|cannot|can.t|are missing|forgot)\b|\b(is|are)(n.t| not) (yet )?(supported|implemented|compatible)|\b(requires|only (works|supports))\b'
  - '原因是|是因为|需要(安装|升级|使用|设置)|不支持'
# ... or gives a step, which counts once the issue is closed as completed, or the reporter confirms it.
advises:
  - '(^\W*|[.!,:] |\b(please|just|simply|you (can|could|should|may)|(can|could) you|(have|did) you) )(try|tried|use|set|add|pass|remove|delete|install|reinstall|upgrade|update|downgrade|rebuild|recompile|build|pull|switch|change|replace|lower|reduce|increase|disable|enable|pin|make sure|modify|edit|rename|export|run)\b'
  - '\b\w+ing\b[^\n]{0,80}\b(should|will) (fix|solve|resolve|help)\b'
  - '\b(pip3?|conda|apt(-get)?) (un)?install\b|\bI (would )?(suggest|recommend)\b|\bworks? for me\b|试试|请(使用|升级|安装)'
# Whatever else they say, these are no answers.
no_answer:
  - '\b(stale|inactiv\w+|lack of (recent )?(activity|response)|no (response|activity|feedback))\b|\bstack ?overflow\b|\b(issue|bug|report) template\b|\b(fill\w*|follow\w*|complet\w+)( in| out)? (the|our) template\b'
  - '(\bcannot|can.t|\bunable to|not able to|couldn.t|could not) reproduce|\b(look(ing)? into|investigat(e|ing)|no idea|not sure|don.t know)\b|\bsame (here|issue|problem|error)\b'
# The fix that a reply names was for something else.
another_case: '\b(a similar|that other|another|a different) (\w+ )?(bug|crash|error|issue|problem)\b|\b(yours|this one) is (different|not)'
# A sentence that denies a fix, promises one or wishes for one names none.
unfixed:
  - '(\bnot|n.t|\bnever|\bcannot) (\w+ ){0,2}(fix|solv|resolv|address|patch)|\bno (\w+ )?(fix|solution|workaround)\b'
  - '\b(I|we)( will|.ll| can| could| should| must| may| might)( \w+){0,3} (fix|solve|resolve)\b|\b(time|how|going|plan\w*|trying|PR|pull request|way) to (fix|solve|resolve)\b'
  - '\b(I|we)( \w+)? (need|have|want|intend|hope) to (fix|solve|resolve)\b|\b(will|needs? to|has to|must) be (fixed|resolved|addressed)\b'
# A sentence about the issue and not about the problem, however much it sounds like a cause or a step.
housekeeping:
  - '\bclos(e|ed|ing)\b( \w+){0,4} due to\b|\b(re-?open|(open|file|create) (a new|another) (issue|one|ticket))\b.*\b(if|when|should)\b|\btry again and\b'
  - '\byou(.ll| will)? (need|have) to (give|provide|share|post|show|tell|send|fill)\b'
# Spam poses as a fix, with something to download.
download: 'https?://\S+\.(zip|rar|7z|exe|msi|apk|dmg|scr|bat)\b|mediafire|mega\.nz|dropbox|drive\.google|bit\.ly|tinyurl|\bt\.me/|\bpass(word)?:|\bdownload\b[^\n]*https?:'
# Said of someone's advice, these are as good as "solved".
confirms:
  - '\bthat (was|is|s) it\b|\b(that|this|it|update|upgrade|which) (really )?(helped|helps|works)\b|\bgot it (to work|working)|\b(it|this).s (now )?(been solved|working)\b|\bnow it.s work|\bthat.s the (reason|cause)\b|\b(fix|suggestion|workaround|solution) (works|worked)\b'
  - '(\A|[.!,] )confirmed( it| that it)?( is)? (work|fix|using|with|on|in)|\b(it|and|everything) (works|worked|is working)( for me| again| fine| well| perfectly)?\s*([.,!]|$)|\bworks? like a charm'
# The reporter leaves. That confirms a fix only with `thanks` or `tells_how` ...
leaves: '\b(nvm|never ?mind|closing( this| the issue| as)?|can be closed|close (this|it))\b'
thanks: '\b(thank\w*|thx)\b|谢'
# ... and never with these.
gives_up:
  - '\b(give|gave|giving) up\b|\bno longer (work(ing)? on|us(e|ing)|need\w*|have|relevant)\b|\b(switched|moved) to (another|a different) (library|project|framework|tool)\b'
  - '\bduplicate of\b|\bas (a )?(duplicate|stale)\b|\bthanks anyway|\bwrong repo|\bno(body| one) (\w+ )?(answer|repl|respon)|放弃了'
# The reporter says how, and not only that, it was solved.
tells_how: '\b(by|after|via|using) \w+|\b(solved|fixed|works|worked) (it )?with |\b\w+ing\b[^\n]*\b(solved|fixed|resolved|worked|helped|did)\b|\b(had|needed|have|need) to\b|\b(because|turn(s|ed) out|the (problem|issue|cause|fix|solution) (was|is))\b|(solved|fixed|resolved)( it| this)?[:,.!] +(\S+ ){5}|通过|之后|原来'
