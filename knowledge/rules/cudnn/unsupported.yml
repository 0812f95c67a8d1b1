- id: cudnn-not-supported
  category: cudnn.unsupported
  title: cuDNN does not support this input's size or layout
  match:
    - pattern: 'CUDNN_STATUS_NOT_SUPPORTED\w*'
      line: 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'
      seen_in: megvii-research/DPGN#15
  ignore:
    - pattern: 'Plan failed with'
      line: 'Plan failed with a cudnnException: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUDNN_STATUS_NOT_SUPPORTED' not handled in switch"
    - pattern: '\breturn .?CUDNN_STATUS'
      line: 'return CUDNN_STATUS_NOT_SUPPORTED;'
  causes:
    - id: tensor-too-large
      text: The tensor is too large for cuDNN.
      options:
        - {fix: use a smaller batch, changes: batch_size}
        - {fix: use a smaller input, changes: resolution}
        - run the layer in chunks
      fix: The usual limits are 2^31 elements and a batch of 65,535.
      proven: {fails_when_large: true}
      unless: {framework: caffe, own_data: false, fails_when_large: false}
      variants:
        - when: {traceback_shows: 'grid_sample'}
          text: cuDNN's `grid_sample` stops at a batch of 65,535.
          fix: Call it inside `torch.backends.cudnn.flags(enabled=False)`, or split the batch.
        - when: [{failed_in: recurrent}, {reporter_says: 'lstm|\bgru\b'}]
          text: cuDNN's recurrent layers refuse very long sequences.
          fix: Pass the sequence in pieces of under 65,536 steps, carrying the hidden state over.
        - when: {app: [comfyui, webui]}
          fix: Try a lower resolution or fewer frames, and tiled VAE decoding.
          changes: resolution
    - id: input-not-contiguous
      text: The input is not contiguous.
      fix: Call `.contiguous()` on it after `permute`, `transpose` or slicing.
      when: [{framework: [torch, vllm]}, {engine: torch, mentions: 'torch|contiguous'}]
      unless: [{framework: [vllm, llamacpp]}, {app: [comfyui, webui, textgen]}, {reporter_says: '\.contiguous\(\)'}]
    - use: foreign-library-loaded
      when: {framework: caffe}
      likely: {own_data: false}
    - cudnn-kernel-bug
    - build-predates-gpu
  asks:
    - {use: input-shapes, unless: {framework: caffe}}
    - use: environment
      unless: {torch: known, torch_cuda: known, gpu: known}
  sources: [https://github.com/loeweX/Greedy_InfoMax/issues/3]
  examples:
    ignore:
      - 'conv.py:456: UserWarning: Plan failed with a cudnnException: CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_NOT_SUPPORTED'

- id: cudnn-bad-param
  category: cudnn.unsupported
  title: cuDNN rejected a layer's input or settings
  match:
    - pattern: 'CUDNN_STATUS_BAD_PARAM\w*'
      line: 'cuDNN Error: CUDNN_STATUS_BAD_PARAM'
      seen_in: AlexeyAB/darknet#6808
    - pattern: 'cudnnSet\w+\([^\n]*CUDNN_STATUS_SUCCESS \(3 vs\. 0\)'
      line: 'Check failed: cudnnSetConvolutionGroupCount( handle_.get(), convolution_descriptor.group_count()) == CUDNN_STATUS_SUCCESS (3 vs. 0)'
      seen_in: tensorflow/tensorflow#61574
  ignore:
    - pattern: 'could not destroy'
      line: 'E tensorflow/stream_executor/cuda/cuda_dnn.cc:352] could not destroy cudnn handle: CUDNN_STATUS_BAD_PARAM'
    - pattern: 'Plan failed with'
      line: 'Plan failed with a cudnnException: cudnnFinalize Descriptor Failed cudnn_status: CUDNN_STATUS_BAD_PARAM'
    - pattern: 'enumeration value'
      line: "error: enumeration value 'CUDNN_STATUS_BAD_PARAM' not handled in switch"
    - pattern: '\breturn .?CUDNN_STATUS'
      line: 'return CUDNN_STATUS_BAD_PARAM;'
  causes:
    - id: empty-dimension-logged
      when: {mentions: '\{count: (0 |[^}]*(feature_map_count: 0|spatial: (\d+ )*0 ))'}
      proven: {framework: tensorflow}
      text: The descriptor in the message has a dimension of 0, which cuDNN refuses.
      fix: If it is `count`, skip the empty batch. If it is under `spatial`, pooling or strides have shrunk the input to nothing.
      variants:
        - when: {reproducer: true}
          text: The descriptor in the message has a dimension of 0, which the op hands to cuDNN unchecked.
          fix: That is TensorFlow's bug, as the op should return an empty result or an error first. Until then, do not call it on empty tensors.
    - onnx-node-refused
    - use: library-bug-shown
      unless: {framework: onnxruntime}
    - id: badly-masked-sequence
      text: A masked sequence is empty, or is not padded on the right.
      fix: >-
        Pad at the end (`padding="post"`), and drop the samples that are masked entirely, such as rows of zeros that fill a
        last batch. `RNN(LSTMCell(units))` takes any mask, more slowly.
      proven: {mentions: 'mask_zero\W{1,3}true|Masking\('}
      when: {framework: tensorflow, mentions: 'RNNDataDescriptor|CudnnRNNV3|mask_zero|Masking'}
      likely: {framework: tensorflow}
    - id: input-empty-or-small
      text: The input is empty, or smaller than the layer needs.
      fix: Print its shape before the failing layer. Look for an empty batch, a sequence of length 0 or a very small image.
      unless: [{reproducer: true}, {narrowed_down: true}, {framework: onnxruntime, mentions: 'while running \w+ node'}]
      variants:
        - when: {reporter_says: 'channels?\b|gr[ae]y.?scale|\b(in|out)(put)?_(nc|ch\w*)\b'}
          text: The input may have another number of channels than the layer expects.
          fix: Print its shape before the failing layer. Image loaders often convert to RGB, whatever the model is set to.
        - when: {reporter_says: '\b(chang|reduc|lower)\w+ (the )?\w*.?(size|resolution)|\bsmaller (image|input|crop)'}
          text: At this size, the network's downsampling probably shrinks the input to nothing.
          fix: Each layer with stride 2 halves the size, so eight such layers need at least 256 pixels. Use a shallower variant of the network, or larger inputs.
        - when: {ran_for_a_while: true}
          text: Since the steps before it ran, one batch may be empty.
          fix: Check the slice at the end of the data, and drop a last batch that is smaller than the number of GPUs.
    - id: dtype-mismatch
      text: The input and the weights differ in dtype.
      fix: Convert the input to the model's dtype (NumPy data arrives as float64), and try without mixed precision.
      unless: [{reproducer: true}, {ran_for_a_while: true}, {framework: [darknet, caffe, tensorflow, onnxruntime]}, {lua_torch: true}]
    - id: darknet-setting-rejected
      text: This darknet build passes cuDNN a setting that it rejects.
      fix: Update darknet and rebuild it with `CUDNN_HALF=0`; failing that, with `CUDNN=0`.
      changes: CUDNN=0
      when: {framework: darknet}
      likely: {framework: darknet}
    - use: foreign-library-loaded
      likely: {framework: caffe, own_data: false}
      unless: [{reproducer: true}, {ran_for_a_while: true}, {framework: [tensorflow, onnxruntime]}]
    - use: cudnn-kernel-bug
      unless: [{reproducer: true}, {framework: onnxruntime, mentions: 'while running \w+ node'}]
  asks:
    - {use: input-shapes, unless: {framework: caffe}}
    - use: environment
      unless: [{torch: known, torch_cuda: known, gpu: known}, {framework: [tensorflow, onnxruntime], reproducer: true}]
  sources:
    - https://github.com/tensorflow/tensorflow/issues/33069
    - https://github.com/NVIDIA/flowtron/issues/95
    - https://github.com/AlexeyAB/darknet/issues/3766
  examples:
    match: ['RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM']

- id: cudnn-rnn-backward-in-eval
  category: cudnn.unsupported
  title: A recurrent layer ran in eval mode, and cuDNN kept nothing for the backward pass
  match:
    - pattern: 'cudnn RNN backward can only be called in training mode'
      line: 'RuntimeError: cudnn RNN backward can only be called in training mode'
      seen_in: pytorch/pytorch#15788
    - pattern: 'backward_input can only be called in training mode'
      line: 'RuntimeError: backward_input can only be called in training mode'
      seen_in: pytorch/pytorch#5878
  causes:
    - id: left-in-eval-mode
      text: The model was left in eval mode after validation.
      fix: Call `model.train()` before the next forward pass.
    - id: gradients-in-eval-mode
      text: You need gradients in eval mode, as for attributions or a frozen model.
      fix: Run the forward pass inside `torch.backends.cudnn.flags(enabled=False)`, so that the model can stay in eval mode.
      proven: {mentions: 'saliency|attribution|captum|\bshap\b|grad.?cam|integrated.?grad|adversarial (example|attack|perturb)|\b(fgsm|pgd)\b|input gradient|gradients? (w\.?r\.?t|with respect to)'}
  sources:
    - https://github.com/wiseodd/controlled-text-generation/issues/24
    - https://github.com/meta-pytorch/captum/issues/1159
  examples:
    ignore: ['UserWarning: RNN module weights are not part of single contiguous chunk of memory.']

- id: recurrent-layer-without-cudnn
  category: cudnn.unsupported
  title: A setting of this recurrent layer rules out cuDNN's fast kernel
  warnings: true
  match:
    - pattern: 'will not use cuDNN kernels? since it doesn.t meet'
      line: "WARNING:tensorflow:Layer gru will not use cuDNN kernel since it doesn't meet the cuDNN kernel criteria."
      context: Why is my GRU so slow?
      seen_in: tensorflow/tensorflow#40944
  when: {reporter_says: '\A[^\n]*(not use cudnn|criteria)|\bslow'}
  unless: {ended_in: exception}
  causes:
    - id: recurrent-setting-unsupported
      text: cuDNN needs the default `activation` and `recurrent_activation`, no `recurrent_dropout`, and `unroll=False`.
      fix: Put those back. The results of the slower kernel are right too.
      variants:
        - when: {mentions: 'recurrent_dropout ?= ?0?\.\d*[1-9]'}
          text: cuDNN has no `recurrent_dropout`, so Keras uses a much slower generic kernel.
          fix: Set it to 0. Plain `dropout` can stay.
  sources: [https://github.com/tensorflow/tensorflow/issues/40944]
  examples:
    ignore: ["WARNING:tensorflow:Layer gru will not use cuDNN kernel since it doesn't meet the cuDNN kernel criteria."]
