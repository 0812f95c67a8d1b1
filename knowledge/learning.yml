# How an answer, in a thread or on a troubleshooting page, becomes a draft. Most wordings are tried on one sentence.

# ---- A message, and its core

# What stands before an inner message: another error's name, a place in the source, or a caller's words.
wrapper:
  - '(?-i:\b[A-Z]\w*(Error|Exception))(: |\(["''])'
  - '\.(cc|cpp|cuh?|c|h|hpp):\d+:? (([\w:<>*&]+ ){0,3}\w+::[\w:<>~]+(\([^()]*\))?( const)? (\[with [^\]]*\] )?)?'
  - '\b(message|due to|exception( during \w+)?|error|detail): |\bfailed:|["'']message["'']: ["'']|\bwas false\. |(?-i: : [A-Z_ ]+ : )|\[ErrorCode:\w+\] '
# A message ends with these, whatever follows on its line.
last_words:
  - '(module named|no attribute|keyword argument) ''[\w.]+''|cannot import name ''\w+'' from ''[\w.]+''|satisfies the requirement \S+'
  - '\[-W[\w=,+-]+\]|_ASSERT\(.*?\) failed|\(Caused by \w+'
# A sentence or clause that gives the tool's own advice, and is no part of what went wrong.
afterword: '\A(consider|please|make sure|try|did you|to (fix|use|enable)|see|check|for more|you (can|may|might|should))\b'
# What is added to a message: a stack's first frame, or the project file that MSBuild names.
appended: ' at (\w+\.){2,}[.\w<].*| \[[^\[\]]*\.\w*proj\]?\z| \[[A-Z]:\\[^\[\]]*\z'
# What a heading or an issue's title adds after the message, in a person's words.
circumstance: '( (error|issue|problem))? (when|while|after|during) (I|you|trying|running|using|importing|installing|building|compiling|training)\b.*'
# A message with one of these may end with a question mark of its own.
tool_asks: '\b(did|do|have|is|are) '
# It breaks off before a value, or before the rest of its sentence.
leads_on: '(?-i:( (at|in|on|of|to|for|from|with|by|than|that|like|such as|see|get|is|are|was|got|but|and|or|the|an?|(exit|error|status|return|with) code|following( \w+)?))+)\z'
# The group finds what the reporter's model calls one of its parts, or a line of their code.
own_name: '(?:\b(?:node|name|arg|parameter) \(|\(node |\b(?:Name:|with name |line |node )''|\bNode:)([^()'' ]{2,})'
# The group finds what a line of the reporter's code defines, but for the names that a framework prescribes.
definition: '^[ \t]*(?-i:(?:pub |async |static )*(?:def|class|fn|struct|trait|enum|mod|function)) ([A-Za-z]\w{1,60}) ?[(<{:;]'
overridden: '\A(forward|backward|call|build|main|new|run|setup|train|\w+_step|on_\w+)\z'
# Without the file's name, it could be about any file.
about_a_file: 'no such file|not a directory|not found|cannot (find|resolve .file)|permission denied|with url'
# Too common to stand for one fault without a place in the code.
vague:
  - 'local variable \W?[a-z]+\W? (referenced|where)|\A\S+\.(cc|cpp|cu|h):\d+ \w+ \w+::|returned while running \S+ node\z|\[(WinError|Errno) \d+\] [^:]*[^ -~]|\AKeyError: \W?(?-i:[a-z]+)\W*\z'
  - 'read or write protected memory|object reference not set|argument of type \S+ is not iterable'
  - 'can.t multiply sequence|invalid literal for|Expecting value: line|must have the same dtype|can.t be cast to the desired|map::at\b|string indices must be|bad operand type|could not install packages due to an \w+\W*\z'
  - '\bMSB(3073|3721|6006|8066)\b|\bLNK1120\b|\bU1077\b|subcommand failed|\bbuild stopped|\*\*\* .*\bError \d|recipe for target|\b(ld|linker command|command\b.*) (returned|failed with|exited with) (\S+ )?(exit )?(status|code|\d)|returned non-zero exit status|subprocess-exited-with-error|(failed( to)?|could not) build(ing)? (installable )?wheels?|metadata.generation.failed|did not run successfully|command errored out|configuring incomplete|error compiling objects|execution failed for task|\A\W*(\w*error\W*)?(the )?(build|compilation|command|make|cmake) (failed|terminated)\W*\z'
  - '\A\W*(\w*error\W*)?(errno \d+\W*)?(segmentation fault|core dumped|aborted|killed|bus error|the parameter is incorrect|access is denied|operation not permitted|undefined (symbol|reference)|no such file or directory|permission denied|command not found|no module named|file not found|out of memory|cannot open\W*so|\w+. object is not \w+|\w* ?index out of range|(\w+: )?(unknown|internal|inner|unexpected|unspecified) error)\W*(core dumped\W*)?\z|\bsize of (the )?tensor\b|bytes-like object is required|is an empty sequence|\A\W*(\w*error\W*)?(errno \d+\W*)?connection (aborted|reset|refused)'
