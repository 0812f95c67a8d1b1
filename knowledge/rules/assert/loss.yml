- id: class-label-range
  category: assert.class-label
  title: A label is not one of the model's classes
  match:
    - pattern: '\b(t|cur_target) (>= 0 && (t|cur_target) )?< n_classes'
      line:
        - 'NLLLoss2d.cu:104: nll_loss2d_forward_kernel: block: [3,0,0], thread: [94,0,0] Assertion `t >= 0 && t < n_classes` failed.'
        - 'Assertion `cur_target >= 0 && cur_target < n_classes` failed.'
      seen_in: Nota-NetsPresso/netspresso-trainer#150, dbolya/yolact#333
    - pattern: 'The value of label(\[\w+\])? expected >= 0 and < (?P<classes>\d+), or == \S+ but got (?P<label>\d+)'
      line: 'cross_entropy_kernel.cu:1010 Assertion `false` failed. The value of label expected >= 0 and < 7, or == -100, but got 29.'
      seen_in: PaddlePaddle/PaddleClas#3137
    - pattern: 'The value of label\S* expected >= 0'
      line: 'Assertion `false` failed. The value of label expected >= 0 and < 7'
      seen_in: PaddlePaddle/PaddleClas#3137
    - pattern: 'Assertion .?(lbl|label\w*(\[\w+\])?) >= 0 && (lbl|label\w*(\[\w+\])?) < \w+'
      line: 'cross_entropy.cu:40 Assertion `label[i] >= 0 && label[i] < D || label[i] == ignore_index` failed.'
      seen_in: PaddlePaddle/Paddle#15260
    # For lines that were cut before the condition.
    - pattern: 'nll_loss\w*_kernel\w*: block'
      line: 'NLLLoss2d.cu:104: nll_loss2d_forward_kernel: block: [3,0,0], thread: [94,0,0]'
      seen_in: Nota-NetsPresso/netspresso-trainer#150
    - pattern: 'cunn_\w*ClassNLLCriterion\w*: block'
      line: 'SpatialClassNLLCriterion.cu:106: cunn_SpatialClassNLLCriterion_updateOutput_kernel: block: [2,0,0], thread: [858,0,0]'
      seen_in: DrSleep/light-weight-refinenet#65
  # The CPU's loss asserts in the same words.
  unless: {mentions: 'THNN[\\/]generic', gpu_named: false}
  summary:
    - The model has {{classes}} classes, counted from 0, and a label is {{label}}.
    - Every target of the loss must lie in 0 to classes - 1, or equal `ignore_index`.
  causes:
    - id: mask-values-not-classes
      text: The masks hold other values than class numbers.
      fix: >-
        Map pixels such as 255 to a class or to `ignore_index`, and resize masks with nearest-neighbour interpolation.
      when: {mentions: 'NLLLoss2d|SpatialClassNLL|nll_loss2d|segment|\bmasks?\b|分割'}
      proven: {mask_values: known}
      variants:
        - when: {mask_values: black-and-white}
          text: Your masks hold 0 and 255, and the loss wants the class numbers 0 and 1.
          fix: Load them as `(mask > 127).long()`. Ignoring 255 would drop the whole foreground.
        - when: {mask_values: with-void}
          text: The 255 in your masks is no class; it usually marks pixels to leave out.
          fix: Pass `ignore_index=255` to the loss.
    - id: too-few-outputs
      text: The model has fewer outputs than the data has classes.
      fix: Set the class count to the largest label + 1, background included, wherever the config or code repeats it.
    - id: shifted-or-ignore-labels
      text: Labels start at 1, or use -1 or 255 for "ignore".
      fix: Shift them to start at 0 (and 0/255 masks to 0/1), or pass that value as `ignore_index` (the default is -100).
      likely: {labels_start_at_one: true}
      variants:
        - when: {labels_start_at_one: true}
          text: Your labels start at 1, so the last one is beyond the outputs, which are counted from 0.
          fix: Subtract 1 from every label when it is loaded.
    - id: output-layer-not-resized
      text: Tokens were added without growing the output layer.
      fix: Call `model.resize_token_embeddings(len(tokenizer))` after changing the tokenizer.
      when: {mentions: 'tokenizer|vocab|transformers[\\/]'}
      likely: {tokens_added: true}
    - id: few-wrong-labels
      text: A few samples carry a wrong label.
      fix: Scan every annotation once for its smallest and largest class, and mend or drop the files that fall outside.
      likely: {ran_for_a_while: true}
  asks:
    - id: label-range
      when: {engine: torch}
      unless: {label: known}
      text: 'what this prints just before the loss, with your own variable names:'
      command: print(target.min(), target.max(), logits.shape)
      language: python
  sources:
    - https://github.com/milesial/Pytorch-UNet/issues/375
    - https://github.com/milesial/Pytorch-UNet/issues/258
  examples:
    ignore:
      - "RuntimeError: Assertion `cur_target >= 0 && cur_target < n_classes' failed.  at /pytorch/aten/src/THNN/generic/ClassNLLCriterion.c:93"

