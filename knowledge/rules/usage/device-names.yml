- id: device-name-invalid
  category: usage.invalid-ordinal
  title: Torch does not know a device of that name
  match:
    - pattern: 'Invalid device string: .(cuda|gpu|\d)'
      line: ["RuntimeError: Invalid device string: 'cuda:0,1'", "RuntimeError: Invalid device string: '0'"]
      seen_in: 'torch 2.13.0: provoked'
    - pattern: 'device type at start of device string: (gpu|cuda|nvidia|\d)'
      line: 'RuntimeError: Expected one of cpu, cuda, ipu, xpu, meta device type at start of device string: gpu'
      seen_in: 'torch 2.13.0: provoked'
    - pattern: 'restore data location of \S+ \(tagged with (gpu|\d)'
      line: "RuntimeError: don't know how to restore data location of torch.storage.UntypedStorage (tagged with gpu)"
      seen_in: 'torch 2.13.0: provoked'
    - pattern: 'unsupported autocast device_type .cuda:\d'
      line: "RuntimeError: User specified an unsupported autocast device_type 'cuda:0'"
      seen_in: 'torch 2.16.0: torch/amp/autocast_mode.py'
    - pattern: 'specified index or an integer, but got: ?cuda'
      line: 'ValueError: Expected a torch.device with a specified index or an integer, but got:cuda'
      seen_in: 'torch 2.16.0: torch/_utils.py'
    - pattern: 'RuntimeError: Device index must not be negative'
      line: 'RuntimeError: Device index must not be negative'
      seen_in: 'torch 2.13.0: provoked'
  causes:
    - id: name-one-device
      text: A GPU is called `cuda`, or `cuda:0` with its number, in lower case and without spaces.
      fix: Write that in the device option or the config.
      variants:
        - when: {mentions: 'Invalid device string: .(cuda:)?\[?\d+, ?(cuda:)?\d'}
          text: A device name stands for one GPU.
          fix: Pass `cuda:0`. To use several, list them in `CUDA_VISIBLE_DEVICES`, and start the project's own script or option for several GPUs.
        - when: {mentions: 'unsupported autocast device_type'}
          text: '`autocast` takes the kind of device, without a number.'
          fix: Pass it `"cuda"`, or `device.type`.
        - when: {mentions: 'specified index or an integer'}
          text: This call needs the GPU's number.
          fix: Pass `cuda:0` in the place of `cuda`.
        - when: {mentions: 'must not be negative|Invalid device string: .cuda:-1'}
          text: The code passes -1 as a GPU's number, the usual default of `local_rank` or of an option that means the CPU.
          fix: Set that option to 0, or start a distributed script with `torchrun`. For the CPU, the device has to be `"cpu"`.
  sources: [https://pypi.org/project/torch/2.13.0/]
  examples:
    ignore: ['RuntimeError: Expected one of cpu, cuda, ipu device type at start of device string: mps']

- id: random-state-loaded-onto-gpu
  category: usage.checkpoint-device
  title: The random generator's state was loaded onto the GPU
  match:
    - pattern: 'RNG state must be a torch\.ByteTensor'
      line: 'TypeError: RNG state must be a torch.ByteTensor'
      context: 'It runs on my GPU.'
      seen_in: lanl/hippynn#12
    - pattern: 'expected a torch\.ByteTensor, but got torch\.cuda\.ByteTensor'
      line: 'TypeError: expected a torch.ByteTensor, but got torch.cuda.ByteTensor'
      seen_in: pytorch/ignite#2076
  when: {gpu_named: true}
  causes:
    - id: mapped-with-the-weights
      text: '`map_location` moves it along with the weights, and it has to stay on the CPU, even for a CUDA generator.'
      fix: Load the checkpoint with `map_location="cpu"`, or pass `state.cpu()` to `set_rng_state`.
  sources: [https://github.com/lanl/hippynn/pull/12, https://github.com/pytorch/ignite/issues/2076]
  examples:
    ignore:
      - 'How do I save the RNG state of my GPU?'
      - 'TypeError: RNG state must be a torch.ByteTensor'

- id: torch-warns-of-running-on-cpu
  category: install.no-device
  title: The warning says that this runs on the CPU
  fallback: true
  warnings: true
  match:
    - pattern: 'FP16 is not supported on CPU; using FP32'
      line: 'UserWarning: FP16 is not supported on CPU; using FP32 instead'
      context: 'Why is my GPU idle?'
      seen_in: 'openai-whisper 20250625: whisper/transcribe.py'
    - pattern: 'GradScaler is enabled, but CUDA is not available'
      line: 'UserWarning: torch.cuda.amp.GradScaler is enabled, but CUDA is not available.  Disabling.'
      context: 'Why is my GPU idle?'
      seen_in: 'torch 2.16.0: torch/amp/grad_scaler.py'
    - pattern: 'Warning: [^\n]*CUDA is not available( or torch_xla is imported)?\. Disabling'
      line: 'UserWarning: CUDA is not available or torch_xla is imported. Disabling autocast.'
      context: 'Why is my GPU idle?'
      seen_in: 'torch 2.16.0: torch/amp/autocast_mode.py'
    - pattern: 'argument is set as true but no accelerator is found'
      line: "UserWarning: 'pin_memory' argument is set as true but no accelerator is found, then device pinned memory won't be used."
      context: 'Why is my GPU idle?'
      seen_in: 'torch 2.16.0: torch/utils/data/dataloader.py'
  # They are in every log of a run on the CPU, so they count only where the reporter expects a GPU.
  when: {reporter_says: '\b(my|the|an?|our|on|use|using) (nvidia )?(gpu|[rg]tx)'}
  unless: [{ended_in: known}, {aborted: true}, {no_gpu: true}, {wants_cpu: true}, {os: macos}, {cuda_available: true}]
  echo_of: [install.*]
  causes:
    - use: install-fitting-torch
      text: Torch sees no GPU, most often because it is a CPU-only build, as PyPI's is on Windows.
    - install-gpu-access
    - install-working-driver
  asks: [environment]
  sources: [https://pypi.org/project/openai-whisper/20250625/, https://pypi.org/project/torch/2.16.0/]
  examples:
    ignore: ["The subtitles are late.\n```\nUserWarning: FP16 is not supported on CPU; using FP32 instead\n```"]

- id: old-way-to-choose-gpu
  category: other
  title: The code chooses the GPU in a way that has been removed
  match:
    - pattern: '__init__\(\) got an unexpected keyword argument .(gpus|auto_select_gpus)\b'
      line: "TypeError: Trainer.__init__() got an unexpected keyword argument 'gpus'"
      context: 'File "pytorch_lightning/utilities/argparse.py", line 69, in insert_env_defaults'
      seen_in: facebookresearch/xformers#818
    - pattern: '\.cuda\([^\n]*async ?= ?True[^\n]*[\s^]*SyntaxError'
      line: "    target = target.cuda(async=True)\n                         ^\nSyntaxError: invalid syntax"
      seen_in: 'Python 3.11: provoked'
    - pattern: 'legacy constructor expects device type: cpu but device type: cuda'
      line: 'RuntimeError: legacy constructor expects device type: cpu but device type: cuda was passed'
      seen_in: 'torch 2.13.0: provoked'
  when: {mentions: 'pl\.Trainer|lightning|async ?= ?True|legacy constructor'}
  causes:
    - id: write-it-the-new-way
      text: Lightning 2 has no `gpus` argument.
      fix: Write `Trainer(accelerator="gpu", devices=1)`. If other arguments fail next, install the release that the project pins, or `"pytorch-lightning<2"`.
      variants:
        - when: {mentions: 'async ?= ?True'}
          text: '`async` has been a keyword since Python 3.7.'
          fix: Write `non_blocking=True` in its place.
        - when: {mentions: 'legacy constructor'}
          text: '`torch.Tensor(...)` and `torch.FloatTensor(...)` make tensors only on the CPU.'
          fix: Write `torch.tensor(data, dtype=torch.float32, device=device)`, or `torch.empty` for a shape.
  sources: [https://github.com/lcn-kul/madress-2023/issues/1, https://pypi.org/project/pytorch-lightning/1.9.5/]
  examples:
    ignore: ["TypeError: Trainer.__init__() got an unexpected keyword argument 'gpus'"]