# In these messages the name is the substance, so two names are two failures.
name_matters: 'ImportError|ModuleNotFound|KeyError: \S+\z|NameError|no attribute|keyword argument|positional argument|undefined|undeclared|not declared|unknown|unrecogni[sz]ed|No such file|(\b|_)assert(ion)?\b|requirement|no matching|resolve operator|does not exist|not a registered|find (an implementation|kernel)|not a member|no member|not found|cannot (open|find)|\A(?-i:error): .*''\w+'''
# In the data after an error, such as a server's JSON: the keys that hold its message ...
message_field: '\A(message|msg|detail|error|reason|error_?(message|description|msg))\z'
# ... and those from which on it repeats the request.
echo: '["''](input|messages|prompt|content|request)\\*["'']:'
# It says that a request failed, and not why.
status_only:
  - '\b(error|status).?code\W{1,3}\d{3}\W*\z|\bHTTP( error)?\W{1,3}\d{3}\b(\W+\w+){0,3}\W*\z|\b\d{3} (client|server) error\b|\b(client|server) error ''\d{3}'
  - '\b(bad request|internal server error|service unavailable|bad gateway|invalid (input|request)( error)?|provider returned (an )?error)\W*\z'
# A compiler says this of any faulty code ...
diagnostic: '\A(?-i:error): '
# ... but not this.
compiler_bug: '\Aerror: internal '
# Python prints these between two errors.
chained: 'During handling of the above|was the direct cause of'
# Code that went on after a failure ends in these.
follow_on: '\A(UnboundLocalError|NameError)\b|\bNoneType\W? object\b'
# Many folders have a file of this name.
common_file: '\A(base|__init__|main|core|utils?|common|client|api|models?)\.py\z'

# ---- Steps

verb: '\A(try|use|set|add|pass|remove|delete|(re-?|un)?install|upgrade|update|downgrade|re-?build|re-?compile|compile|build|pull|switch|change|replace|lower|reduce|decrease|increase|disable|enable|pin|make sure|ensure|check|run|export|put|move|rename|clear|clean|restart|specify|provide|import|call|comment out|turn o(n|ff)|download|edit|modify|convert|copy|create|avoid|verify|follow|purge|choose|unset|wait|load|link|point|keep|define|configure|cd|place|append|extract|rerun|re-run|revert|roll back|exclude|include|apply|activate|initiali[sz]e|symlink|drop|regenerate|re-?export|close all|reboot|refresh|consider \w+ing|unzip|source|skip|wrap|force|mount|kill|give|do not|don.t)\b'
# A verb is an order at the start of a sentence, and after these.
before_verb: '[,:;，] ?(and |or |then |so )?|\b(please|just|simply|then|or|(you|we)(.ll| will)? (should|can|could|may|might|must)( also| only| either)?|(need|have|way|is|helps?|try|best|better|sure) to) |\b(suggest|recommend) (that )?you (\w+ly )?'
step:
  - '\b(you|we)(.ll| will)? (just |also |only |may |might )?(need|have to|must|should)\b|\b(fix(ed)?|solved?|resolved?|avoid(ed)?|unblock|work(ed)? around|do)( it| this)? by \w+ing\b'
  - '\A\w+ing\b.*\b(should|will|would|can|may) (fix|solve|resolve|help|work)|\b(workaround|solution|fix) is\b|\b(recommend|suggest)(ed)? (to |that |\w+ing)'
  - '\b(needs? to|has to|must|should) be (divisible|a multiple|added|set|installed|built|at least|removed)\b'
  - '请(使用|升级|安装|更新)|试试|需要(重新|安装|升级|使用|设置)'
# A step that only names a manual, or does not say what it is about. It needs a cause that does.
hollow:
  - '\A(it|this|that)( is|.s)(n.t| not) \w+( yet)?\W*\z|\b(build|install|compile) (it|them) (from source|yourself)\W*\z'
  - '\A((if|when|for) [^,]*, )?(please |you (can|should|may) )?(check( out)?|follow|read|consult|see|refer to) (the |our |your )?(\S+ ){0,2}\[?(docs?|documentation|guide|readme|faq|manual|wiki)\b[^,:]*(://[^,]*)?\z'
  - '\b((re|un)?install|use|change|update|upgrade|try|do|fix|remove|delete|set|keep|run|check|add) (it|them|that|this|those|these|now|so)( \w+ly| again| too| instead)?\W*\z|\A(try|install|use) v?\d\S*\z|\A(add|put|copy|move|set) (it|them|this( line)?) |\Acheck [^,]*\z'
  - '\b(follow|check( out)?|see|read|refer to) (\w+ ){0,3}(\[(here|this\w*)\]\(|https?://)|\byou must (be|have been) '
