# Silent by itself. A rule that refines it speaks where the stated versions prove why nothing can run.
- id: failure-told-in-words
  category: other
  title: The program fails on the GPU
  fallback: true
  hints:
    - pattern: '\b(error|message|something|complain\w*) (\w+ )?about (\w+ ){0,2}(kernels?|cuda|sm_\d+|architecture|capability|driver|gpu)\b'
      line: 'It stops with some error about kernels.'
      context: 'GTX 1080, torch 2.8.0+cu128.'
    - pattern: '\b(not|n.t|nothing|never) (work|works|working|run|running|start|supported|compatible) (on|with) (the |my |an? )?(new )?(nvidia |geforce )?(gpu|card|[rg]tx|[1-5]0[5-9]0)'
      line: 'It fails, and nothing works on my card.'
      context: 'RTX 5090, torch 2.5.1+cu121.'
    - pattern: '\b(crash(es)?|fails?|errors?) (\w+ ){0,2}(on|with) (the |my |an? )?(new )?(nvidia |geforce )?([rg]tx|[1-5]0[5-9]0\b)'
      line: 'It crashes on my RTX 5090.'
      context: 'torch 2.5.1+cu121.'
    - pattern: '\A[^\n]*\b([rg]tx ?\d{4}|50[5-9]0)\b[^\n]*(not (work|support|compat)|n.t work|incompatib|unsupported|crash|fail|error)'
      line: 'RTX 5090 with torch 2.5.1+cu121 is not working'
      in_title: true
    - pattern: '\A[^\n]*(not (work|run|support)|n.t (work|run)|cannot|unable|crash|fail|error|issue|problem|stopped working)[^\n]*\b(rtx ?50|50[5-9]0|50.series|blackwell)'
      line: 'Cannot generate with the RTX 5080'
      in_title: true
    - pattern: '\A[^\n]*\b(rtx ?50\w*|50.series|blackwell)\b[^\n]*(not (work|run|compat)|n.t (work|run)|incompatib|crash|fail|error|issue|problem)'
      line: 'RTX 50 series problem'
      in_title: true
    - pattern: '(50[5-9]0|50 ?系)[^\n。]{0,24}(报错|报[^\n。]{0,4}错误|失败|无法|不能|不支持|用不了|跑不|有问题|没法)'
      line: '5070显卡运行失败'
    - pattern: '\A[^\n]*(不支持|不兼容|无法|报错)[^\n]{0,8}(50[5-9]0|50 ?系)'
      line: '不支持50系列显卡'
      in_title: true
    - pattern: '\A[^\n]*\b(incompatib\w+|stopped working|no longer works?|broken) (with|on) (an? |the |my )?(nvidia )?([rg]tx|[1-5]0[5-9]0)'
      line: 'Incompatibility with GTX 1080'
      in_title: true
      context: 'torch 2.8.0+cu128'
  told: [cuda_versions_clash, driver_called_old, torch_called_cpu_only]
  unless: {ended_in: known}
  examples:
    ignore: ['It crashes on my RTX 4090, with torch 2.5.1+cu121.']

- id: new-gpu-in-title
  category: other
  title: The program fails on a new GPU
  fallback: true
  hints:
    - pattern: '\A[^\n]*\b(rtx ?50[5-9x]|50[5-9]0 ?(ti|d)\b|50.series)'
      line: 'RTX 5060 Ti help'
      in_title: true
      context: 'I get an error when it starts.'
  when: [{reporter_says: '\berrors?\b|(not|n.t) (work|run|start)|\bcrash|\bfail|报错|不能(用|跑|运行)|用不了'}]
  unless: [{ended_in: known}, {message_posted: true}]
  examples:
    ignore: ['Which is faster, an RTX 4090 or two RTX 5060 Ti?']

- id: run-goes-wrong
  category: other
  title: The program fails, stalls or gives nonsense
  fallback: true
  priority: -9
  told: fails_somehow
  when: [{gpu: known}, {newest_gpu: known}]
  unless: [{message_posted: true}]
  examples:
    match: ['Why? On my RTX 5070 the job just quits.']
    ignore: ['Why? On my RTX 4070 the job just quits.']
