# Whether weak evidence is about an NVIDIA GPU that fails. CONTRIBUTING.md explains the keys of a signal.
signals:
  complaint:
    about: the reporter says that something fails for them
    title: 'error|fail|crash|\bbug\b|\boom\b|can.?t|cannot|unable|\b(stuck|hangs|killed|segfaults?|shuts down|refuses|stops|stopped|incompatib\w+)\b|not (being )?(work|us|detect|found|avail|run)|\bcpu\W+(and |but )?(not|instead)|n.t (work|us|detect|run)|报错|错误|失败|无法|不能|不支持|有问题|用不了'
    anywhere:
      - 'Traceback \(most recent|\b(I|we)( am| are|''m|''re|''ve| have| keep| still| always| also)* (get|got|getting|receive|received|encounter\w*|hit|hitting|ran into|run into|running into|facing|met|meet)\b'
      - '\b(stops|stopped|refuses to|no longer) (us|utili[sz]|work|detect)|\b(unable|fails?) to (run|train|load|start|use|get)\b|\b(but|and) (got|get) (an? )?\w*(error|oom)\b|\b(I|we) (can ?not|can.t) (get|run|use)\b'
      - '\b(and|but|yet|however|still)\W+(torch\.)?cuda\.is_available(\(\))? (is|returns?|returned|gives|prints|says) (still |always )?false'
      - '\b(hangs|freezes|(is|gets?|got|being) (stuck|(the \w+ )?killed)|(very|extremely|really) slow|(not|n.t) using my (\w+ ){0,3}gpu)\b|卡住|卡死|挂起|[很太常别]慢'
      - '\b(it|training|process|run|server|inference) (crash|fail|die|stop|abort)\w*|\b(fails|failed|crashes|crashed|dies|stops) (with|without|on|at|when|the|my)\b|报错|出错|报了|崩|(怎么|如何)解决|报[^\n。]{0,4}错误|不能(跑|用|运行)|报\s*oom|无法(运行|使用|启动)|跑不|用不了|闪退|(运行|启动|推理|训练)失败'
      - '\b(ends?|stops?|exits?|get|gets|gives?|throws?|shows?|with|I see|have|has) (an|this|these|the following|the same|following) (\w+ )?(errors?|exception|crash)\b'
      - '\b(gives?|gave|throws?|threw|causes?|caused|raises?|ends? (in|with)|result(s|ed) in|le(ads?|d) to) (me |us )?(an? )?(\w+ ){0,3}(error|oom|exception)\b|\b(runs?|ran|running|go|goes|going|went|raises?|gets?|getting|hits?|meets?|encounters?|still|always|keeps?) (into |an? |the error of |cuda |gpu )*(out.of.|oom)'
  carries_on:
    about: the reporter knows that it is a warning, or says that the program works all the same
    title: '\bwarnings?\b([^:]|:\W|$)|警告'
    anywhere: '\b(runs|works|continues|trains) (normally|fine|anyway|regardless|as usual) (after|despite|anyway)|\b(after that|despite (this|that|it)|otherwise),? (\w+ ){1,3}(runs|works|continues)|不影响'
  gpu_named:
    states: gpu
    about: the report names a GPU or CUDA
    words: '(^|[^\w.:=/#-])[345]0[6-9]0\b'
    anywhere: 'cuda|gpu|torchrun|\bddp\b|nvidia|cudnn|cublas|nccl|nvcc|vram|video memory|\b[rg]tx|(\b|x)[avh]100\b|\b(a|my|the) [345]0[5-9]0\b|device.side assert|\bTHC\b|显存|显卡|[单多双号]卡|(graphics|video) card|\b(on|one|two|four|dual|single|our) [345]0[5-9]0s?\b|\b[1-5]0[6-9]0 ?(tis?|super)\b|gb cards?\b|\b(a[456]000|[ah]800|l40s)\b|\b(an?|my|the|gb) (t4|titan)\b|\bjet(son|pack)\b|\b50[5-9]0 ?(ti|d)\b|\A\W*50[5-9]0|50 ?系|blackwell|nvdiffrast|spconv|simple.knn|mamba.ssm'
  other_vendor:
    about: the report shows an AMD, Apple, Intel, Huawei or mobile accelerator at work
    title: '\b(with|on|using) rocm\b'
    anywhere:
      - '\bHIP (error|out of memory)|\bhip(Error|Malloc|Memcpy|Stream)|\bROCm(\d|_Host)\b|\bROCm (error|devices?)\b|\+rocm|\w:v?\d\S*-rocm|\b(image|wheels?|build) for rocm\b|/opt/rocm|\bgfx\d{3,4}|\bMI[23]\d\dX?([^+\w]|$)|\bRX ?([45][5-9]0\b|[5-9]\d{3})|zluda|plaidml'
      - 'ROCm( version)?\s*:? \d|\b(7[6-9]00|9070) ?(XTX?|GRE)\b|\bRadeon (RX|Pro|VII)|\bAMD (GPU|card|显卡)|Error \[HIP\]|\bIntel Arc\b|\bAscend\b'
      - 'MPS backend|\b(on|for) MPS\b|device.type\W{1,3}mps\b|\bXPU out of memory|torch_npu|\bNPU out of memory|\bMUSA error|torch_musa|ggml_(vulkan|metal|sycl)|(compiled|built) with vulkan\b|DirectML|gpu.?delegate'
      - '\bigpu\b|\bintel\S* (\w+ )?(gpu|graphics|uhd|iris)\b|\barc(\(tm\))? ([ab]?[357]\d0|1\d0[vt])\b|\bipex.llm|\bbigdl|\.to\(.xpu|\bdevice ?= ?.xpu|\b(with|using|use) (the )?openvino'
  nvidia_named:
    states: gpu
    about: the report names an NVIDIA GPU or shows its driver
    anywhere: '\b[rg]tx\s*[a-z]?\d{3}|geforce|tesla|quadro|nvidia [a-z]?\d{2,4}|\b[1-5]0[5-9]0 ?(ti|super)\b|\b([avhb]100|[ah]800|h200?|b200|l40s?)\b|\bjet(son|pack)|\borin\b|NVIDIA-SMI \d|nvidia driver version\s*: \d'
  screenshot:
    about: the report holds an image
    anywhere: '!\[[^\]\n]*\]\(http|<img [^>]*src=|/user-attachments/assets/|user-images\.githubusercontent'
  speaks_of_an_error:
    about: the reporter speaks of an error, a crash or a log
    words: 'error|exception|crash|traceback|\blogs?\b|\boom\b|报错|错误|崩|日志'
  tells_of_no_error:
    about: the reporter tells of speed, load or a hang, so a picture shows a measurement
    unless: speaks_of_an_error
    words: '\b(slow\w*|speed|performance|usage|utili[sz]\w+|throughput|hangs?|hanging|stuck|freez\w+|(not|n.t) (being )?us(e|ed|ing))\b|慢|利用率|卡住'