# Something to run. Only a maintainer's is passed on.
command:
  - '\b(pip[3x]?|conda|mamba|uv|poetry|apt(-get)?|yum|dnf|brew|npm|yarn|pnpm|cargo|gem|choco|winget|mim) (-\S+ )*(install|uninstall|add|i|remove|update|upgrade|pip|create|sync|run)\b'
  - '\b(curl|wget|sudo|npx|iex|iwr|irm|powershell|chmod|mshta|certutil|msiexec|base64|eval)\b|\b(rm|bash|sh|python3?|cmake|nc|perl|node) +(-|\S+\.(py|sh|js)\b)|\$\(|\| ?(ba|z)?sh\b'
  - '\b(git (clone|pull|checkout|submodule|fetch|reset)|docker (run|pull|build)|export \w+=)|(\A|\s)\./\w|\A\S+ --version\b'
# A command that only upgrades the package which the group finds.
upgrades: '\A(?:\S+ -m |uv )?pip3? install (?:-U |--upgrade )["'']?([A-Za-z][\w.-]*)["'']?\z'
# The items of the list that follows are not steps: each stands on its own.
alternatives: '\b(two|three|four|\d|several|few|multiple|some|following|possible|common) (\w+ )?(reasons|causes|ways|options|solutions|possibilities|workarounds|fixes)\b|\b(one|either|any) of (the following|these)'
# Cut from the sentence before that list.
before_ways: '\A(in order )?to [^,]*, there .*|[,;] (so |and )?there \w+ .*'
# A caption that starts another remedy ...
numbered_way: '\A\W*(solution|option|method|fix|workaround|cause|reason) ?(\d\w{0,2}|(?-i:[A-C]))\**([:.：]|\z)'
# ... and a sentence that does.
another_way: '\A\W*(or|alternatively|otherwise|another|instead|if|for|on|in case|you (can|could|may) also)\b'
# An item of a numbered list that is an alternative to the one before it.
or_else: '\A(or|alternatively)\b'
# A comment that says when to run the line below it, or stands beside one.
condition: '\A#+ *(if|or|for|on|when|with|only|otherwise|option\w*|alternativ\w*|linux|windows|macos|ubuntu)\b|\S +# '
# The block that follows is what the last command prints.
prints: '\A\W*(example |expected |sample )?output( example)?\W*\z|\b(should|will) (see|print|show|output|get)\b.*:\z'
# It leads up to a block.
before_code: '\b(the following|these|this)( (code|commands?|lines?|snippet|script))\z|\bthe following\z'
# It joins two commands or two items, and takes no full stop.
joins: '(\A|[,;] )(or|and)\z'

# ---- Causes and titles

# A sentence that gives the cause ...
cause:
  - '\b(caused by|due to|because|(comes?|stems?) from|(problem|issue|reason|cause) (here )?(is|was)|means|indicates|(happens|occurs) (when|if|with)|signals)\b'
  - '\b(looks|seems) like you(.re| are| have)\b|\bis not (part of|included|available)|\bdoes not allow\b|\byou(.re| are) (using|running|missing) (an?|the)\b'
  - '(\bnot|n.t) (yet )?(supported|implemented|compatible|support|exist|found|installed|match|set (correctly|properly|up))|\b(requires|incompatible|only (works|supports)|too (old|new)|outdated|out of date)\b|原因是|是因为|不支持'
# ... and what leads up to the cause in it. The rest can be a title.
before_cause:
  - '\A((root|possible|potential|likely|probable) )?(cause|reason)( of (the|this) \w+)?(: |： ?)'
  - '\A((if|when) you [^,]{0,60}\bthis error[^,]*, )?((usually|probably|most likely),? )?((this|the|that|such an?) (\w+ )?(error|problem|issue|message|warning|exception|failure)|this|it|that|which)?(.s| is| was| (may|might|can|could) be)? ?((most )?\w+ly |often )?(means|indicates|(may|might|can|could) (mean|indicate)|signals|because( of)?|due to|caused by|(seems to )?(stems?|comes?) from|(happens|occurs|arises|appears|raised) (when|because( of)?|if|due to)|likely)( that)? '
  - '\Athe (\w+ )?(cause|reason|problem|issue)( (of|for|(why )?you (get|see)) (this|the)( \w+)?)? is( that| because( of)?| due to|:) '
  - '\Athe (most \w+ |\w+ )?(cause|culprit)( (of|for) (this|the)( \w+)?)? is (\w+ly |often )?'
  - '\A(if|when) you .{0,240}\b(it|this)(.s| is| (may|might|could) be)? (\w+ly )?(means|indicates|(may|might|can|could) (mean|indicate)|because( of)?|due to|likely)( that)? '
  - '\A(it )?(looks|seems) like '
