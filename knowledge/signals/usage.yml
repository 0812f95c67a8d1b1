# Which tensor is on the wrong device. CONTRIBUTING.md explains the keys of a signal.
signals:
  stray_argument:
    about: the argument that torch names as being on another device than the ones before it
    scope: report
    choices:
      class-weights: '(argument|got) weight\b[^\n]*wrapper_\w*(nll_loss|cross_entropy)|weight. in call to _thnn_nll|_nn\.nll_loss\w*\([^\n]*\s+[^\n]*argument +(#\d )?.weight'
      target: '(for argument (#\d .)?|but got )target\b'
      index: '(for argument|but got) index\b[^\n]*index_select|argument #\d .index\b'
      input: '(for argument (#\d .)?|but got )mat1\b'
      # Without a bias, a linear layer's weight is the second matrix of a product.
      weight: '(for argument (#\d .)?|but got )weight\b|\) and (weight|bias) type \(|parameter tensor at|F\.linear\([^\n]*\n([^\n]*\n)?[^\n]*(argument|got) mat2'
  stray_argument_on:
    about: where that argument is, if one side is on the CPU; of two devices in the message, it is the second
    scope: report
    choices:
      cpu: 'cuda:\d and cpu! \(when|got \w+ is on cpu|(weight|bias) type \((torch\.\w+Tensor|CPU)|(cpu|torch\.\w+Tensor) for argument #|parameter tensor at cpu|#\d \S+ is on CPU|backend CPU for argument +.weight'
      gpu: 'cpu and cuda:\d! \(when|from other tensors on cpu|Input type \((torch\.\w+Tensor|CPU)|cuda(\.\w+)? for argument #|input tensor at cpu and param'
  argument_named:
    about: the message names a layer's or a loss's argument, so the tensors did not meet in plain arithmetic
    anywhere: '(for argument (#\d .)?|but got )(weight|target|index|mat1)\b|\) and (weight|bias) type \(|F\.linear\('
  between_gpus:
    about: the tensors that meet are on two GPUs
    anywhere: 'cuda:\d and ([\w ]+ at )?cuda:\d|on cuda:\d, different from other tensors on cuda|device cuda:\d but got device cuda|located on different GPUs|device \d does not equal \d'
  failing_line_has:
    about: what the last line of the traceback shows of a tensor that `model.to()` does not move
    scope: stack
    choices:
      new-tensor: 'torch\.(arange|zeros|ones|eye|linspace|full|rand(n|int|perm)?|(Float|Long)?tensor|from_numpy)\([^\n]*\s*([~^ ]+\s*)?(\w*Error: [^\n]*)?\z'
      filled-tensor: '\n\s*\w+\[[^\n=]*(!=[^\n=]*)?\] [-+]?= [^\n]*\s*([~^ ]+\s*)?(\w*Error: [^\n]*)?\z'
      attribute: '([-+*/@<>] self\.\w+([^\w(.\n][^\n]*)?|self\.\w+(\[[^\n]*\])? [-+*/@] [^\n]*)\s*([~^ ]+\s*)?(\w*Error: [^\n]*)?\z'
  resumes_training:
    about: the reporter says that they go on training from a checkpoint
    words: '\bresum(e|es|ed|ing)\b|\b(continu|restart)\w* (the |to )?train|\boptimi[sz]er\b[^\n]{0,80}\bcheckpoint|断点|继续训练|恢复训练'
  wrapped_by_trainer:
    about: the traceback goes from the Hugging Face Trainer into `DataParallel`
    outside_dumps: 'transformers[\\/]trainer\.py[\s\S]*parallel[\\/]data_parallel\.py'
