- id: device-side-assert
  category: assert.unknown
  title: A kernel rejected its input, most often a label or index out of range
  match:
    - 'device.side assert(ion)? (was |is )?triggered'
    - 'cuda runtime error \((59|710)\)'
    - 'CUDA_ERROR_ASSERT|cudaErrorAssert\b|CUDA error\s*\(710\)'
  hints: ['device.side assert(ion)?( error|\s*$|\W\s)']
  ignore: 'to enable device'
  causes:
    - text: A label is out of range.
      fix: Targets must lie in 0 to classes - 1. Compare their minimum and maximum with the model's class count.
      unless: {failed_in: [embedding, sampling]}
      likely: [{own_data: true}, {failed_in: loss}]
    - text: The values became NaN.
      fix: Sampling and binary cross entropy assert on that. Try full precision and, in training, a lower learning rate.
      likely: [{nan_seen: true}, {failed_in: sampling}]
      when: [{nan_seen: true}, {failed_in: sampling}, {ran_for_a_while: true}]
    - text: A token or position is beyond its embedding table.
      fix: Truncate inputs to the model's maximum length, and check that the tokenizer's size matches the model's.
      when: [{failed_in: embedding}, {text: 'tokeniz|vocab|transformers[\\/]|prompt|bert|llama|\bgpt|qwen|max_length'}]
      likely: [{failed_in: [embedding, attention]}, {framework: vllm}, {text: 'in generate\b|prompt'}]
    - text: An index is beyond its tensor.
      fix: Run the failing batch on the CPU, where the same mistake raises an error that names the line and the index.
    - text: NaN reached binary cross entropy or sampling.
      fix: Check the loss and the model's output with `torch.isfinite` in the steps before the crash.
      unless: [{nan_seen: true}, {failed_in: sampling}, {ran_for_a_while: true}]
  asks: [assertion-lines, launch-blocking]
  sources:
    - https://github.com/liuzhengzhe/3D-to-2D-Distillation-for-Indoor-Scene-Parsing/issues/3
  examples:
    match:
      - 'RuntimeError: CUDA error: device-side assert triggered'
      - 'THCudaCheck FAIL file=THCTensorMathReduce.cuh line=420 error=59 : device-side assert triggered'
    ignore:
      - 'Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.'
      - 'if "device-side assert triggered" in str(error):'