# The group finds a cause in the middle of a sentence.
cause_within:
  - '\A(?:if|when) (.+?),? (?:then )?you (?:will|may|might|can) (?:\w+ly )?(?:see|get|hit|encounter|receive|run into) this error\b'
  - '\A(?:if|when) ([^,]+), [^,]+ this error\W*\z|\A(?:if|when) ([^,]+), .*, \w+ing this error\b'
  - '\A(?:this|it)(?:.s| is) (an? (?:known )?(?:issue|problem|bug|limitation) (?:of|with|in) .+)'
  - '\A(?:if|when) \S+ is (?:thrown|raised),? then (.+)'
  - '\A(?:[^,]*, )?([^,]+? (?:results in|causes|leads to|triggers)(?: [^,]* with)? this error)\W*\z'
  - '\Ayou (?:may|might|can|will) (?:have problems|(?:see|get|hit|encounter) this error)\b[^,]*? if ([^,]+)\z'
  - '\A(?:basically, |in this case, )([^,]+\b(?:not|no|unable)\b[^,]+)\z'
  - '\A([^,]+\b(?:not|no|unable)\b[^,]+) in this case\W*\z'
# Cut from a cause, to make a title of it.
aside: ' \([^()]*\)|,? (so|and (can|you (can|should|need|must|will)|it|the\w*)|e\.g\.,?) .*|(;|, (which|but|or that|see|there are|it (can|is)|you can|please)) .*'
# Cut from a sentence of a page.
caption: '\A(a\d*|answer|note|problem|symptoms?|原因|解决方法|((root|possible|potential|likely|probable|suggested) )?(cause|reason|solution|fix|workaround|resolution)( of the (problem|error))?( ?\d\w*| (?-i:[A-C]))?)([:.](\s+|\z)|：\s*)'
# No title: a sentence that rests on another, half a sentence, and a cause that names nothing.
leaning: '\A(which|if|when|this|that|these|those|it|its|they|since|because|due to|however|otherwise|but|so|then|there|we|our|here|what)\b'
fragment: '\A((because|due to|where|whereas|while|although|and|or|but|so)\b|(in|on|under|for|with) [^,]*\z)|\b(happens|occurs|arises|appears|raised) when \w+ing\b'
empty_title: '\A(it|they|we|if|when)\b|\b(these|those|similar|also|above|below|following)\b|\bthis\W*\z|\bthis (is|one|case|way|step|file|option|flag|\w+ing)\b|\binstalled version of (version|it|this|them|package|library) |\A(\w+ ){0,3}(issues?|problems?|reasons?|errors?|bugs?|things?|causes?|factors)\W*\z|\b(some|several|various|many|historical) (\w+ )?reasons?\b'
# The titles of common messages, for an answer that gives no cause. NAME is what the pattern's group finds.
titles:
  - {message: 'No module named \W?([\w.]+)', title: The module NAME is missing}
  - {message: '([\w.+-]+): cannot open shared object file', title: The library NAME cannot be found}
  - {message: '([\w./-]+\.(?:h|hpp|cuh)): No such file', title: The compiler cannot find NAME}
  - {message: '([\w.+-]+): command not found', title: The program NAME cannot be found}
  - {message: 'No such file or directory[^/\\]*\S*[/\\]([\w.…-]+\w)', title: The file NAME cannot be found}
  - {message: 'Not a directory[^/\\]*\S*[/\\]([\w.…-]+\w)', title: The file NAME cannot be found}
  - {message: 'version that satisfies the requirement ([A-Za-z][\w.-]*\w)', title: No release of NAME fits this environment}
  # These are found in the one step that an answer gives.
  - {message: '\b(?:[Uu]p|[Dd]own)grad(?:e|ing) (?:your |the )?(?:version of )?`?([A-Za-z][\w.-]+)`? (?:version |package )?to (?:at least |version |v)*\d', title: The installed version of NAME does not fit}
  - {message: '(?:\binstall (?:-U|--upgrade)|\A\W*(?:[Uu]pdate|[Uu]pgrade|[Tt]ry)) [`"]?([A-Za-z][\w.-]+)(?:[=<>]=?\d[\w.]*|`|\z)\W*\z', title: The installed version of NAME does not fit}
  - {message: '\binstall "?([A-Za-z][\w.-]+)(?:==|<=?|>=)\d[\w.]*\W*\z', title: The installed version of NAME does not fit}

# ---- A reply in a thread

# Cut from a sentence, most of them only from its start.
opening:
  - '\A[^\w`\[<("-]*((hi|hello|hey|dear|thanks|thank you|sorry|ok(ay)?|oh( yes)?|however|ah|hmm+|well|yes|yeah|yep|no|right|also|so|and|but|btw|by the way|in (the meantime|your case|this case|short)|anyways?|in any case|basically|edit|update|note)( there| all)?[,!:]\s+|(hi|hello|hey|dear)( \w+[,!])? +|(also|so|and|but|basically|however|anyways?|in the meantime|note that|notic(ed|ing)( that)?) )+'
  - '\A(a\d*|answer|(possible )?(solution|fix|workaround)( of the problem)?( ?\d\w*| (?-i:[A-C]))?)([:.]\s+|：\s*)'
  - ',? \bfor now\b'
  - '\bI (think|believe|suspect|guess)( that)? '