- id: bce-input-range
  category: assert.bce-range
  title: Binary cross entropy got a prediction outside [0, 1]
  match:
    - pattern: 'input_val >= zero && input_val <= one'
      line: 'block: [381,0,0], thread: [0,0,0] Assertion `input_val >= zero && input_val <= one` failed.'
      seen_in: meituan/YOLOv6#438
    - pattern: 'input >= 0\.? && \*?input <= 1\.?'
      line: 'block: [305,0,0], thread: [82,0,0] Assertion `*input >= 0. && *input <= 1.` failed.'
      seen_in: bubbliiiing/yolox-pytorch#121
    - pattern: 'Input is expected to be within the interval \[0, 1\]'
      line: 'Input is expected to be within the interval [0, 1], but received nan.'
      seen_in: PaddlePaddle/Paddle:paddle/phi/kernels/gpu/bce_loss_kernel.cu
  causes:
    - id: nan-predictions
      text: '**The predictions became NaN**, the usual reason when training ran for a while first.'
      options:
        - fix: run without mixed precision
          changes: mixed_precision
          unless: [{mentions: '(without|disabl\w+|turn\w* off|no) (amp|fp16|mixed.precision)'}, {mixed_precision: false, reporter_says: '\blr\b|learning.rate|学习率'}]
        - {fix: lower the learning rate, changes: learning_rate}
        - clip the gradients
      fix: Look too for empty or zero-size targets in that batch.
    - id: raw-logits
      text: '**Raw logits reach the loss**, if it fails on the first step.'
      fix: Use `binary_cross_entropy_with_logits`, or apply a sigmoid first.
      likely: {first_step: true, nan_seen: false}
      unless: [{ran_for_a_while: true}, {nan_seen: true}]
    - id: nan-input
      text: The input already holds NaN or inf.
      fix: Check that batch with `torch.isfinite`; a corrupt file or a division by zero in normalisation is enough.
  asks:
    - id: prediction-range
      text: 'what this prints just before the loss, for the tensor that goes into it:'
      command: print(pred.isnan().any(), pred.min(), pred.max())
      language: python
  sources:
    - https://github.com/LSH9832/edgeyolo/issues/43
  examples:
    match:
      - 'BCECriterion.cu:42: block: [0,0,0], thread: [0,0,0] Assertion `input >= 0. && input <= 1.` failed.'
    ignore:
      - 'RuntimeError: all elements of input should be between 0 and 1'

- id: bce-target-range
  category: assert.bce-range
  title: Binary cross entropy got a target outside [0, 1]
  match:
    - pattern: 'target_val >= zero && target_val <= one'
      line: 'Loss.cu:95: operator(): block: [0,0,0], thread: [0,0,0] Assertion `target_val >= zero && target_val <= one` failed.'
      seen_in: 'torch 2.14.1: libtorch_cuda.so'
  causes:
    - id: unscaled-targets
      text: The targets are not scaled to 0 and 1.
      fix: Divide 0/255 masks by 255, and turn labels such as -1 or 2 into 0 or 1.
    - id: computed-target-invalid
      text: A computed target became NaN or left the range.
      fix: If targets come from IoU, smoothing or resizing, look for empty boxes and clamp them to [0, 1].
      likely: {ran_for_a_while: true}
  asks:
    - id: target-range
      text: 'what this prints just before the loss:'
      command: print(target.isnan().any(), target.min(), target.max())
      language: python
  sources:
    - https://github.com/pytorch/pytorch/blob/main/aten/src/ATen/native/cuda/Loss.cu
  examples:
    ignore:
      - 'RuntimeError: all elements of target should be between 0 and 1'
