# What Transformers, Diffusers and Accelerate refuse while they spread a model over GPUs, RAM and disk.
- id: model-spills-to-disk
  category: other
  title: '`device_map` found room for the model neither on the GPU nor in RAM'
  match:
    - pattern: 'device_map had weights offloaded to the disk'
      line: 'ValueError: The current `device_map` had weights offloaded to the disk. Please provide an `offload_folder` for them.'
      context: 'It runs on my GPU.'
      seen_in: 'transformers 4.46.3: transformers/modeling_utils.py'
    - pattern: 'trying to offload the whole model to the disk'
      line: 'ValueError: You are trying to offload the whole model to the disk. Please use the `disk_offload` function instead.'
      context: 'It runs on my GPU.'
      seen_in: 'accelerate 0.25.0: accelerate/big_modeling.py'
    - pattern: 'We need an offload_dir to dispatch this model'
      line: 'ValueError: We need an `offload_dir` to dispatch this model according to this `device_map`'
      context: 'It runs on my GPU.'
      seen_in: 'accelerate 1.16.0: accelerate/big_modeling.py'
    - pattern: 'model submodule will be offloaded to disk'
      line: 'ValueError: At least one of the model submodule will be offloaded to disk, please pass along an `offload_folder`.'
      context: 'It runs on my GPU.'
      seen_in: 'accelerate 1.16.0: accelerate/utils/modeling.py'
  when: {gpu_named: true}
  unless: {os: macos}
  echo_of: [install.*]
  causes:
    - id: model-larger-than-free-memory
      text: It goes by the memory that is free at that moment.
      fix: >-
        Stop other programs and earlier copies of the model (restart a notebook), and load it with `torch_dtype="auto"` or in 4
        bits. Otherwise take a smaller model.
    - id: gpu-not-counted
      text: A GPU that torch does not see is not counted.
      fix: If `torch.cuda.is_available()` is false, choose a GPU runtime or install a CUDA build of torch.
      unless: [{cuda_available: true}, {no_gpu: true}]
      likely: {torch_build: cpu}
    - id: disk-needs-folder
      text: The rest can be read from disk at each step, which is very slow.
      fix: Pass `offload_folder="offload"` to `from_pretrained`, also to that of a PEFT adapter.
      changes: offload_folder
      unless: {mentions: 'offload the whole model'}
  sources: [https://pypi.org/project/accelerate/1.16.0/]
  examples:
    ignore: ['Can I offload the whole model to save GPU memory?']

- id: layers-must-all-be-on-gpu
  category: other
  title: Part of the model is not on the GPU, and its kernels run only there
  match:
    - pattern: 'Found modules on cpu/disk\. Using Exllama'
      line: 'ValueError: Found modules on cpu/disk. Using Exllama or Exllamav2 backend requires all the modules to be on GPU.'
      seen_in: lm-sys/FastChat#2459
    - pattern: 'AWQ model with a device_map that contains a CPU or disk'
      line: 'ValueError: You are attempting to load an AWQ model with a device_map that contains a CPU or disk device.'
      seen_in: 'transformers 4.46.3: transformers/quantizers/quantizer_awq.py'
    - pattern: 'bit precision with CPU or disk offload'
      line: "ValueError: You can't train a model that has been loaded in 8-bit or 4-bit precision with CPU or disk offload."
      seen_in: 'accelerate 1.16.0: accelerate/accelerator.py'
    - pattern: 'with a model dispatched on CPU or disk'
      line: 'ValueError: You are attempting to use Flash Attention 2.0 with a model dispatched on CPU or disk.'
      seen_in: 'transformers 4.46.3: transformers/modeling_utils.py'
  unless: [{no_gpu: true}, {os: macos}]
  echo_of: [install.*]
  causes:
    - id: not-placed-on-gpu
      text: Without a `device_map` the model loads on the CPU, and `"auto"` leaves there what may not fit.
      fix: Pass `device_map="cuda:0"` to `from_pretrained`. If memory then runs out, free the GPU or take a smaller model.
      variants:
        - when: {app: comfyui}
          fix: Choose the GPU in the loader node and turn off its offloading. If memory then runs out, unload other models or take a smaller one.
    - id: exllama-off
      when: {mentions: 'Using Exllama'}
      text: The slower GPTQ kernels allow a split.
      fix: 'Add `"disable_exllama": true` to `quantization_config` in the model''s `config.json`.'
      changes: disable_exllama
  sources: [https://github.com/lm-sys/FastChat/issues/2459, https://github.com/AutoGPTQ/AutoGPTQ/issues/406]
  examples:
    ignore: ['Found modules on the GPU: 32']

- id: device-map-not-accepted
  category: other
  title: This model cannot be loaded with that `device_map`
  match:
    - pattern: 'does not support device_map=.(auto|balanced|sequential)'
      line: "ValueError: BertModel does not support `device_map='auto'`. To implement support, the model class needs to implement the `_no_split_modules` attribute."
      context: 'It runs on my GPU.'
      seen_in: 'diffusers 0.43.0: diffusers/models/modeling_utils.py'
    - pattern: 'auto not supported\. Supported strategies are'
      line: 'NotImplementedError: auto not supported. Supported strategies are: balanced'
      context: 'It runs on my GPU.'
      seen_in: 'diffusers 0.30.3: diffusers/pipelines/pipeline_utils.py'
    - pattern: 'device_map provided does not give any device for'
      line: 'ValueError: The device_map provided does not give any device for the following parameters: lm_head.weight'
      context: 'It runs on my GPU.'
      seen_in: 'accelerate 1.16.0: accelerate/utils/modeling.py'
    - pattern: 'ValueError: \S+ doesn.t have any device set'
      line: "ValueError: model.embed_tokens.weight doesn't have any device set."
      context: 'It runs on my GPU.'
      seen_in: 'accelerate 1.16.0: accelerate/utils/modeling.py'
  when: {gpu_named: true}
  causes:
    - id: place-whole-model
      text: Its class does not say where it may be split.
      fix: Leave `device_map` out and call `.to("cuda")`, or pass `device_map="cuda:0"`. Either puts it on one GPU.
      variants:
        - when: {mentions: 'Supported strategies are'}
          text: Diffusers' pipelines do not take `"auto"`.
          fix: Pass `device_map="balanced"` for several GPUs. For one, leave it out and call `pipe.to("cuda")` or `pipe.enable_model_cpu_offload()`.
        - when: {mentions: 'does not give any device for|have any device set'}
          text: The map leaves out the weight that the message names, as one written for another model or release does.
          fix: Add that weight's module to the map, or pass `device_map="auto"` instead.
  sources: [https://pypi.org/project/diffusers/0.43.0/, https://pypi.org/project/accelerate/1.16.0/]
  examples:
    ignore: ['Does this model support device_map="auto" on two GPUs?']

- id: pipeline-placed-twice
  category: other
  title: The pipeline is placed on the GPU in two ways that exclude each other
  match:
    - pattern: 'you have activated sequential model offloading by calling'
      line: 'ValueError: It seems like you have activated sequential model offloading by calling `enable_sequential_cpu_offload`, but are now attempting to move the pipeline to GPU.'
      seen_in: 'diffusers 0.30.3: diffusers/pipelines/pipeline_utils.py'
    - pattern: 'you have activated a device mapping strategy on the pipeline'
      line: "ValueError: It seems like you have activated a device mapping strategy on the pipeline which doesn't allow explicit device placement using `to()`."
      seen_in: 'diffusers 0.30.3: diffusers/pipelines/pipeline_utils.py'
  causes:
    - id: keep-one-placement
      text: '`device_map`, `.to("cuda")` and the `enable_*_cpu_offload()` calls each place all of it.'
      fix: Keep only one of them. To save memory on one GPU, keep the offloading call, and take out `device_map` and every `.to("cuda")`.
      variants:
        - when: {app: comfyui}
          fix: The custom node in the traceback uses two of them. Turn off its offloading or low-VRAM option, or update it.
  sources: [https://pypi.org/project/diffusers/0.30.3/]
  examples:
    ignore: ['I have activated sequential offloading, and my GPU is slow.']

- id: weights-left-on-meta
  category: other
  title: Some weights are still empty placeholders on the `meta` device
  fallback: true
  match:
    - pattern: 'is on the meta device, we need a value to put in on (\d|cuda)'
      line: 'ValueError: weight is on the meta device, we need a `value` to put in on 0.'
      seen_in: huggingface/transformers#36766
  causes:
    - id: checkpoint-lacks-weights
      text: The checkpoint has no weight of that name, so the model class or the release of transformers does not fit it.
      fix: >-
        Load it once without `device_map` and `low_cpu_mem_usage`, and the log names the missing weights. Use the class and the
        `transformers_version` in the model's `config.json`.
    - id: offloaded-then-moved
      text: The model did not fit the GPU, and layers that were offloaded are being placed a second time.
      fix: Free the GPU or load the model in 4 bits, so that all of it fits.
  sources: [https://github.com/huggingface/transformers/issues/36766, https://github.com/shibing624/MedicalGPT/issues/272]
  examples:
    ignore: ['ValueError: weight is on the meta device, we need a `value` to put in on cpu.']