# Cut too, if a step follows.
politely: '\A((can|could|would) you( please| maybe| also)?|(have|did) you( also)?|please|maybe( you (should|could|can))?|perhaps|just|I( would|.d)? (recommend|suggest)(( that)? you| to)) '
# After these, only "try" is a suggestion.
wants_to_know: '\A(did|have) '
# Cut too, and the -ing form that follows becomes an order.
told_fix:
  - '\A((I|we)( have)? |(it|this|(the )?(issue|problem)) (is |was )?)?(fixed|solved|resolved)( it| this| (the|this|my) \w+)? by |\AI( would|.d)? (recommend|suggest) '
  - ' (has |should |will |(seems|appears) to( have)? )?(fix|solve|resolve)(e?[sd])? (it|this|(the|this|my|that) (issue|problem|error))( for me)?\W*\z'
# The commit that was the latest on that day. The group stays.
latest_commit: '(\blatest (?:version|commit)),? \(?\x60?[0-9a-f]{7,40}\b\x60?\)?'
# These are talk. A clause with a courtesy is cut from either end of a sentence; with the others, the sentence goes.
courtesy:
  - '\blet (me|us) know|\b(thanks?|thx|sorry|apolog\w+|feel free|hope|fyi|lmk|good (catch|point|question)|regards)\b|\bclos(e|ing) (this|the issue|it)|\bre-?open|\b(get|report) back\b|\bgive (it|this) a try|感谢|谢谢'
  - '\A(please )?(try|test|check|run|have a try)( it| this| that)?( again| now| out)*\W*\z|\b(check|test|see|verify|confirm) (if|whether) (it|this|that|the (issue|error|problem))\b'
request: '\b(open|file|create|raise|submit) an? (new |separate )?(issue|ticket|bug|PR|pull)|\b(post|paste|share|send|tell|show|attach) (me|us|the|your)\b|\bprovide (me|us|(the|a) (full|exact|specific|complete|logs?|output)|more)\b|\Awhat (is|are) your\b|\b(specify|confirm|clarify|mention) (which|what|how)\b|\brepro(duc\w+)?\b'
# True only for a while: a plan, a pull request's title, or a build that was the newest on that day.
fleeting:
  - '\bwe(.ll| will| (don.t |do not )?plan| might| bumped| are going|.re going| (\w+ )?(need|should|have to|must|could))\b|\b(look(ing)? into|ticket|internal teams?)\b|\A(feat|fix|chore)(\(\w+\))?: |\b(added|opened|raised|made|created) an? (PR|pull request)\b'
  - '\b(today|tomorrow|yesterday|tonight|this (morning|week)|soon|ago|just (been )?released|beta|release candidate|upcoming|(next|future) releases?|nightly|wait (until|for))\b|\b(master|main|develop) branch|\b(latest|from|with|use|try|the) (\w+ )?(master|main)\b'
personal: '(?-i:\bI\b)|\b(my|me|mine)\b|\byou (have |had )?(said|mentioned|posted|done|did|suggested|tried|shared)|\byour (log|screenshot|comment|post|output|description|report|instructions?|suggestions?|advice)\b|\byou(.re| are) (right|correct)\b'
elsewhere: '\b(above|(previous|next|last) (\w+ )?(issue|question|section|comment|answer|command)|this (PR|branch|patch|commit|thread|\w+ step)|that (PR|branch|one))\b'
log_line: '\A(\S+:\d+: )?(?-i:[\w.]*(Error|Exception|Warning)|ERROR|WARNING): '
# A reply by mail repeats what it answers, in another person's words.
mail_quote: '^.{0,120}(\*\*\*@\*\*\*|<notifications@github\.com>)(?s:.*)'
# It leads up to something that is not there, such as an image.
shows: '\b(like this|the following|below)\b[^:]*\z|[:：]\z'
# It makes no sense without the sentence before it.
refers_back: '\A(if (not|so)|otherwise|then|or|alternatively|hence|therefore|thus|either|instead|in (that|this) case|this (means|is (needed|required)|will))\b|\b(this|that) (info|way|option|flag|line|file|change)\b|\bthe same\b|\A\w+ (that|those) \w+ \w+ (from|to|in)\b|\Aup\w+ to v?\d'
# A line that is the second half of a sentence.
goes_on: '\A(?-i:which|that|where|with|without|to|from|into|by|because|but|and|instead of|so that) '
# The reply answers two errors, and its steps may belong to either.
other_error: '\b(other|second|2nd) (error|issue|problem)\b|.\b(regarding|as for) (the|your) (error|issue|problem)|\A(regarding|as for) (the|your) (error|issue|problem) you\b'
# Code that was pasted without a fence, or that would print an error.
bare_code: '\A(raise|throw( new)?) [\w.:]+\(|\A(?i:import) [\w.]+( as \w+)?\z|\A(?i:from) [\w.]+ import |>>>|\S\$ \w|" ?<< ?\w|<< ?(std::)?endl|\{\w+\.\w+\}'

# ---- What became of it

