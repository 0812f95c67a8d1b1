# Who is asking, and what for. speaking.yml weighs these, and a silent answer's `reason` lists their `about`.
# CONTRIBUTING.md explains the keys of a signal.
signals:
  # The title.
  not_a_report:
    about: the title marks a guide, a plan or a solved problem
    unless: title_wants_more
    title:
      - '^\W*(rfc|tracking issue|psa)\b'
      - '^\W*(update dependency \S+ to|bump \S+ from|dependency dashboard)\b'
      - '^\W*(roadmap|announcement|tutorial|release notes?|changelog|tips?|tracking|tracker|guide|faq|solved|solution|note)\s*[:\])]'
      - '[\[(](solved|resolved|fixed|solution|rfc|guide|tutorial|workaround|已解决)[\])/]|【(已解决|教程|分享)】'
      - '^\W*(\w+ ){0,2}(installation|install|setup|step.by.step|troubleshooting) (guide|notes|advice)( for\b|:|$)|\bhow I (got|fixed|solved|installed)\b'
      - '^\W*(a |one |my |the )?(fix|solution|workaround|recipe) (for|to)\b|^\W*(problem|issue|error|bug)s? (and|\+|&) (fix(es)?|solutions?)\b|\bnotes? (for|to) (others|anyone|future)|\b(fyi|heads.up)\b|\bfor (your )?reference\b'
      - '\b(includes|with|and|\+) (a |the |my )?(fix|solution|workaround|patch)\W*$|\b(fix|solution|workaround|patch) (included|inside|attached)|[.:-] my (fix|solution|workaround)\b|\bbug ?fix\W*$'
      - '(解决(方案|方法|办法)|踩坑|经验)(分享|记录|总结)|博客|\bblog\b|\A\W*分享'
      - '\b(known issues|checklist|typos?|read (this )?(first|before))\b|^\W*common (errors|issues|problems)\b|^\W*(track|meta|epic|umbrella)\s*[:\])]'
      - '^\W*(post.?mortem|design|backport)\s*[:\]#]|\bnotes? to self\b|^\W*for (anyone|those|people)\b|总结|汇总|心得'
      - '^\W*(thank(s| you)|success\w*|got (it|this) (to )?(run|work)\w*)\b|^\W*(it )?works (on|with)( [\w.+-]+){1,3}\W*$'
  title_wants_more:
    about: the title asks others for their solution, or says how far the success goes
    title:
      - '^\W*(求|请问|跪求)|^\W*(is there|does any\w+ have|need|looking for) (an? |any )?(fix|solution|workaround|guide)'
      - '^\W*(success\w*|(it )?works)\b.*\b(but|cpu)\b'
  proposal:
    about: it proposes a change
    title:
      - '^\W*(feat|feature|fea|enhancement|proposal|suggestion|idea|docs?|documentation|refactor|chore|todo|fr)\s*[:\])(]'
      - '\bfeature request\b|\b(better|clearer|friendlier|more helpful) (\S+ ){0,3}messages?\b|功能建议|功能请求|建议(增加|添加|支持)'
      - '\b(docs?|documentation|tutorial|readme|guide|instructions|page) (\w+ )?(has|have|is|are|gives?|lists?|says?) (an? |the )?(wrong|incorrect|outdated|out of date)\b'
      - '\b(outdated|wrong|incorrect|misleading) (install\w* )?(docs?|documentation|instructions|readme)\b|\binconsistent (\w+ ){0,2}(behaviou?r|handling|messages?)\b'
      - '^\W*(better|improved?) (\S+ ){0,3}(handling|messages?)\b|^\W*(better|nicer|friendlier) errors?\b'
      - '\b(message|error|warning)s? (\S+ ){0,3}(is|are) (\w+ )?(unclear|misleading|confusing|unhelpful|cryptic|not (as |very )?(clear|helpful))'
      - '\b(unclear|misleading|confusing|unhelpful|cryptic) (\w+ ){0,3}(message|error|warning)'
      - '\bshould (also )?(recogni[sz]e|catch|detect|mention|document|classify|treat|retry)\b'
    words: '\b(could|can|should) we (\w+ )?(make|add|print|raise|show|improve)\b|\bwe (should|ought to|had better|can|could) (\w+ly |also |just )?(add|make|catch|raise|block|check|avoid|handle|warn|document|remove|drop|support|detect|improve|print|fix)\b|\b(I|we) (suggest|propose)\b|(^|\. )let.?s (add|make|catch|raise|check|validate|scan|warn|document|detect)\b|\bgood first issue\b|^\W*suggest (to|that|\w+ing) '
  orders_work:
    about: the title names work to be done, or a document
    unless: title_complains
    title:
      - '^\W*(roadmap|announcement|release notes?|changelog|tips?|enhancement|proposal|suggestion|idea|docs?|documentation|refactor|todo)\b|^\W*tutorial\W*(\D\D|$)|\bfaq\b'
      - '^\W*(add|implement|document|improve|allow|provide|expose|introduce|consider|clarify|handle|reduce|let|list|mention)\s'
      - '^\W*(warn|catch|detect|avoid|prevent|suppress|silence|surface|guard|bump|pin|ship|bundle|remove|drop|migrate|skip|investigate|must)\s'
      - '^\W*(raise an?|check that|make (it|the)|(an? )?option to|ability to|(update|upgrade) \S+ to (fix|support))\s'
  title_complains:
    about: the title says that something fails
    title: '\b(crash(es|ed)?|fails|failed|gives|throws|hangs|does not|doesn.t|not working|needed)\b|\berror:? *$|\A\W*make (it|the)\b[^\n]*\?'
  ci_ticket:
    about: the title marks a ticket about the project's own tests
    title:
      - '(?-i:\bCIs?\b)([^-]|$)|\bflak(y|e|iness)\W+(\S+ ){0,2}(tests?|job)\b|\btests?\b.*\bflak|\b(nightly|main|master) is red\b|\bnightly (\w+ )?(test|job|run|build)s? (\w+ )?fail|\b(failing|failed|broken|disabled) test\b'
      - '^\W*(unit ?tests?|infra)\s*[:\]]|(?-i:^DISABLED )|\b(red|broken|fails?|failing) (on|in) (main|master|trunk)\b'
      - '\btest_\w+.*\bflak|^\W*test_\w+( |\[|::)'
      - '\bjenkins\b|\btests/\w|\b(nightly|unit|cpu|gpu) tests\b'
      - '^\W*(ci|nightly)\s*[:\]]'
    words: '\b(fails?|failing|flaky|flaking) (in|on) (the |our )?(?-i:CI)\b|\btest (was|is|has been) (disabled|skipped)\b|\b(nightly|CI) (runs?|jobs?)\b|\bunblock (merg|CI|PR)|\b(opened|created|filed) automatically\b'
  benchmark:
    about: it is about speed
    title: '^\W*(perf|performance|benchmarks?)\s*[:\]]|\bbenchmark(ing)? results?\b|\bablations\b|\bperformance (regression|comparison|degradation)'
  measurements:
    about: running out of memory is one result in a table
    anywhere: '^ *\|[^\n]*\| *(cuda )?(oom|out of memory) *\||^\[\^\w+\]: [^\n]*(\boom\b|out of memory)'

  # The form, the labels and the author.
  proposal_form:
    about: it fills in a form for proposals
    headings:
      - '^\W*(the )?(feature( request| description)?|pitch|motivation|why (it|this) matters|proposal|acceptance criteria)\W*(,|$)'
      - 'Is your feature request related|Describe the (solution|feature)|^\W*Proposed (solution|change|behaviou?r)|The doc issue|Proposal to improve'
    anywhere: '\bIssue Type\s+(Documentation|Feature Request)'
  analysis_form:
    about: it has a section with the author's analysis
    headings:
      - '^\W*(\d\W+)?((likely|suspected|possible|my|the) )?(root.cause|cause|analysis|diagnosis)( analysis)?\W*(\(|:|$)'
      - '根因|原因分析|问题定位'
  fix_form:
    about: it has a section with the author's fix
    headings:
      - '^\W*(\d\W+)?((likely|suggested|proposed|possible|temporary|current|my|the) )?(fix|fixes|solution|work.?arounds?|patch|action items?)\W*(\(|:|$)'
      - '^\W*how I (fix|solv)\w+|解决(方案|方法|办法)|修复(方案|建议)'
  labelled_as_work:
    about: it is labelled as planned work
    labels: 'enhancement|feature|proposal|\brfc\b|roadmap|\bdocs?\b|documentation|\bci\b|flaky|^task$|tracking|refactor|good first issue'
  labelled_as_problem:
    about: it is labelled as a bug or a question
    labels: '\bbug\b|question|support|install|crash'

  # What the author says.
  own_fix:
    about: the author has a fix or a workaround
    of_a_cure: true
    statements:
      - '\b(I|we)(''ve| have| was able to| managed to| can| could| finally| just| already)* (fix|fixed|solved?|resolved?|work(ed)?.around|got (it|this) (to )?work\w*) (it|this|that|by|with|the (issue|problem|error))\b'
      - '\b(which|that|this|it|does|did) (\w+ly )?(solved|solves?|fixed|fixes|resolved|resolves|cures?) (it|this|that|the (issue|problem|error|crash))(\s*[.,:;!]|\s*$| for me)'
      - '\b(this|the following) (change|patch|diff) (\w+ly )?(fix|solv|resolv)\w+|\b(edit|update)\W{1,4}(\w+\W+){0,2}(solved|fixed|resolved|never ?mind)\b|\bnever ?mind\b.*\bworks now\b'
      - '\bwhat (worked|helped|fixed it) (for me|was|is)\b|\b(as an?|my|our|current|temporary|the|only) (\w+ )?work.?around(,|:| is| was| for (now|this is))'
      - '(^|[.;] )\W*(the |my )?(fix|solution|work.?around|to (solve|fix)( it| this)?|how (I|we) (solved|fixed) (it|this))\s*:|^\W*temporary work.?arounds?\W*$|\bI see (\w+ ){1,2}(solutions|ways to fix)|\bthe (fix|solution) (is|was) (either |\w+ly )?(to|simple|easy|just)\b|(^|[.!] )(fixed|solved) by \w+ing\b'
      - '\bI (\w+ed|did|set|ran|put)\b[^?]{0,300}\b(and|,) (then|now) (it|everything) (worked|works|runs|ran)\b|\b(it|error) (goes|went) away (if|when|after|once|with)\b'
      - '已经?解决|解决(方案|方法|办法)[:：] ?\S|(就|即可)解决|(可以|能)(解决|绕过)(这个|该)?(问题)?[,。]|办法绕过|临时(方案|解决)|(之后|以后|后来|改成|换成)[^。]*就(好|正常|可以|行)了'
      - '\b(can|could|is|was|gets?) (be )?(\w+ly )?(fixed|solved|resolved|avoided|dealt with|worked around) (by|with)\b|^\W*(the|a|my) (solution|fix) (for|to)\b|^\W*try (putting|adding|changing|replacing)\b'
      - '\b(did find|found) an? (\w+ )?(solution|work.?around|fix)\b|\bis a work.?around\b|\b(temp|suggested) fix\b|^\W*work.?around is\b|\bthe (candidate fix|fix should be)\b'
      - '\bI had to (\S+ ){1,12}to (get rid of|fix|make it work|get it (to )?(work|run))'
      - '\b(a|the|my|one) (quick|simple|easy|temporary) (fix|workaround|solution|fix solution) (is|was|(might|would|could) be to)\b|\bwhat (solved|fixed|resolved) (it|this)\b|\b(this|that|which) (works|worked) (well |fine )?for me\b|\bdid the trick\b'
  good_outcome:
    about: the author tells of a change that helped
    of_a_cure: true
    unless: own_fix
    statements:
      - '\b((down|up)grading|changing|setting|adding|removing|passing|switching|pinning|replacing|casting|moving|disabling|commenting|patching|installing|rebuilding) ([^.,;\n]|\.\S)* (works|worked|is enough|makes it (work|run|go away)|does the trick|avoids (it|this|the \w+))( for me)?(\.|$)'
      - '\b(fixes|fixed|solves|solved|resolves|resolved|avoids|took care of) (it|this|the (issue|problem|error|crash))( for (me|us)| locally)?( though)?(\.|:|$)'
      - '\b(works?|worked) (\w+ )?after (this|that|the) (modification|change|edit)|修?改[为成][^\n]*(正常运行|运行正常)'
      - '\b(after|once|with (that|this|these))\b[^.\n]*(\.\d[^.\n]*)* (everything|it|all) (now )?(works|runs|installs|builds|compiles|trains)( fine| correctly| well| now| again)?(\.|!|$)'
      - '(^|\b(and|then|now),? )the (error|exception|problem|crash) (disappeared|went away|is gone|was gone)(\.|!|$)'
      - '\bso (I|we)\b[^.\n]* and (the )?(training|it|everything) (then )?(finished|completed|ran|worked|went) ?(fine|well|through|normally)?(\.|!|$)'
  withdrawn:
    about: the author takes the report back
    of_a_cure: true
    statements: '\b(was my (own )?(mistake|fault)|sorry for the noise|false alarm|please (close|ignore|disregard))\b|(^|[.!] )closing\b( (this|it|now|as))?\W*$|\b(edit|update) ?[^\w\s,]{1,3} ?((it )?(turn(s|ed) out|was)|my bad|my (own )?(mistake|fault))\b|\bcan be closed\b|\b(submitted|opened|posted) (this )?by (accident|mistake)'
    anywhere: '\A[^\n]*\n\W*(solved|resolved|fixed|(I )?got it working)\W*$'
  fix_did_not_work:
    about: the post says that an earlier fix has not cured it
    words: '\bstill (\w+ ){1,3}(after|despite|with) (the |your |that )?(fix|patch|PR|#\d)'
  own_patch:
    about: the author brings a patch
    unless: fix_did_not_work
    words:
      - '\b(I|we)(''ve|''ll| have| will| am| can| could|''m|''d)? (\w+ ){0,3}(a|an|the|my) (\w+ )?(fix|patch|PR|pull request) (up|ready|in|at|here|for|if|soon|shortly)\b'
      - '\b(happy|glad|going|plan|planning|willing) to (open|send|submit|raise|make) (a|the) (PR|pull request|patch)|\bI(''ll| will) (open|send|submit) a (PR|pull request|patch)'
      - '\b(fix|fixed|fixes|patch|addressed)\b[^.\n]{0,30}(\b(this|my|in|by|the) PR\b|\bPR\W{0,2}\d|/pull/\d)|\b(a successful|my local) patch\b|\bhappy to contribute\b|\b(forthcoming|upcoming|follow.up) (PR|pull request)\b|\b(PR|pull request) (is )?(coming|incoming|follows|to follow)|\b(fix|patch) is ready\b|\b(I|we)(''ve| have)? (\w+ ){0,5}(added|pushed|committed) a (fix|patch)\b|\bfix\W+(is )?(up )?in #\d'
      - '(\bI|^|[.,]) ?(can|could) (open|send|submit|put up) (a|the) (PR|pull request|patch)|\b(proposed|suggested) (patch|fix)\s*:'
      - '\b(I|we)(''ve| have)? (submitted|sent|opened|made) (an? )?(PR|pull request|patch|#\d+ to fix)|\b(PR|pull request) (#\d+ )?(is |was |has been )?(submitted|opened|sent|up)\b'
      - '\b(diff|patch) (is )?attached\b|\b(I|we)(''ll| will) (send|push) (it|one|a fix)\b|\bwould you (accept|take|like) a (PR|patch|pull)|\bwant a (PR|patch)\?|\bI(''ll| will) take this (one|on|over)\b|\bassigning (it |this )?(to )?myself\b'
      - '\b(can|may|could) I (work on|take|pick up) (this|it)( issue| one)?\?|\b(like|want|love) to work on (this|it)( issue| one)?([.!]|$)|\bassign (it|this)( issue)? to me\b'
  shows_diff:
    about: it shows a patch
    anywhere: '^diff --git a/|^@@ -\d+,\d+ \+\d+,\d+ @@|^diff\n[-+ @]|^-[ ]*\S[^\n]*[=(;][^\n]*\n\+[ ]*\S[^\n]*[=(;]'
  hedges:
    about: the author is not sure
    words: '\bI (guess|suspect|suppose|assume|wonder)(e?d)?\b|\bnot sure\b|\bno idea\b|\bmy guess\b|猜|怀疑'
  root_cause:
    about: the author states the root cause
    unless: hedges
    statements:
      - '\b(I|we) (found|noticed|figured out) (that )?the (problem|bug|cause|issue) (is|was|lies)\b|\b(I|we)(''ve| have)? (found|identified) the (root.)?cause'
      - '\b(I|we)(''ve| have)? (dug into|looked into|debugged|investigated)\b[^.\n]{0,40}\b(found|turns out)'
      - '\b(the )?root.cause( of (this|it|the \w+))?( is| was|:| turn\w+ out)|\b(I|we)(''ve| have)? (traced|tracked) (it|this|the \w+) (down|back|to)'
      - '\b(this|it|the (error|crash|bug|issue|problem|failure)) (happens|occurs|fails|is|arises|is raised) because\b'
      - '\b(this|it|the (error|crash|bug|issue|problem|failure)) (is caused by|comes down to|stems from)\b|\bthe (reason|cause|culprit|bug) (is|was) (that|in|the)\b'
      - '根因|根本原因|原因是[^什啥]|定位(到|在)'
  bisected:
    about: the author has found the commit at fault
    statements:
      - '\bbisect(ed|ion)|\b(git bisect|bisecting (the )?(commits?|shows|points))|\b(introduced|broken|caused|started|began|failing|regress\w+) (in|by|with|at|after|since) (the )?(#\d|PR\b|commit\b|https://github\S+/(pull|commit)/|[0-9a-f]{7,40}\b)'
      - '\b(first bad|last good|last working|offending|breaking) commit\W+(is |was )?(https|[0-9a-f]{7})|\breverting (#\d|PR\b|that commit|this commit|[0-9a-f]{7})'
      - '\breverting (only|the change)\b|\bif (I|we) revert\b|\bsuspected regression\b'
      - '(\b(commit|PR) \S+|/(commit|pull)/\w+) (\w+ )?(caused|causes|broke|breaks|introduced|introduces)\b'
  provoked:
    about: the author caused the error on purpose, to show how it is handled
    title: '\bcan be trig\w+|\b(with|given|on|for|specifying|passing) (an? )?(invalid|negative|out.of.range|illegal) (\w+ )?(input|argument|index|indices|value|parameter)s?\b'
    statements:
      - '\bcan be trig\w+ (in|by|when|with)\b|\bfuzz(er|ing)\b|\b(deliberately|intentionally|on purpose) (\w+ )?(pass|set|use|remov|caus|trigger)'
      - '\b(would expect|should (raise|throw|give|get)) (an? |to get an? )?(\w+ )?(\w*Error|exception|error message)\b|\b(error|exception) (instead of|rather than) (an? )?(crash|segfault|abort)'
  about_packaging:
    about: the title blames how the project builds or ships its releases
    title:
      - '\b(official|nightly|prebuilt|published) (\w+ ){0,2}(images?|wheels?|packages?|builds?|binar(y|ies)) (\w+ )?(is|are|has|have|lacks?|depends?)\b|\bnightlies\b'
      - '\b(in|from) (the )?Dockerfile|\bmaven central\b|\b(images?|wheels?|packages?) (is|are|was|were) (built|compiled|linked) (for|with|against)\b'
  narrowed_down:
    about: the author has cut the failure down to a minimal case
    words: '\bminim(al|um) (\w+ )?(repro\w*|example|test|script|snippet|case)\b(\W*$|[.:,]| (to|that|which|for|is|below|here|of)\b)|\bmwe\b|\b(narrowed|boiled|reduced|isolated) (it|this|the (issue|problem|bug|crash)) (down )?to\b'
  used_debugger:
    about: the author has been at it with a debugger or a sanitizer
    outside_dumps: '\(gdb\) (bt|backtrace|where)|========= (Invalid|Program hit|ERROR SUMMARY)'
    words: '\b(compute.sanitizer|cuda.memcheck|cuda.gdb) (points|shows|reports|finds|says)\b'
  shows_native_code:
    about: the author is at work in C or C++ source
    unless: compiler_error_shown
    outside_dumps: '(?-i:(^[ \t]*[\w(*][^\n:]*\w\([^\n]*\);[ \t]*\n(.*\n)*?){3})'
  names_internals:
    about: the author discusses a library's functions by name
    # Not in the title, which often just says where it fails.
    words: '\n.*\b(in|to|of|at|calls?|calling|func(tion)?|the|when) (?-i:[a-z]{2,}([A-Z][a-z]+){2,})(\(\))?(,|''s)? [a-z]+ [a-z]'
  compares_runs:
    about: the author lists the configurations that work
    words: '^\s*([-*]|\d\.) [^\n]*\b(works|ok|passes|no (error|crash|hang)s?)\W*\n\s*([-*]|\d\.) [^\n]*\b(works|ok|passes|no (error|crash|hang)s?)\W*$'
  investigation_form:
    about: it has a section with the author's findings
    headings: '^\W*(\w+ ){0,2}(root.cause|analysis|observations|investigation|hypothesis|findings|ruled out|isolation)\b'
  not_the_point:
    about: the author says that the error is not what the issue is about
    statements: '\b(issue|report|bug) is not (really |actually )?about (the|this|that) (\w+ )?(error|crash)|\b(this|that|the) (\w+ )?(error|warning)s? (is|are) (expected|unrelated|irrelevant|not (important|relevant|the (point|issue|problem)))\b'
  points_at_code:
    about: the author points at the lines at fault
    words: 'github\.com/\S+/blob/\S+#L\d'
  prescribes:
    about: the author says what the code should do
    statements:
      - '(^|[^I] )\b(should|could|ought to|needs? to|must) (\w+ly |also |not |just )?(catch|check|return|raise|retry|handle|pass|validate|warn|fall back|guard|clamp|cast|respect|honou?r|be (\d+\.( |$)|configurable|(chang|add|mov|updat|remov|pinn|document|guard)ed))'
      - '\bmake (it|this) (configurable|optional)\b|\b(is|are) hard.?coded\b|\bshould do( it)?\.'
  speaks_for_users:
    about: the author speaks of what happens to others
    statements: '\b(users|the user|people|newcomers|callers|fresh installs) (\w+ )?(hit|get|see|fail|(has|have) to|run into|end up)\b'
  plans_ahead:
    about: the author has run nothing yet, or is only curious
    words: '\b(plan\w*|going|want|thinking|about) (to|of|on) (buy|rent|purchas)|(^|[^y] )(will|would) (I|it|we) (get|hit|run (into|out))\b|\b(just|only) curious\b|out of curiosity|(打算|准备|想)(买|租)'
  calls_a_developer:
    about: the author calls on a developer by name
    words: '(^|\s)(cc|ping|fyi|/cc)\W{0,3}@\w|^\s*@[\w-]+\b'
  ci_link:
    about: it is about a run of the project's own tests
    anywhere: 'github\.com/\S+/actions/runs/\d|buildkite\.com/|app\.circleci\.com/|//(jenkins|cdash)[.-]|/-/(jobs|pipelines)/\d'
  advises_others:
    about: the author writes to help others
    words:
      - '\b(hope(fully)?|perhaps|maybe) (this|that|it) (\w+ )?(helps?|saves?|is (useful|helpful)( to| for)?) (others|someone|somebody|anyone|people)'
      - '\b(in case|for) (anyone|someone|somebody|others|those|people)( else)?( who)? (hits?|runs? into|faces?|encounters?|meets?|sees?|gets?|(has|have) (this|the same (error|problem|issue)))\b'
      - '\bnot (a|an) (bug report|issue|question)\W+(just|but|only|I)\b|\bjust (letting you know|wanted to (share|let you know)|sharing)|\b(decided|like|want|wanted) to share (my|our)\b|\b(posting|leaving) (\w+ ){1,3}(so|for) (that )?(others|people|anyone)'
      - '\bhere( is|.s) (how I (set|got|installed|fixed|made)|a (method|guide|recipe|setup) )'
      - '\b(error|problem|issue) (that )?you (may|might|will) (see|get|hit|encounter)\b'
      - '\bfor the record([.:!]|,? (it|here|this|that|the)\b|$)|\ba tip for\b|\n\W*(heads.up|fyi|psa)\b|\bleaving this (here )?for\b|\bfor (whoever|my future self|posterity|future (readers|reference))\b|\bask me anything\b'
      - '\b(should|if|in case) you (too |also )?(see|get|hit|run into) (this (error|message),|(an? )?(errors?|something) like this)|供大家参考|希望[^。\n]*(帮助|帮到)(大家|后来|其他)|(要是|如果)(看到|遇到)[^。]*就(行|可以|好)了'
  asks_for_change:
    about: the author asks for a change in the project
    words:
      - '\bit would be (nicer?|great|good|helpful|useful|better) (to (catch|have|add|mention|document|support|show|print|raise|warn|check)|if (the|it|we|there)\b)'
      - '\b(write|add|adding) (a|an|some|to the|this to the) (\w+ )?(docs?|faq|documentation|troubleshooting|wiki|readme)\b|\b(readme|docs|documentation) should\b'
      - '\b(please|kindly|(could|can|would|will) you( please)?) (add|ship|rectify|correct the|bundle|pin|bump|release|publish|change|modify|update (the|this|it)|support|consider)\b|\b(could|can) support be added\b'
      - '\byou (could|might) (\w+ )?(add|ship|pin|publish|swap|replace)\b|\bcould (\w+ ){1,4}be added\b|\b(would|might) be (good|nice) to (put|add|pin)\b'
      - '\bwe (really )?(should ?n.?t|should not|must not) \w+'
      - '\bit would help if (the|it|\w+ \w+ed)\b|\bworth (having|adding|mentioning|documenting)\b|\byou may want to\b|\bis (\w+ )?support planned\b'
  asks_for_help:
    about: the author asks for help
    title: '\bhelp\b|^\W*how (do|can) I (fix|solve)|求助'
    words:
      - '\bhow to (fix|solve|resolve|deal|avoid|debug)[^\n]*\?|\bhow (I|we) (can|could|should) (fix|solve|resolve)|\bhow (do|can|could|should|would)( I| we| you| one| this| it)?( be)? (fix|solve|resolve|get|make|deal|avoid|debug|run|use|install)'
      - '\b(any|some) (\w+ )?(ideas?|help|advice|suggestions?|hints?|pointers?|solutions?|clues?|guidance|workarounds?)\b|\bplease (help|advise)|\bhelp me\b'
      - '\b(can|could|would) (you|anyone|someone|somebody) (please |kindly )?(help|tell|advise|explain)|\bwhat (am I (doing|missing)|should I|can I|is wrong|.s wrong|could (be|cause))'
      - '\bis there (a|an|any) (\w+ )?(way|fix|workaround|solution)|请问|怎么(办|解决|回事)|如何解决|求(助|解|教)|什么(原因|问题)'
      - '(\b(how|what|which|where|why)\b[^.?\n]*\b(am|do|can|should) I\b|\bis my\b|\bdoes any(one|body) know\b|\bsomething I can do\b)[^.?\n]*\?'
      - '\b(am I|did I) (missing|miss|doing|do) (a|any|some)\w*\b[^.?\n]*\?|\b(tell|show) me (how|what|why|whether)\b|\bpoint me (in|to)\b|\bhelp (is |would be )?appreciated|\bI can.?t (tell|figure out|work out|get (it|this) to)\b'
  tries_the_bot:
    about: the title says that this is a trial
    title: '^\W*(test(ing)?|trial|trying)\W*((of |the |out |issue|bot|triage|cuda.triage)\W*)*$'
  asks_nothing:
    about: nothing is asked
    absent: true
    title: '\?|？|\bhelp\b|question|^\W*(how|why|what)\b|求助'
    # A form says "please" and "helps us" too.
    words: '\?(\s|$)|？|\bhelp\b([^ ]|$| (me|is|would|will|needed|with|on|here|please|in))|\b(need|any|your|for|some) help\b|\bplease(\W*$| (help|advi|let|tell|look|check|fix|suggest|guide|assist|take|explain|have))|\b(can|could|would) (you|anyone|someone)\b|\b(don.t|do not|no) (know|understand|idea)|\bnot sure\b|吗|呢|怎么|请'
  still_fails:
    about: what the author tried did not help
    words:
      - '\b(did ?n.?t|does ?n.?t|did not|does not|neither|nothing|none of \w+) (\w+ )?(help|fix|solve|resolve)|\b(none|nothing|neither) (of \w+ )?(has )?work|\bno (luck|success|avail|difference|change)\b'
      - '\bbut (it|I|we|the (error|problem|issue))(''m|''s| am| is)? still\b|\bstill (get|gets|getting|got|fails?|crash\w*|the same)\b|\b(error|problem|issue) (persists|remains)|\bnow I (get|have|am getting)\b|还是(报|不行|一样)'
      - '\b(but then|but now|now it|then I) (\w+ )?(gets?|got|stops|fails|crashes|does not|doesn.t)\b|\b(comes|came|it.s) back\b|\bno effect\b|\bkeeps? happening\b'
