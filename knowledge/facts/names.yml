# The facts that the bot reads from a report or works out. Rules test them in `when` and quote them as {{name}}.
# `label` puts a fact into the comment's environment table. `values` lists all that it can be; `version: true` lets
# rules test it with a specifier such as '>=2.1'. A fact that the report does not settle is unknown.
facts:
  # Read from the report.
  torch: {label: torch, version: true, about: 'torch version, without its +cuNNN suffix'}
  torch_before: {version: true, about: the torch that an install has replaced}
  torch_cuda: {label: CUDA that torch was built for, version: true, about: torch.version.cuda}
  torch_build: {values: [cuda, cpu, rocm], about: what the installed torch was built for}
  torch_custom: {values: [true], about: 'torch is an NGC, nightly or source build, which the table of wheels does not cover'}
  torch_archs: {label: torch architectures, about: 'torch.cuda.get_arch_list(), as in "sm_70 sm_75 compute_75"'}
  torchvision: {label: torchvision, version: true, about: torchvision version}
  torchvision_cuda: {version: true, about: the CUDA that torchvision was built for}
  torchvision_build: {values: [cuda, cpu, rocm], about: what the installed torchvision was built for}
  torchaudio: {label: torchaudio, version: true, about: torchaudio version}
  tensorflow: {label: TensorFlow, version: true, about: TensorFlow version}
  tensorflow_packager: {values: [distribution, nvidia, conda], about: 'who built this TensorFlow, if it is not the wheel from PyPI'}
  loaded_cuda: {version: true, about: "the CUDA runtime that TensorFlow's log shows as opened; every CUDA 11 calls itself 11.0"}
  loaded_cudnn: {version: true, about: the major version of the cuDNN that it shows as opened}
  jax: {label: JAX, version: true, about: JAX version}
  onnxruntime: {label: ONNX Runtime, version: true, about: ONNX Runtime version}
  gpu: {label: GPU, about: model of the GPU that fails}
  capability: {label: compute capability, version: true, about: 'as printed, else looked up from the GPU'}
  gpu_count: {version: true, about: number of GPUs in the machine}
  driver: {label: driver, version: true, about: NVIDIA driver version}
  driver_cuda: {label: CUDA level of the driver, version: true, about: what nvidia-smi calls CUDA Version}
  driver_refused: {values: [true], about: torch itself said that the driver is too old}
  nvcc: {label: nvcc, version: true, about: version of the local CUDA toolkit}
  stated_cuda: {label: CUDA (not said which), version: true, about: 'a CUDA version in prose that may mean any of the three'}
  cudnn: {label: cuDNN, version: true, about: cuDNN version}
  gcc: {label: gcc, version: true, about: the host compiler}
  python: {label: Python, version: true, about: Python version}
  os: {label: system, values: [linux, windows, wsl, macos], about: operating system}
  cpu_arch: {values: [arm], about: 'the processor is not x86-64, as on a Jetson'}
  cuda_available: {values: [true, false], about: what torch.cuda.is_available() said}
  env_report: {about: name of the environment tool whose output the report holds}

  # Worked out from those and the tables in this folder.
  arch_supported: {values: [true, false], about: torch holds code that this GPU can run}
  gpu_age: {values: [too-new, too-old], about: which side of torch's architectures an unsupported GPU lies on}
  arch_assumed: {values: [true, false], about: "torch's architectures come from the table of wheels, not from the report"}
  arch_via_ptx: {values: [true, false], about: 'the GPU is served only by PTX, so the bundled cuDNN and cuBLAS may lack it'}
  runtime_targets_gpu: {values: [true, false], about: "torch's CUDA can compile for this GPU, as NVRTC has to"}
  sm: {about: 'the capability as nvcc writes it, such as 86'}
  driver_supports_runtime: {values: [true, false], about: the driver can run the CUDA that torch was built for}
  driver_needed: {version: true, about: the oldest driver for the CUDA that torch was built for}
  nvcc_vs_torch: {values: [same, minor, major], about: how far nvcc is from the CUDA that torch was built for}
  nvcc_supports_gpu: {values: [true, false], about: nvcc can compile for this GPU}
  nvcc_needed: {version: true, about: the first CUDA toolkit that can compile for this GPU}
  nvcc_last: {version: true, about: 'the last CUDA toolkit that can compile for this GPU, if later ones dropped it'}
  gcc_supported: {values: [true, false], about: nvcc accepts this gcc}
  gcc_max: {version: true, about: the newest gcc that nvcc accepts}
  torchvision_matches: {values: [true, false], about: torchvision is the release and CUDA build that goes with torch}
  torchvision_needed: {version: true, about: the torchvision series that goes with torch}
  install:
    values: [available, needs-driver, needs-python, none]
    about: >-
      whether a torch wheel fits this GPU, driver and Python inside the project's `requires`: yes; only after a driver
      update; only on another Python; or not at all
  mixed_capabilities: {about: 'the compute capabilities of the GPUs in one machine, if they differ'}
  uncovered_gpu: {about: 'of several models of GPU in one machine, the only one that torch has no code for'}
  uncovered_beside: {about: one of the others}
  uncovered_build: {about: a wheel of torch that covers them all}
  uncovered_command: {about: the pip command for that wheel}
  install_build: {about: 'that wheel, as in "2.7.1+cu128"'}
  install_command: {about: the pip command for that wheel and its torchvision}
  install_assumes: {about: 'what that command takes for granted, as in "driver 525 or newer and Python 3.10 to 3.14"'}
  install_driver: {version: true, about: the oldest driver for that wheel}
  install_python: {about: 'the Python versions that wheel exists for, as in "3.8 to 3.11"'}
  requires: {about: "the project's limit on torch, as in \"torch<2\""}

  # How the reporter installs things, and what fails to load: environment/packages.yml.
  installer: {values: [pip, uv, conda], about: what manages the environment}
  interpreter: {about: "the Python that a portable or web UI install brings, which replaces `python` in commands"}
  failing_package: {about: "the module of the installed package in which the last error arose"}
  missing_library: {about: "the file of NVIDIA's that was not found, as in libcudart.so.12"}
  missing_cuda: {version: true, about: the CUDA version that this file belongs to}
  missing_cudnn: {version: true, about: 'the major version of cuDNN, if it is one of its files'}
  missing_vs_torch: {values: [same, other], about: whether that is the CUDA that torch was built for}
  missing_vs_toolkit: {values: [same, other], about: whether it is that of likely_toolkit}
  likely_toolkit: {version: true, about: 'nvcc, or the CUDA version that a report without torch states'}
  likely_toolkit_driver: {version: true, about: the oldest driver for that toolkit}
  likely_toolkit_runs: {values: [true, false], about: the driver can run what that toolkit builds}
  likely_toolkit_predates_gpu: {values: [true, false], about: that toolkit is from before the GPU's generation}
  likely_variant: {about: 'likely_cuda as wheels spell it, such as cu118'}
  toolkit_at_hand: {values: [true], about: the report lists a folder or a module of the toolkit that goes with torch}
  likely_cuda: {version: true, about: "torch_cuda, or that of PyPI's build if a package list shows torch without a +cuNNN"}

  # The resolver: what has to change, and the command that changes it. docs/install-advice.md explains each group.
  switch_command: {about: installs torch for the CUDA major version of the missing library or of nvcc}
  switch_keeps_release: {values: [true, false], about: that is the installed release of torch}
  companion: {about: 'the one of torchvision, torchaudio, torchtext and xformers that fails or does not belong to torch'}
  companion_fails: {values: [true, false], about: it is the failing package}
  companion_fault:
    values: [release, build, none-fits, unlisted, unexplained]
    about: it is for another torch; for another CUDA; no release is for this torch; its version is unknown; or looks right
  companion_version: {version: true, about: its version}
  companion_needed: {version: true, about: its release for this torch}
  companion_command: {about: installs the right ones and keeps torch}
  wheel: {about: 'the nvidia-* package of torch that is at fault'}
  wheel_fault:
    values: [twins, version, absent, unlisted, files, shadowed]
    about: >-
      its edition for another CUDA is installed too; it is not the version that torch pins; a whole list lacks it; there
      is no such list; it is listed but its file is gone; or it is right and another copy was loaded
  wheel_version: {version: true, about: its version}
  wheel_needed: {about: the version that torch pins}
  wheel_twin: {about: its edition for another CUDA}
  wheel_command: {about: restores it}
  triton_matches: {values: [true, false], about: Triton is the series that torch pins}
  triton_version: {version: true, about: Triton's version}
  triton_needed: {version: true, about: the series that torch pins}
  triton_command: {about: installs it}
  rebuild_package: {about: 'the failing package on PyPI, if it is built for the torch that is there at install time'}
  rebuild_command: {about: installs it afresh}
  vllm_version: {version: true, about: vLLM's version}
  vllm_torch: {version: true, about: the torch that it pins}
  vllm_matches: {values: [true, false], about: that is the installed torch}
  vllm_runs: {values: [true, false], about: 'PyPI''s build of that torch fits the GPU, the driver and Python'}
  vllm_command: {about: 'installs that pair, or the nearest one that fits'}
  tensorflow_release: {version: true, about: 'TensorFlow''s version, unless the missing library belies it'}
  tensorflow_cuda: {version: true, about: the CUDA that this TensorFlow loads}
  tensorflow_cudnn: {version: true, about: the cuDNN that it loads}
  tensorflow_vs_toolkit: {values: [same, other], about: whether likely_toolkit has that CUDA's libraries}
  tensorflow_cudnn_fits: {values: [true, false], about: the cuDNN that the report names will do for it}
  tensorflow_driver_fits: {values: [true, false], about: the driver can run its CUDA}
  tensorflow_driver: {version: true, about: the oldest driver for its CUDA}
  tensorflow_predates_gpu: {values: [true, false], about: that CUDA is from before the GPU's generation}
  tensorflow_for_gpu: {version: true, about: the oldest release that brings its own libraries and knows the GPU}
  tensorflow_for_toolkit: {version: true, about: the newest series that is built for likely_toolkit}
  tensorflow_command: {about: installs this release with the extra that brings its libraries}
  tensorflow_wheels: {about: 'installs the libraries from PyPI, for a release without that extra'}
  tensorflow_conda: {about: conda's packages with those libraries}
  jax_command: {about: installs this JAX with its CUDA plugin and libraries}
  jax_driver: {version: true, about: 'the driver that they need, if the installed one is older'}
  onnxruntime_cuda: {version: true, about: 'the CUDA that this onnxruntime-gpu loads, from 11 on only the major'}
  onnxruntime_cudnn: {version: true, about: the cuDNN major version that it loads}
  onnxruntime_vs_toolkit: {values: [same, other], about: whether likely_toolkit has that CUDA's libraries}
  onnxruntime_cudnn_fits: {values: [true, false], about: the cuDNN that the report names will do for it}
  onnxruntime_fault:
    values: [overwritten, cpu, differs, unlisted, not-loaded, none-fits, bare]
    about: >-
      both editions are installed; only the CPU's is; it needs other libraries than torch brings; its version is unknown;
      torch has the right ones; no release fits torch's; or nothing brings any
  onnxruntime_command: {about: installs the release that fits}
  cupy_cuda: {version: true, about: the CUDA major version of the installed CuPy}
  cupy_fault: {values: [several, differs, bare], about: 'several editions are installed; it is for another CUDA; or nothing brings its libraries'}
  cupy_command: {about: installs the edition that fits}
  ctranslate2_command: {about: installs a release that does not need the missing cuDNN}
  library_command: {about: 'installs the wheel that holds the missing library, if that leaves torch''s alone'}
  library_path_command: {about: puts the folders of the nvidia-* packages on LD_LIBRARY_PATH}

  # Worked out from the numbers in an out-of-memory message.
  memory_pattern:
    values: [absurd, capped, not-full, other-process, fragmented, too-big]
    about: >-
      one allocation beyond the whole card; a cap on the process; refused with room to spare; most of the card held by
      others; much reserved but unused; or simply full
  memory_requested: {about: 'size of the failed allocation, as in "2.0 GiB"'}
  memory_total: {about: the card's capacity}
  memory_allocated: {about: held by this process's tensors}
  memory_unused: {about: reserved by this process but not in use}
  memory_others: {about: held outside this process}
  memory_outside: {about: "held by this process, but not by torch's allocator"}
  memory_outside_percent: {version: true, about: that as a share of the card}
  memory_requested_percent: {version: true, about: the failed allocation as a share of the card}
  memory_allocated_percent: {version: true, about: this process's tensors as a share of the card}
  memory_unused_percent: {version: true, about: what it has reserved but does not use as a share of the card}
  memory_needed: {about: "this process's tensors and the failed allocation together"}
  memory_starved_pool: {about: "the size of TensorFlow's pool, if that is too small for any work"}
  memory_free: {about: free on the card}
  memory_allowed: {about: the cap that the program has set on its own memory}
  memory_shape: {about: 'shape of the tensor that did not fit, as in "64, 512, 56, 56"'}
  memory_shape_size: {about: size of that tensor}
  memory_shape_batch: {version: true, about: 'its first number, where that is likely to be the batch size'}
  memory_tensor: {values: [small, matrix, batch, sample], about: what its shape suggests that it holds}

  # A model against the GPU, from the log, the settings and the model's name.
  budget_card: {about: the memory of one GPU}
  budget_card_gib: {version: true, about: that in whole GiB}
  budget_requested_percent: {version: true, about: the failed allocation as a share of that}
  budget_used: {about: what a pasted nvidia-smi shows in use on the fullest GPU}
  budget_used_percent: {version: true, about: that as a share of the card}
  budget_free: {about: what was free of it when the server started}
  budget_weights: {about: 'the weights on one GPU, as logged'}
  budget_cache: {about: "llama.cpp's KV cache"}
  budget_compute: {about: "llama.cpp's compute buffer"}
  budget_buffers: {about: those three together}
  budget_context: {version: true, about: the context length in the log}
  budget_context_lower: {version: true, about: 'a shorter one to try, unless it is short already'}
  budget_model: {about: 'the parameters by the name of the model, as in "72B"'}
  budget_model_bits: {about: their precision}
  budget_model_size: {about: their size}
  budget_model_percent: {version: true, about: that as a share of one card}
  budget_model_in_4_bits: {about: 'their size in 4 bits, if that would fit'}
  budget_fit: {values: [exceeds, tight, roomy], about: how the weights fit the GPUs in use}
  budget_weights_percent: {version: true, about: how much of each GPU they take}
  budget_gpus_needed: {version: true, about: 'how many GPUs would leave room, if these do not'}
  budget_share: {version: true, about: the share of the GPU that vLLM or SGLang was given}
  budget_share_lower: {version: true, about: 'a lower one that is untried and still holds the weights'}
  budget_share_higher: {version: true, about: 'a higher one that is untried and holds the weights'}
  budget_share_free: {version: true, about: the highest that fits into what was free}

  # Given by the finding and the project.
  got_further: {values: [true, false], about: the report shows an earlier error that is over}
  ended_in:
    values: [exception, compiler, abort]
    about: the kind of the error that ended the run, whether or not a rule knows it
  passed_on: {values: [true, false], about: that error only says that a worker or child process failed}
  error_above: {about: 'the class of an exception further up in the same log, which is neither about a GPU nor about another process'}
  by_maintainer: {values: [true, false], about: the author is one of the project's maintainers}
  frame: {about: "the reporter's own last frame before the error, as in \"loss.py:668\""}
  env_command: {about: the command that prints this project's environment}
  unread_attachments: {values: [true, false], about: an attached file could not be read}
  own_env_command: {values: [true, false], about: the project or one of its packs names that command}
  log_shown: {values: [true, false], about: 'an error stands in pasted output, not only in the title or in prose'}