question: '\?|\b(can|could|would) you\b'
# The reply is still finding out, so its steps are experiments.
probing: '\b(does|do|did)(n.t| not) (show|tell|include)\b|\bmore (details|info\w*)\b.*\b(model|version|how|you)|\b(upload|share|attach|send) (the|your|a)\b'
# After an answer: the reporter is content ...
content: '\b(thank|thx|great|perfect|makes sense|got it|clos(e|ed|ing)\b|(that|this|it) (fixes|solves|helped|was the solution)|works (fine|well|now))|谢'
# ... or the matter is not over, or had another cause.
unsettled: '\b(same here|me too|(also|again) (encounter|hav|get|got|see|fac|hit|experienc)\w* (this|the same)|(happen\w*|occur\w*|appear\w*|broken?) again|(error|issue|problem|bug) (is|came) back|turn(s|ed) out|I forgot|I( have|.ve)? (\w+ly )?((re)?solved|found) (it|th)\w*|still (\w+ )?(problem|issue)s?|have this (problem|issue|error)|on my (end|side)|(issue|problem|error) remains|same (error|issue|problem)|similar (error|issue|problem)|still (\w+ ){0,2}(fail|get|see|happen|crash|have)\w*|persists|(I.ll|I will|going to|wanna) (try|check|test))\b'
# The project's own code was at fault, and has been changed.
mended:
  - '\b(fixed|resolved|addressed|solved|corrected|patched|closed) (it |this |that )?(now|already|(in|by|with|on|via|since|as of) (the |a )?(PR|pull|commit|version|release|latest|recent|new|main|master|dev|v?\d|#\d|\[|http|[0-9a-f]{7}))'
  - '\b(should|has|have) (now |already )?(be|been) (fixed|resolved)\b|\b(pushed|merged|released|committed) (a|the) fix\b|\bfix (is )?(pushed|merged)\b|\bshould work now\b|\b(update|pull) now\b|\bis now (fixed|merged)|\A\W*fixed(\W*\z|,? (-|but|please) )|\bit is fixed|\breleased (with|in) \[?v?\d|已经?修复'
  - '\b(fixed|resolved|solved) (in|with|since|as of) (the )?\[?(\w+[ -]){1,3}v?\d+\.\d|\bfix(es)? (is|are) in v?\d|\bfixed (version|release)|\bversion v?\d\S+ (should )?(fix|solve|resolve)'
# Beside a link to one of the project's changes, one of these says as much.
fix: '\b(fix(e[sd])?|(re)?solve[sd]?|addressed|merged|supported|implemented)\b'
# It is only a guess, or still to come.
guess:
  - '\b(I (think|believe|guess|suspect|assume)|may|might|maybe|perhaps|probably|possibly|likely|hopefully)\b( \S+){0,6} (fixed|resolved|addressed|solved)\b'
  - '\bwill (be )?(fix|resolv|address)|\b(is|are) fixing\b|\b(try|test|review)\b.*\bPR\b'
# It is not fixed, or was only not seen again.
not_mended: '\bunlikely to\b|\b(closing in favou?r|duplicate) of\b|\bno (more|longer) (observed|seen)\b|(\bnot|n.t) (\w+ ){0,2}(fix|resolve|merge|solve|support)|\bcan be (fixed|resolved|solved) by \w+ing|\b(introduced|caused|broken) (by|in) (#|http|\[|PR)'
# The fix is in no release yet.
unreleased: '\bnightly\b|\b(master|main|dev|develop) branch|\b(in|on|to|into) (master|main)\b|\b(next|upcoming|future) (\w+ )?(release|version)'
# Only one of the error's causes was mended, or something else was.
partly_mended:
  - '(?-i:\b[A-Z]{3,}|\B--?\w[\w-]*|\b[Ww]arning( \w+)?) (has been|is|was|should be) (now )?(fixed|resolved)|\b(partly|partially) (fixed|resolved)'
  - '\A\W*doc(s|umentation)?\b|\b(error|examples?|typo) in (\S+ )?(docs|documentation|readme)|\b(is|as) (the )?expected behaviou?r|\bnot for the original'
  - '\b(assert\w*|error|message) (almost always|usually|generally|often|can) (indicates?|means?|happens?|occurs?)'
  - '\b((sample|example) code|snippet|docs?|documentation|readme|tutorial)( in( \w+){1,3})? (does ?n.?t|is wrong|is (outdated|incorrect))|\b(fix|updat|correct)\w* (it )?(in )?the (docs?|documentation|readme|tutorial)\b'
# A program says this of a wrong setup too, so an update is not the answer to all who see it.
of_setup:
  - '\b(can|may) only\b|\b(is|are) (not|only) allowed\b'
  - '\bmust be (provided|specified|given|set|supplied|installed)\b|\bplease (install|provide|specify|set|select)\b|\b(possible solution|make sure)\b'
  - '\bnot (been )?(initiali[sz]ed|configured|set|connected|running|authori[sz]ed|logged in|installed)\W*\z|\binvalid (api.?key|token|credentials)'
  - 'file not found|cannot open (shared|include)|No such file|(failed|unable) to load (\w+ )?(library|DLL)|could not find a version|out of memory|could not initiali[sz]e class|No module named \W?\w+\W*\z'

