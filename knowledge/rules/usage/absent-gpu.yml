- id: invalid-device-ordinal
  category: usage.invalid-ordinal
  title: The program asks for a GPU number that does not exist
  match:
    - pattern: 'invalid device ordinal'
      line: 'RuntimeError: CUDA error: invalid device ordinal'
      seen_in: bghira/SimpleTuner#40
    - pattern: 'cudaErrorInvalidDevice\b'
      line: 'CUDARuntimeError: cudaErrorInvalidDevice'
      seen_in: 'CUDA 13.0: lib64/libcudart.so'
    - pattern: 'CUDA_ERROR_INVALID_DEVICE\b'
      line: 'Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_INVALID_DEVICE'
      seen_in: tensorflow/tensorflow#20414
    - pattern: 'cuda runtime error \((10|101)\)'
      line: 'RuntimeError: cuda runtime error (10) : invalid device ordinal'
      seen_in: geyuying/PF-AFN#25
    - pattern: 'AssertionError: Invalid device id'
      line: 'AssertionError: Invalid device id'
      seen_in: torralba-lab/im2recipe-Pytorch#11
    - pattern: 'device >= 0 && device < num_gpus'
      line: 'RuntimeError: device >= 0 && device < num_gpus INTERNAL ASSERT FAILED at "/pytorch/aten/src/ATen/cuda/CUDAContext.cpp":52'
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'listed an invalid (GPU|Device) id .\d'
      line: "InvalidArgumentError: 'visible_device_list' listed an invalid GPU id '1' but visible device count is 1"
      seen_in: 'tensorflow-gpu 1.15.0: libtensorflow_framework.so.1'
    - pattern: 'But your machine only has: \[\d'
      line: "MisconfigurationException: You requested GPUs: [1]\n But your machine only has: [0]"
      seen_in: 'pytorch-lightning 1.5.10: utilities/device_parser.py'
    - pattern: 'Invalid CUDA \S*device[= ](\d,)*[1-9]\S* requested'
      line: "ValueError: Invalid CUDA 'device=1' requested.\ntorch.cuda.is_available(): True\ntorch.cuda.device_count(): 1"
      seen_in: 'ultralytics 8.4.190: ultralytics/utils/torch_utils.py'
    - pattern: 'number of required GPUs exceeds the total number'
      line: 'ValueError: The number of required GPUs exceeds the total number of available GPUs in the placement group.'
      seen_in: 'vllm 0.6.3: vllm/executor/ray_utils.py'
    - pattern: 'World size \(\d+\) is larger than the number of available GPUs'
      line: 'ValueError: World size (4) is larger than the number of available GPUs (2) in this node.'
      seen_in: 'vllm 0.35.0: vllm/config/parallel.py'
    - pattern: 'GPU:[1-9]\d* unknown device'
      line: 'RuntimeError: /job:localhost/replica:0/task:0/device:GPU:1 unknown device.'
      seen_in: 'tensorflow-gpu 1.15.0: libtensorflow_framework.so.1'
    - pattern: 'TensorFlow device GPU:[1-9]\d* was not registered'
      line: 'Not found: TensorFlow device GPU:1 was not registered'
      seen_in: 'tensorflow-gpu 1.15.5: libtensorflow_framework.so.1'
    - pattern: 'TF GPU device with id [1-9]\d* was not registered'
      line: 'Not found: TF GPU device with id 1 was not registered'
      unconfirmed: true
    - pattern: 'Requested more GPUs per node th[ae]n available'
      line: 'RuntimeError: Requested more GPUs per node then available.'
      seen_in: tensorflow/tensorflow#56894
    - pattern: 'However this machine only has: \[[^\]]*gpu:0'
      line: "However this machine only has: ['/cpu:0', '/gpu:0']. Try reducing `gpus`."
      seen_in: 'Keras 2.2.4: keras/utils/multi_gpu_utils.py'
    - pattern: 'Device id must be less than GPU count'
      line: 'Device id must be less than GPU count, but received id is: 3. GPU count is: 1'
      seen_in: PaddlePaddle/PaddleOCR#15497
    - pattern: 'Invalid CUDAPlace\(\d+\)'
      line: 'Invalid CUDAPlace(1), must inside [0, 1), because GPU number on your machine is 1'
      unconfirmed: true
    - pattern: 'default_generators\[\w+\]\s+(\S+\s+){0,2}IndexError'
      line: "    default_generator = torch.cuda.default_generators[idx]\nIndexError: tuple index out of range"
      seen_in: 'torch 2.6.0: provoked'
    - pattern: 'Error: (CUDA |GPU )?device (cuda:)?[1-9] is not (available|recognized)'
      line: "ValueError: Device 1 is not recognized, available devices are integers(for GPU/XPU), 'mps', 'cpu' and 'disk'"
      seen_in: 'accelerate 1.16.0: accelerate/utils/modeling.py'
  ignore:
    - pattern: 'HIP error'
      line: 'RuntimeError: HIP error: invalid device ordinal'
    - pattern: 'hipGetDevice'
      line: 'hipGetDeviceProperties failed: invalid device ordinal'
    - pattern: 'hipError'
      line: 'hipErrorInvalidDevice: invalid device ordinal'
  # NCCL takes two slices of a card for one GPU, whatever their numbers.
  unless: {mentions: 'Duplicate GPU detected', reporter_says: '\bMIG\b'}
  summary:
    - unless: [{mentions: 'cuDevicePrimaryCtxRetain|However this machine only has'}, {reporter_says: '\bMIGs?\b'}]
      text: Visible GPUs are numbered from 0, whichever ones `CUDA_VISIBLE_DEVICES` names.
  causes:
    - tensorflow-leaves-gpu-out
    - id: gpu-refuses-context
      when: {mentions: 'cuDevicePrimaryCtxRetain: CUDA_ERROR_INVALID_DEVICE'}
      proven: {framework: tensorflow}
      text: TensorFlow opens every visible GPU, and this one exists but refuses a context.
      fix: >-
        It is in exclusive compute mode and in use (`nvidia-smi -q -d COMPUTE`), or too old for this CUDA. Hide it with
        `CUDA_VISIBLE_DEVICES`, set where the program starts: an IDE does not read `.bashrc`.
    - id: mig-slices-counted
      when: [{reporter_says: '\bMIGs?\b'}, {mentions: 'MIG \dg\.\d+gb'}]
      proven: {reporter_says: '\bMIGs?\b'}
      text: MIG slices are not separate GPUs to one process, and NCCL cannot join them.
      fix: Give each process one slice, by its UUID in `CUDA_VISIBLE_DEVICES`, and call it GPU 0. For one job on several, use whole GPUs.
    - id: keras-sees-fewer
      when: {mentions: 'However this machine only has'}
      proven: true
      text: TensorFlow's session has fewer GPUs than were asked for.
      fix: >-
        If the machine has no more, ask for fewer. If it has, the program hides them; look for `visible_device_list` or
        `CUDA_VISIBLE_DEVICES` in its code.
    - id: absent-gpu-named
      text: The code or config names a GPU that this process does not see.
      fix: Look for a default such as `cuda:1`, `gpu_ids` or `--gpu`, and set it to 0 if you have one GPU.
      unless: [{framework: vllm}, {server_lacks_gpus: true}, {nproc_per_node: '>1', later_gpu_chosen: false}]
      proven: {mentions: 'Invalid CUDA .(--)?device'}
      variants:
        - when: {mentions: 'Invalid CUDA .(--)?device'}
          text: '`device` is the number of a GPU, not how many to use.'
          fix: Pass `device=0` for the first one, or `device=0,1` for two. All must be below `torch.cuda.device_count()`.
        - when: {hosted: colab, elsewhere: false}
          text: Colab has one GPU, and the code or config names another.
          fix: Look for a default such as `cuda:1`, `gpu_ids` or `--gpu`, and set it to 0.
        - when: {traceback_shows: 'serialization\.py'}
          text: The checkpoint is loaded onto the GPU that it was saved from, which this machine lacks.
          fix: Pass `map_location="cpu"` to `torch.load`, and move the model afterwards.
        - when: {gpu_count: 1}
          text: This machine has one GPU, and the code or config names another.
          fix: Look for a default such as `cuda:1`, `gpu_ids` or `--gpu`, and set it to 0.
        - when: {gpu_count: '>=2'}
          fix: This machine has {{gpu_count}}, so every number in `cuda:N`, `gpu_ids` or `--gpu` must be lower. Look for a default, or for code that hides some of them.
    - id: nodes-not-joined
      when: [{server_lacks_gpus: true, several_machines: true}, {server_lacks_gpus: true, ray: true}]
      likely: {several_machines: true}
      text: The other machines have not joined the Ray cluster, or the server started one of its own.
      fix: Start the server only once `ray status`, run in the same container, shows every GPU.
    - id: container-gets-fewer
      when: [{server_lacks_gpus: true, container: true}, {server_lacks_gpus: true, cluster: true}]
      unless: {several_machines: true}
      likely: {server_lacks_gpus: true}
      text: The container or job is given fewer GPUs than the tensor-parallel size times the pipeline-parallel size.
      fix: Check with `nvidia-smi -L` inside it, and give it more.
    - id: all-ranks-on-one-machine
      when: {app: sglang, several_machines: true, tensor_parallel_size: '>8'}
      proven: true
      text: One machine is starting more of the {{tensor_parallel_size}} ranks than it has visible GPUs.
      fix: >-
        Give `--nnodes`, `--node-rank` and `--dist-init-addr` to every command that has `--tp`, helper scripts included. If they all
        have them, check that `nvidia-smi -L` inside each container lists its share.
    - use: more-ranks-than-gpus
      when:
        - {several_processes: true}
        - {multi_gpu: true}
        - {framework: vllm}
        - {server_lacks_gpus: true}
        - {mentions: 'nproc.per.node|set_device\(|--multi_gpu|num_process|ChildFailedError|mpirun|horovod'}
      likely:
        - {mentions: 'local_rank|torchrun|nproc.per.node|accelerate launch|set_device\(|--multi_gpu|num_process|ChildFailedError'}
        - {framework: vllm}
      unless:
        - {tensor_parallel_size: '1', framework: vllm}
        - {multi_gpu: false, framework: [tensorflow, caffe, darknet]}
        - {mentions: 'However this machine only has'}
      proven:
        - {traceback_shows: 'set_device\([\w.]*local_rank', several_machines: false, later_gpu_chosen: false}
        - {gpu_count: 1, nproc_per_node: '>1'}
        - {gpu_count: '<=2', nproc_per_node: '>2'}
        - {gpu_count: '<=4', nproc_per_node: '>4'}
    - id: script-starts-more-ranks
      when: {engine: torch, several_processes: false, later_gpu_chosen: false}
      unless:
        - {multi_gpu: true}
        - {framework: vllm}
        - {server_lacks_gpus: true}
        - {mentions: 'nproc.per.node|set_device\(|--multi_gpu|num_process|ChildFailedError|mpirun|horovod'}
        - {app: [comfyui, webui, textgen]}
        - {traceback_shows: 'serialization\.py'}
      text: If you use a launch script, it may start more processes than you have GPUs.
      fix: Set its `--nproc_per_node`, `--num_processes` or number of GPUs to the number that you have.
    - id: gpu-chosen-twice
      when: [{mentions: 'CUDA_VISIBLE_DEVICES'}, {gpu_count: '>1'}, {cluster: true}, {later_gpu_chosen: true}]
      text: The GPU may be chosen twice, since a script or a scheduler can set `CUDA_VISIBLE_DEVICES` too.
      fix: With `CUDA_VISIBLE_DEVICES=2` that GPU is number 0 inside the program, so ask for 0 there.
      variants:
        - when: {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]'}
          text: The GPU was chosen twice.
      unless: [{framework: vllm}, {server_lacks_gpus: true}, {gpu_count: '1'}, {hosted: known, elsewhere: false}]
      likely: {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9]'}
      proven: {mentions: 'CUDA_VISIBLE_DEVICES\W{1,6}[1-9](,\d)?[^,\d]', reporter_says: '(--gpus? \d,|gpu.?ids?\W{1,3}|--device\W{1,3}|cuda:)[2-7]\b'}
    - id: visible-devices-set-late
      text: '`CUDA_VISIBLE_DEVICES` was changed after CUDA had started.'
      fix: Set it in the shell, or before the first import.
      when: {engine: torch, mentions: 'device < num_gpus|environ\[.CUDA_VISIBLE'}
      likely: {mentions: 'device < num_gpus'}
  asks:
    - id: launch-command
      unless: [{gpu_count: known}, {hosted: known, elsewhere: false}, {jetson: true}]
      text: 'your launch command, and the output of this from the same shell or job:'
      command: nvidia-smi -L
      variants:
        - when: {mentions: '(python3?|torchrun|bash|sh) \S*(\.py|\.sh|-m|--)|vllm serve'}
          text: 'the output of this from the same shell or job:'
  sources: [https://github.com/HRNet/HRNet-Semantic-Segmentation/issues/171]
  examples:
    ignore:
      - 'Bluetooth error: invalid device id'

- id: peer-memory-out-of-reach
  category: usage.invalid-ordinal
  title: One process cannot open the GPU memory of another
  priority: 1
  refines: [invalid-device-ordinal]
  when: {mentions: '(failed to open CUDA IPC handle|p2p\.cc:\d+ NCCL WARN Cuda failure)[\W\d]+invalid device ordinal'}
  causes:
    - id: ranks-isolated
      text: The ranks see different GPUs, or run in separate containers.
      options:
        - {fix: let every rank see all GPUs and start containers with `--ipc=host --pid=host`, unless: {kubernetes: true}}
        - {fix: run the ranks of one machine in one container that has all their GPUs, when: {kubernetes: true}}
        - {fix: 'run with {{env:NCCL_P2P_DISABLE=1}}, which avoids these handles at some cost in speed', changes: NCCL_P2P_DISABLE=1}
  sources: [https://github.com/NVIDIA/nccl/issues/360]
  examples:
    match: ['NCCL WARN failed to open CUDA IPC handle : 10 invalid device ordinal']
    ignore: ['RuntimeError: CUDA error: invalid device ordinal']

- id: driver-cannot-list-gpus
  category: usage.invalid-ordinal
  title: CUDA failed while it listed the GPUs, before the program chose one
  priority: 1
  refines: [invalid-device-ordinal]
  when: {mentions: 'cuInit: CUDA_ERROR_INVALID_DEVICE|cudaGetDeviceCount\(\)[^\n]*Error 101|visible device count is (-1|0)\b'}
  causes:
    - use: install-no-nvidia-gpu
      when: {mentions: 'visible device count is'}
    - use: install-working-driver
      when: {mentions: 'visible device count is'}
    - id: listed-gpu-does-not-start
      unless: [{mentions: 'visible device count is'}, {jetson: true}]
      text: If `nvidia-smi` shows an error for a GPU or leaves one out, the driver cannot start it.
      options:
        - {fix: reboot, changes: reboot, when: {machine_is_theirs: true}}
        - {fix: reinstall the driver, changes: update_driver, when: {machine_is_theirs: true}}
        - {fix: start a new session, when: {on_hosted_machine: true}}
        - {fix: try another node and tell the administrators, when: {machine_is_theirs: false, on_hosted_machine: false}}
        - {fix: hide that GPU with `CUDA_VISIBLE_DEVICES`, when: {already_tried: [reboot, update_driver]}}
    - id: gpu-listed-twice
      unless: [{mentions: 'visible device count is'}, {gpu_count: 1}]
      text: '`CUDA_VISIBLE_DEVICES` may name one GPU twice.'
      likely: [{ray: true}, {framework: vllm}]
      fix: Print it in the process that fails, since a launcher can rewrite it, and list each GPU once.
  asks: [nvidia-smi, kernel-log]
  sources: [https://github.com/sgl-project/sglang/issues/6455, https://github.com/tensorflow/tensorflow/issues/28992]
  examples:
    match: ['RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 101: invalid device ordinal']
    ignore: ['RuntimeError: CUDA error: invalid device ordinal']

- id: checkpoint-needs-gpu
  category: usage.checkpoint-device
  title: The checkpoint was saved on a GPU, and torch sees none
  match:
    - pattern: 'Attempting to deserialize object on (a )?CUDA'
      line: 'RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.'
      seen_in: yunjey/pytorch-tutorial#249
  hints:
    - pattern: 'in (_cuda_deserialize|validate_cuda_device|default_restore_location)'
      line: 'Loading the model fails with an error in _cuda_deserialize.'
  # Mapping it has worked, and another error follows.
  unless: {mentions: 'deserialize[\s\S]*in loading state_dict', reporter_says: map_location}
  causes:
    - id: not-mapped-to-cpu
      text: To run on the CPU, the checkpoint has to be mapped there.
      fix: Add `map_location="cpu"` to the `torch.load` call in the traceback.
      proven: [{no_gpu: true}, {os: macos}, {wants_cpu: true}, {set_to_cpu: true}, {reporter_says: '\bcpu (machine|server)|cpu\s*(机器|环境|服务器)'}]
      variants:
        - when: {traceback_shows: '_load_from_bytes'}
          text: The tensors were saved with `pickle`, which passes no `map_location` on.
          fix: Load the file once on a machine with a GPU, move them to the CPU, and save them with `torch.save`.
        - when: {traceback_shows: 'torch\.load\([^\n]*map_location'}
          text: The `map_location` in the traceback names a GPU.
          fix: To run on the CPU, set the program's device option to `cpu`, or write `map_location="cpu"` there.
        - when: {log_shown: false}
          fix: Search the code for `torch.load`, and add `map_location="cpu"` to each call.
    - use: install-gpu-access
      when: [{hosted: known}, {cluster: true}, {container: true}]
      likely: {hosted: known}
    - use: install-fitting-torch
      text: If you have an NVIDIA GPU, this torch cannot use it.
      unless: [{os: macos}, {hosted: known, elsewhere: false}]
      likely: [{gpu: known}, {torch_build: cpu}]
    - id: gpu-hidden
      text: The GPU is hidden from this process.
      fix: Check that `nvidia-smi` works there and that `CUDA_VISIBLE_DEVICES` names a GPU that exists.
      unless: [{os: macos}, {torch_build: cpu}]
      variants:
        - when: {jetson: true}
          fix: Check that torch is the build for your JetPack release, and that `CUDA_VISIBLE_DEVICES` is unset or 0.
  asks:
    - use: environment
      unless: [{os: macos}, {mentions: '--cpu\b|--device\W+cpu|only have (a )?cpu|(have no|without an?) gpu'}]
  sources: [https://github.com/hkchengrex/Cutie/issues/37]
  examples:
    ignore:
      - 'Error while attempting to deserialize object of type Order'

- id: checkpoint-names-absent-gpu
  category: usage.checkpoint-device
  title: The checkpoint is loaded onto a GPU that is not there
  priority: 1
  match:
    - pattern: 'Attempting to deserialize object on CUDA device (?P<index>\d+)'
      line: 'RuntimeError: Attempting to deserialize object on CUDA device 2 but torch.cuda.device_count() is 1.'
      seen_in: ZQPei/deep_sort_pytorch#51
  summary: A checkpoint remembers the GPU it was saved from, here number {{index}}.
  causes:
    - id: saved-device-restored
      text: '`torch.load` puts tensors back where they were.'
      fix: Pass `map_location="cpu"` and move the model afterwards. If `map_location` is already set, correct its GPU number.
    - id: no-gpu-visible
      text: No GPU is visible at all.
      fix: Check that `nvidia-smi` works and that `CUDA_VISIBLE_DEVICES` names a GPU that exists.
      when: {mentions: 'device_count\(\) is 0'}
      likely: {mentions: 'device_count\(\) is 0'}
  sources: [https://github.com/ZQPei/deep_sort_pytorch/issues/51]
  examples:
    ignore:
      - 'Loading the checkpoint on CUDA device 2'
