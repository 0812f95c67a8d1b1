# Models in 4 or 8 bits under Transformers: bitsandbytes, GPTQ, AWQ and MXFP4.
- id: quantised-model-moved
  category: other
  title: A quantised model was moved or cast after loading
  match:
    - pattern: '(\.to|cuda\(\)) is not supported for [48]-bit'
      line:
        - 'ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models. Please use the model as it is'
        - 'ValueError: Calling `cuda()` is not supported for `8-bit` quantized models.'
      seen_in: zai-org/CogVLM2#213
    - pattern: '\(\) is not supported for quantized model'
      line: 'ValueError: `.half()` is not supported for quantized model. Please use the model as it is'
      seen_in: 'transformers 4.46.3: transformers/modeling_utils.py'
    - pattern: 'You cannot cast a bitsandbytes model in a new'
      line: 'ValueError: You cannot cast a bitsandbytes model in a new `dtype`.'
      seen_in: 'transformers 5.27.1: transformers/modeling_utils.py'
  causes:
    - id: moved-by-the-code
      text: The code calls `.to()`, `.cuda()` or `.half()` on it.
      fix: Take that call out. Choose the GPU with `device_map="cuda:0"` in `from_pretrained`, and the precision with `torch_dtype`.
      variants:
        - when: {app: comfyui}
          fix: That call is in the custom node in the traceback. Update it, turn off its offloading, or choose the unquantised model.
    - id: accelerate-ahead-of-transformers
      when: {mentions: 'is not supported for .?4-bit'}
      likely: {mentions: 'dispatch_model|big_modeling\.py'}
      proven: {mentions: 'dispatch_model|big_modeling\.py'}
      text: If it fails inside `from_pretrained`, a newer Accelerate makes that call, and an older transformers or bitsandbytes refuses it.
      fix: 'Upgrade those two. If the project pins transformers, go back to this Accelerate instead:'
      command: python -m pip install accelerate==1.1.0
  sources: [https://github.com/zai-org/CogVLM2/issues/213, https://github.com/allenai/reward-bench/issues/212]
  examples:
    ignore: ['Is the 4-bit model not supported for my GPU?']

- id: quantisation-argument-refused
  category: other
  title: This transformers does not take `load_in_4bit` or `load_in_8bit` in that place
  match:
    - pattern: '__init__\(\) got an unexpected keyword argument .load_in_[48]bit'
      line: "TypeError: Qwen2ForCausalLM.__init__() got an unexpected keyword argument 'load_in_4bit'"
      context: 'It runs on my GPU.'
      seen_in: huggingface/trl#4262
    - pattern: 'load_in_8bit as a kwarg when passing quantization_config'
      line: "ValueError: You can't pass `load_in_4bit`or `load_in_8bit` as a kwarg when passing `quantization_config` argument at the same time."
      context: 'It runs on my GPU.'
      seen_in: hiyouga/LlamaFactory#4157
  when: {gpu_named: true}
  causes:
    - id: belongs-in-config
      text: Transformers 5 has removed both arguments from `from_pretrained`.
      fix: Pass `quantization_config=BitsAndBytesConfig(load_in_4bit=True)` in their place (or `load_in_8bit=True` inside it), or install `"transformers<5"`.
      unless: [{packages: {transformers: '<5'}}, {mentions: 'as a kwarg when passing'}]
    - id: setting-given-twice
      when: {mentions: 'as a kwarg when passing'}
      text: The setting is given twice.
      fix: Keep it inside the `BitsAndBytesConfig`, and take it out of the arguments of `from_pretrained`.
    - id: transformers-predates-4-bit
      when: {packages: {transformers: '<4.30'}}
      text: This release is from before 4-bit loading.
      fix: Upgrade transformers, Accelerate and bitsandbytes together.
  sources: [https://github.com/huggingface/transformers/pull/41287, https://github.com/allenai/open-instruct/pull/191]
  examples:
    ignore: ['I pass load_in_4bit=True as a keyword argument on my GPU.']

- id: bitsandbytes-release-differs
  category: other
  title: This bitsandbytes does not fit the library that calls it
  match:
    - pattern: 'MatmulLtState. object has no attribute .memory_efficient_backward'
      line: "AttributeError: 'MatmulLtState' object has no attribute 'memory_efficient_backward'"
      seen_in: bitsandbytes-foundation/bitsandbytes#1450
    - pattern: '(Params4bit|Int8Params)\.__new__\(\) got an unexpected keyword argument ._is_hf_initialized'
      line: "TypeError: Params4bit.__new__() got an unexpected keyword argument '_is_hf_initialized'"
      seen_in: bitsandbytes-foundation/bitsandbytes#1900
  causes:
    - id: upgrade-the-older
      text: PEFT reads an attribute that newer releases of bitsandbytes have removed.
      fix: 'Upgrade PEFT, or install the bitsandbytes that the project pins:'
      command: python -m pip install --upgrade peft
      variants:
        - when: {mentions: '_is_hf_initialized', torch: '<2.6'}
          text: Transformers 5 marks each weight in a way that older releases of bitsandbytes refuse.
          fix: 'Upgrade bitsandbytes as far as this torch allows:'
          command: python -m pip install --upgrade --no-deps "bitsandbytes<0.51"
        - when: {mentions: '_is_hf_initialized'}
          text: Transformers 5 marks each weight in a way that older releases of bitsandbytes refuse.
          fix: 'Upgrade bitsandbytes:'
          command: python -m pip install --upgrade --no-deps bitsandbytes
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1450
    - https://github.com/bitsandbytes-foundation/bitsandbytes/pull/1900
  examples:
    ignore: ["AttributeError: 'State' object has no attribute 'backward'"]

- id: layer-never-quantised
  category: other
  title: A 4-bit layer was run without its quantisation state
  fallback: true
  warnings: true
  match:
    - pattern: 'FP4 quantization state not initialized'
      line: 'FP4 quantization state not initialized. Please call .cuda() or .to(device) on the LinearFP4 layer first.'
      seen_in: bitsandbytes-foundation/bitsandbytes#825
  causes:
    - id: not-loaded-onto-gpu
      text: bitsandbytes quantises a layer as it moves to the GPU, and this one never did.
      fix: Load the model with `device_map="cuda:0"`, and without `low_cpu_mem_usage=False` or offloading.
    - id: weights-replaced-afterwards
      text: Its weights were replaced after loading, or the checkpoint keeps that layer in 16 bits.
      fix: Load further weights into the unquantised model instead, or name that layer in `llm_int8_skip_modules`, which counts for 4 bits too.
  sources: [https://github.com/huggingface/transformers/issues/23839, https://pypi.org/project/bitsandbytes/0.50.2/]
  examples:
    ignore: ['Does FP4 quantization work on my GPU?']

- id: quantised-weights-not-trainable
  category: other
  title: A quantised model can be trained only through an adapter
  match:
    - pattern: 'cannot perform fine-tuning on purely quantized models'
      line: 'ValueError: You cannot perform fine-tuning on purely quantized models. Please attach trainable adapters on top of the quantized model'
      context: 'It runs on my GPU.'
      seen_in: 'transformers 5.27.1: transformers/trainer_utils.py'
  when: {gpu_named: true}
  explains: [worker-error-not-shown]
  causes:
    - id: trainer-got-no-adapter
      text: The trainer got the base model, or one whose adapter was merged.
      fix: >-
        Give it the result of `get_peft_model(model, LoraConfig(...))`, or of `PeftModel.from_pretrained(model, path,
        is_trainable=True)` for a saved adapter. To train all weights, load an unquantised checkpoint.
  sources: [https://pypi.org/project/transformers/5.27.1/]
  examples:
    ignore: ['Can I fine-tune quantized models on one GPU?']

- id: quantised-kernels-not-loaded
  category: install.abi-mismatch
  title: The CUDA kernels for this quantised model could not be loaded
  match:
    - pattern: 'AWQ kernels could not be loaded'
      line: 'AssertionError: AWQ kernels could not be loaded. Please install them from https://github.com/casper-hansen/AutoAWQ_kernels'
      seen_in: casper-hansen/AutoAWQ#374
    - pattern: 'auto-awq kernels is needed to be installed'
      line: 'ValueError: auto-awq kernels is needed to be installed to use `.backward()`.'
      seen_in: hiyouga/LlamaFactory#4229
    - pattern: 'NameError: name .(awq_ext|autogptq_cuda\w*). is not defined'
      line: ["NameError: name 'awq_ext' is not defined", "NameError: name 'autogptq_cuda_256' is not defined"]
      seen_in: QwenLM/Qwen3#221, PromtEngineer/localGPT#251
  explains: [extension-import-was-swallowed]
  causes: [quantiser-built-for-other-torch]
  sources: [https://github.com/casper-hansen/AutoAWQ/issues/466, https://github.com/QwenLM/Qwen3/issues/221]
  examples:
    ignore: ["NameError: name 'awq_config' is not defined"]

- id: quantised-model-falls-back
  category: other
  title: The quantised model runs without its GPU kernels
  fallback: true
  warnings: true
  match:
    - pattern: 'CUDA extension not installed'
      line: 'WARNING:auto_gptq.nn_modules.qlinear.qlinear_cuda:CUDA extension not installed.'
      context: 'Why is it so slow?'
      seen_in: AutoGPTQ/AutoGPTQ#694
    - pattern: 'CUDA kernels for auto_gptq are not installed'
      line: 'WARNING: CUDA kernels for auto_gptq are not installed, this will result in very slow inference speed.'
      context: 'Why is it so slow?'
      seen_in: AutoGPTQ/AutoGPTQ#249
    - pattern: 'MXFP4 quantization requires [^\n]*default to dequantizing'
      line: 'MXFP4 quantization requires the `kernels` package: We will default to dequantizing the model to bf16.'
      context: 'Why do I get this warning?'
      seen_in: 'transformers 5.27.1: transformers/quantizers/quantizer_mxfp4.py'
  # These are in many logs that are about something else.
  when:
    - {mentions: 'gptq', reporter_says: '\bslow|tokens?/s|extension|\bwarning'}
    - {mentions: 'default to dequantizing', reporter_says: '\bslow|memory|mxfp4|dequant|\bwarning|\bload'}
  unless: [{ended_in: known}, {aborted: true}, {no_gpu: true}, {os: macos}]
  causes:
    - use: quantiser-built-for-other-torch
      unless: {mentions: 'default to dequantizing'}
    - id: mxfp4-needs-triton-kernels
      when: {mentions: 'default to dequantizing'}
      text: It is unpacked to bfloat16, which takes three to four times the memory.
      fix: Install `kernels` (in the version that the message names, if it does), and torch 2.8 or newer, which brings Triton 3.4. Then restart Python.
  sources: [https://github.com/AutoGPTQ/AutoGPTQ/issues/694, https://pypi.org/project/transformers/5.27.1/]
  examples:
    ignore: ["The GPTQ model answers in French.\n```\nWARNING:auto_gptq.nn_modules.qlinear.qlinear_cuda:CUDA extension not installed.\n```"]

- id: paged-optimizer-unsupported
  category: usage.unsupported-feature
  title: The paged optimizers of bitsandbytes do not work on this system
  priority: 2
  match:
    - pattern: 'invalid device ordinal at line \d+ in file \S*pythonInterface\.c'
      line: 'Error invalid device ordinal at line 359 in file /opt/bitsandbytes/csrc/pythonInterface.c'
      seen_in: bitsandbytes-foundation/bitsandbytes#1225
  explains: [invalid-device-ordinal]
  causes:
    - id: optimizer-without-paging
      text: They page GPU memory in a way that Windows, WSL, Jetson and some virtual GPUs lack. Your GPU number is fine.
      fix: Choose the same optimizer without `paged`, such as `adamw_8bit`, or upgrade bitsandbytes.
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1225
    - https://github.com/jllllll/bitsandbytes-windows-webui/issues/7
  examples:
    ignore: ['RuntimeError: CUDA error: invalid device ordinal']

- id: packed-weights-in-plain-layer
  category: other
  title: Weights that are packed in 4 bits do not fit an unquantised layer
  match:
    - pattern: 'weight: copying a param with shape torch\.Size\(\[\d{6,}, 1\]\) from checkpoint, the shape in current model is torch\.Size\(\[\d+, \d\d'
      line: 'RuntimeError: size mismatch for proj.weight: copying a param with shape torch.Size([4718592, 1]) from checkpoint, the shape in current model is torch.Size([3072, 3072]).'
      seen_in: comfyanonymous/ComfyUI_bitsandbytes_NF4#51
  causes:
    - id: loader-ignores-quantisation
      text: The checkpoint was saved from a bitsandbytes (NF4) model, and this loader builds the plain one.
      fix: Use the 16-bit checkpoint, or a loader for NF4. To save your own model, merge its adapter into a base model that was loaded unquantised.
  sources: [https://github.com/comfyanonymous/ComfyUI_bitsandbytes_NF4/issues/51]
  examples:
    ignore: ['On my GPU: RuntimeError: size mismatch for fc.weight: copying a param with shape torch.Size([4096, 1]) from checkpoint, the shape in current model is torch.Size([32, 4096]).']