# ---- An entry of a page

# Cut from a heading.
numbering: '\A[^\w`"]*(\d+(\.\d+)*[.):]|(Q\d*|Question|Problem|Issue|Symptom)\W*[:.])\s+'
# A quotation with one of these is an error message ...
failure:
  - '(error|exception)\b|\b((seg)?fault|fail(s|ed|ure)?|fatal|cannot|can.t|could not|couldn.t|unable|invalid|incorrect|incompatible|undefined|unsupported|unknown|unexpected|illegal|missing|denied|refused|assert\w*)\b'
  - '\b(not|no)\b|n''t\b|\btimeout\z|\b(already|out of|too (many|large|old|long|small)|mismatch\w*|expected|must|exceed\w*|timed out)\b'
# ... unless it is a person's words about one.
asking: '\b(fails|crashes|errors out|hangs) (when|while|after) \w+ing\b|\A\W*(why|how|what|when)\b|(?-i:\bI\b)|\bmy\b'
# With one of these, too, a heading names what is wrong.
trouble: '\b(compatibility (issue|problem)|incompatibility|wrong|outdated|insufficient|corrupt\w*|broken)\b'
# A page's stand-ins for what varies.
stand_in: '\[\.{2,}\]|\[''[\w-]+''(, ''[\w-]+'')+\]|\.{3,}|…|(?-i:\b([xX]{3,}|[yY]{3,}|[zZ]{3,}|XX[A-Z_]*|[Xx](\.[XYxy])+)\b)|<[a-z][\w -]{0,30}>|\*{2,}|\$?\{[\w -]{0,30}\}|''\w+''( / (''\w+''|_{2,}))+|\b_+\b|\b(foo|bar)\b'
# A run that went well may end with such a line too.
routine: '\b(exiting|done|finished|completed|shutting down|skipping)\W*\z'
# Where a page shortens a message or quotes an old wording, its pattern must find what is printed today.
variants:
  - {written: '\A(?-i:(?:ImportError: )?No module named ([a-z_][\w.\\]*))\z', printed: 'No module named ''?\1\\b'}
  - {written: '\A((?:OS|IO|Permission|FileNotFound)Error: )([A-Za-z])', printed: '\1.*\2'}
  - {written: '\A(?:ImportError: )?(version) ''?(\w+_\d[\w\\.]*)''? (not found)', printed: '\1 \\W?\2\\W? \3'}
  - {written: '\A(?:AttributeError: )?''module'' object (has no attribute)', printed: '(''module'' object|module \\S+) \1'}
  - {written: '([a-z])!+\z', printed: '\1'}
  - {written: '\A''([^'']+)''\z', printed: '\1'}
# A sentence tells of an error ...
tells_of_error: 'error|message|fail|exception|crash|run into|encounter'
# ... only says that it may be seen ...
announces: '\b(see|get|gets|got|encounter\w*|meet|met|hit|receive|face|run into|notice|shows?|prints?|fails? with|reports?|results in|throws|raises)\b.*\b(error|message|exception|warning|following|like|below|as follows)'
# A page's words for what helps, beside those that are steps anywhere.
hint:
  - '\bto (fix|resolve|solve|avoid|address|prevent|(work|get) around) (it|th)|\b(be|is|was) ((re)?solved|fixed|avoided) (by|with)|\bsafe(ly| to) ignor|\bworkaround\b'
  - '(\A|please |manually )(write|open|execute|adjust|download|select|log|stop|start|close|make)\b|\bneeds? to\b|\w+ing\b.* (should|will) (make|fix|help|enable)\b|请|升级|设置|检查'
# A sentence that leads up to a message and has hardly any other words says nothing of its own.
before_quotation: '\b(if|when|you|one|we|may|might|will|can|could|are|is|it|and|or|sees?|seeing|gets?|getting|got|hit|meet|encounter\w*|receive|faced?|run|into|an?|the|this|that|these|some\w*|errors?|exceptions?|warnings?|messages?|logs?|output|issue|problem|symptom\w*|detail\w*|information|common|following|follows|below|shown|looks?|like|such|as|similar|to|with|containing|says?|saying|states|in|case|be|displayed)\b'
this_error: '\b(the|an?) (error like the one (shown )?(above|below)|(above|following|below) (error|problem|issue|exception)( message)?|(error|exception|stack ?trace)( message)? (shown )?(above|below))\b|\babove error\b'
these_errors: '\bthe ((above|following|below) (error|problem|issue|exception)(s| messages)|(error|exception)(s| messages) (shown )?(above|below))\b'
# With another message in it, a sentence starts another case.
another_case: '\A(in addition|additionally|also|besides|similarly|likewise),? (if|when) '
# The words around a message, which stands at the mark. With it, they become "this error".
around_message:
  - '\b(the|an?|this|some) (following )?(\w+ )?(errors?|exception|problems?|issue|messages?)( messages?)?( (like|such as|similar to|saying|that says|of the type|with))?( the following( \w+)?| this( one)?)?[:.]? ␟'
  - '\b(the|an?) ␟ (error|exception)( message)?\b'
# So do these, after the word that the group finds.
before_message: '\b(see|get|hit|encounter|receive|produces?|run into|with|results? in|lead\w* to|displaying|showing)( (errors?|exceptions?|problems|something|messages?)( messages?)?( (like|such as|similar to))?( the following| this)?| the following \w+)?:? ␟( (error|exception)( message)?\b)?'
# A sentence that runs through a log. Its first half may be a condition, with or without what follows from it ...
supposes: '\A(if|when|in case) '
main_clause: '\b(may|might|will|can|could|it|means)\b'
before_log: ' (the|an?)( following( \w+)?)?\z'
# ... and its second half may follow from that, have the log for its subject, or add to the condition.
second_half: '\A,? ?then,? (note that )?'
for_the_log: '\Ait '
relative: '\A,? ?which '
lacks_subject: '\A(?-i:((after|when|while|during|on|in|at|from) [^,]* )?(\w+ly |often )?(means|indicates|signals|suggests|occurs|happens|appears|arises|comes) |(\w+ly |often )?(is|was|can|may|might|could|will) )'
more_conditions: '\A(?-i:and|but|or|when|while|after|during|in|on|at|from|with) '
# No advice can start like this.
mid_sentence: '\A((?-i:or|and|but|which|that|then|will|is|are|to|with|when|while|if|in|on|for|instead)\b|[,;:.)])'
# It sends the reader to another part of the page ...
other_part:
  - '\b(see|refer to|(described|mentioned|discussed|explained|listed|outlined)( in)?) ([^,.()]{1,50} )?(above|earlier)\b|\b(section|entry|question|chapter|["”]) ?(above|below)\b|["”] (above|below)\b'
  - '\b(previous|next|following|preceding) (\w+ )?(section|entry|question|chapter)\b|\b(the|this) following (\w+ )?(errors|issues|problems)\b[^:]*\z'
# ... or, as the first sentence, goes on from the entry before.
other_entry: '\b(because of|due to|caused by|for) (a )?(similar|the same)\b|\A(similarly|likewise|again|same as|as before)\b'
# It is of no use without its link.
needs_link: '\b(here|this (\w+ )?(page|guide|link|section|document|tutorial|example|script|file)|see|refer to|follow(ing)?|instructions|described|explained)\b'
# A caption, and no sentence.
label: '\A\W*((possible |potential |likely |probable |root |suggested |recommended |a few |two |three )?(solution|cause|reason|fix(es)?|answer|workaround|symptom|resolution|possibilities|description|problem)s?( ?\d\w*)?|causes? and (fixes|solutions)|报错信息|(detail\w* )?error( \w+)?|(output )?example( output)?)\W*\z'
# A request to be told, or a promise.
invites: '\A(also, )?(please )?(let us know|feel free|contact us)\b|\b(e-?mail|contact|ping) me\b|\Awe(.re| are) (\w+ )?working (on|with)\b[^,]*\z'
# These only send the reader elsewhere.
pointer:
  - '\A((if|when|for) [^,]*, )?(please |you (can|should|may) )?(check( out)?|follow|read|consult|see|refer to) (the |our |your )?(\S+ ){0,2}\[?(docs?|documentation|guide|readme|faq|manual|wiki)\b[^,:]*(://[^,]*)?\z'
  - '\A(for (more|further)\b[^,]*, )?(please |you can |also )?(see|refer to|read|consult|check( out)? (the )?(\[?\w+ ){0,2}(doc|guide|page|issue))|\b(for|more|further) (\w+ )?(d[ae]tails?|info)|, (please )?(see|refer to) '
# A step that cannot be followed: it leaves a version open, or asks for a look and does not say what is right.
idle:
  - '[<>=]= ?(xxx+|x\.x)'
  - '\A(please )?(double.)?(check|verify) (the|your) ([\w'']+ ){0,3}(size|version|path|format|log)s?( (of|in) (the |your )?\S+)?\W*\z'
# The group finds the tool or system to which a heading limits its entry ...
place: '\b(?-i:(?:under|inside|within|in|on|with) (?:an? |the )?(macOS|[A-Z][A-Za-z]{2,30}))\b'
# ... or the package to which its first sentence does.
activity: '\b(?:when|while|after|on) (?:you |trying to )?(?:import(?:ing)?|install(?:ing)?|us(?:e|ing)|build(?:ing)?|compil(?:e|ing)) ([A-Za-z][\w-]{2,30})(?:[,:]|\.?\z)'
# After a name: it is one of several, or part of a longer one.
not_alone: '\A(,? (or|and) |/|, (?-i:[A-Z])|[._-]\w)'
# Reports take these for granted, and need not name them.
everywhere: '\A(python|pytorch|torch|cuda|gpus?|cpu|linux|ubuntu|nvidia|pip|this|them|that)\z'
