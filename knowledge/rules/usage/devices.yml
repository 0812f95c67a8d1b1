- id: tensors-on-different-devices
  category: usage.device-mismatch
  title: One operation got tensors from different devices
  match:
    - pattern: 'Expected all tensors to be on the same device'
      line: 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
      seen_in: lanyunshi/Multi-hopComplexKBQA#25
    - pattern: 'found at least two devices'
      line: 'found at least two devices, cuda:0 and cpu!'
      seen_in: lanyunshi/Multi-hopComplexKBQA#25
    - pattern: 'found two different devices'
      line: 'RuntimeError: Unhandled FakeTensor Device Propagation for aten.mm.default, found two different devices cuda:0, cpu'
      seen_in: 'torch 2.7.1: torch/_subclasses/fake_tensor.py'
    - pattern: 'Tensors? (must|should) be on (the )?same (device|GPU)'
      line: 'RuntimeError: multi_dot(): all tensors must be on the same device but tensor 0 is on cuda:0'
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: '(arguments|tensors) are located on different GPUs'
      line:
        - 'RuntimeError: arguments are located on different GPUs'
        - 'RuntimeError: Some of weight/gradient/input tensors are located on different GPUs. Please move them to a single one.'
      seen_in: fungtion/DSN#1, junyanz/pytorch-CycleGAN-and-pix2pix#62
    - pattern: 'Input type \(torch\.cuda\.\w+\) and (weight|bias) type \(torch\.[A-Z]\w+Tensor'
      line: 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same'
      seen_in: Linfeng-Tang/SeAFusion#3
    - pattern: 'Input type \(torch\.\w+Tensor\) and (weight|bias) type \(torch\.cuda'
      line: 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
      seen_in: ElvishElvis/68-Retinaface-Pytorch-version#14
    - pattern: 'Input type \(CUDA\w+\) and weight type \(CPU'
      line: 'RuntimeError: Input type (CUDAFloatType) and weight type (CPUFloatType) should be the same'
      unconfirmed: true
    - pattern: 'Input type \(CPU\w+\) and weight type \(CUDA'
      line: 'RuntimeError: Input type (CPUFloatType) and weight type (CUDAFloatType) should be the same'
      unconfirmed: true
    - pattern: 'Expected (object of )?(backend|device type|device) (CPU|CUDA)\S* (and dtype \w+ )?but got (backend|device type|device) (CPU|CUDA)'
      line:
        - "RuntimeError: Expected object of backend CPU but got backend CUDA for argument #2 'weight'"
        - 'RuntimeError: expected device cuda:0 but got device cpu'
      seen_in: ondyari/FaceForensics#25
    - pattern: 'Expected object of type torch\.cuda\.\w+ but found type torch\.\w+Tensor'
      line: "RuntimeError: Expected object of type torch.cuda.FloatTensor but found type torch.FloatTensor for argument #3 'other'"
      seen_in: pytorch/pytorch#4265
    - pattern: 'Expected object of type torch\.\w+Tensor but found type torch\.cuda'
      line: "RuntimeError: Expected object of type torch.FloatTensor but found type torch.cuda.FloatTensor for argument #2 'other'"
      seen_in: amdegroot/ssd.pytorch#323
    - pattern: 'expected type torch\.cuda\.\w+ but got torch\.\w+Tensor'
      line: 'RuntimeError: expected type torch.cuda.FloatTensor but got torch.FloatTensor'
      seen_in: BindsNET/bindsnet#238
    - pattern: 'expected type torch\.\w+Tensor but got torch\.cuda'
      line: 'RuntimeError: Function AddBackward0 returned an invalid gradient at index 1 - expected type torch.FloatTensor but got torch.cuda.FloatTensor'
      seen_in: sefibk/KernelGAN#1
    - pattern: 'Array device must be same as the current device'
      line: 'ValueError: Array device must be same as the current device: array device = 1 while current = 0'
      seen_in: 'cupy 7.8.0: cupy/core/_kernel.pyx'
    - pattern: 'Tensor for [^\n]* is on CPU, but expected (it|them) to be on GPU'
      line: "RuntimeError: Tensor for argument #2 'mat1' is on CPU, but expected it to be on GPU (while checking arguments for addmm)"
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: 'to have the same device as tensor for argument'
      line: "RuntimeError: Expected tensor for argument #1 'input' to have the same device as tensor for argument #2 'weight'"
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: 'Input, output and indices must be on the current device'
      line: 'RuntimeError: Input, output and indices must be on the current device'
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'Input and (hidden|parameter) tensors are not at the same device'
      line: 'RuntimeError: Input and parameter tensors are not at the same device, found input tensor at cuda:0'
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: 'must have its parameters and buffers on device'
      line: 'RuntimeError: module must have its parameters and buffers on device cuda:0 (device_ids[0]) but found one of them on device: cpu'
      seen_in: 'torch 2.7.1: torch/nn/parallel/data_parallel.py'
    - pattern: 'on device cuda:(?P<first_gpu>\d+) \(device_ids\[0\]\) but found one of them on device: cuda:(?P<model_gpu>\d+)'
      line: 'RuntimeError: module must have its parameters and buffers on device cuda:0 (device_ids[0]) but found one of them on device: cuda:1'
      seen_in: 'torch 2.6.0: torch/nn/parallel/data_parallel.py'
    - pattern: '(Broadcast|Gather) function not implemented for CPU tensors'
      line:
        - 'TypeError: Broadcast function not implemented for CPU tensors'
        - 'AssertionError: Gather function not implemented for CPU tensors'
      seen_in: 'torch 2.6.0: torch/nn/parallel/_functions.py'
    - pattern: 'all tensors must be on devices\[0\]'
      line: 'RuntimeError: all tensors must be on devices[0]'
      seen_in: 'torch 2.6.0: libtorch_cuda.so'
    - pattern: 'got device_ids \[\d+\], output_device \S+ and module parameters \{[^\n]*cpu'
      line: "ValueError: DistributedDataParallel device_ids and output_device arguments only work with single-device/multiple-device GPU modules or CPU modules, but got device_ids [3], output_device None, and module parameters {device(type='cpu')}"
      seen_in: facebookresearch/detectron2#5146
    - pattern: 'Tensor on device (cuda|cpu|meta)\S* is not on the expected device'
      line: 'RuntimeError: Tensor on device cpu is not on the expected device cuda:0!'
      seen_in: 'torch 2.7.1: torch/_prims_common/__init__.py'
    - pattern: 'Attempted to set the storage of a tensor on device'
      line: 'RuntimeError: Attempted to set the storage of a tensor on device "cuda:0" to a storage on different device "cpu".'
      seen_in: 'torch 2.7.1: torch/include/ATen/native/Resize.h'
    - pattern: 'must be a CUDA tensor'
      line: 'RuntimeError: dets must be a CUDA tensor'
      seen_in: MIC-DKFZ/nnDetection:nndet/csrc/cuda/nms.cu
    - pattern: 'Expected \w+\.is_cuda\(\) to be true'
      line: 'RuntimeError: Expected a.is_cuda() to be true, but got false.'
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'cannot be accessed from Triton \(cpu tensor'
      line: 'ValueError: Pointer argument (at 0) cannot be accessed from Triton (cpu tensor?)'
      seen_in: 'triton 3.1.0: triton/backends/nvidia/driver.py'
    - pattern: 'Tensors must be CUDA and dense'
      line: 'RuntimeError: Tensors must be CUDA and dense'
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'No backend type associated with device type cpu'
      line: 'RuntimeError: No backend type associated with device type cpu'
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: 'Error: [^\n]*\bexpected [^\n]*\bcuda\b[^\n]*\b(but|got|found)\b[^\n]*\bcpu\b'
      line: "RuntimeError: mul: expected 'out' to be CUDA, but got CPU"
      seen_in: 'torch 2.7.1: libtorch_cuda.so'
    - pattern: 'Error: [^\n]*\bexpected [^\n]*\bcpu\b[^\n]*\b(but|got|found)\b[^\n]*\bcuda\b'
      line: 'RuntimeError: Expected a CPU tensor, but got cuda:0'
      unconfirmed: true
    - pattern: 'Expected a cuda device, but got'
      line: 'ValueError: Expected a cuda device, but got: cpu'
      seen_in: Comfy-Org/ComfyUI#5837
    - pattern: 'Error: [^\n]*(must|should|has to|needs? to) be (an? |on (the |a )?)(CUDA|GPU)\b'
      line:
        - 'RuntimeError: dets must be a CUDA tensor'
        - 'RuntimeError: input must be on the GPU'
      seen_in: MIC-DKFZ/nnDetection:nndet/csrc/cuda/nms.cu
    - pattern: 'Error: [^\n]*is not (a CUDA tensor|on (the )?GPU)\b'
      line: 'RuntimeError: A is not on GPU'
      seen_in: 'vllm 0.6.3: vllm/_C.abi3.so'
    - pattern: 'tensors are on different GPUs'
      line: 'RuntimeError: tensors are on different GPUs'
      seen_in: dansuh17/segan-pytorch#7
    - pattern: 'Error: [^\n]*(must|should|to) be on (the )?same (cuda )?device'
      line: 'RuntimeError: stft input and window must be on the same device but got self on cuda:0 and window on cpu'
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: 'Error: [^\n]*\b(on|from|encountered) (a )?different devices?\b'
      line: 'RuntimeError: Cannot compare two tensors on different devices. Got: cuda:0 and cpu'
      seen_in: 'torch 2.7.1: libtorch_cpu.so'
    - pattern: 'Error: [^\n]*on device cuda\S* [^\n]*on device cpu'
      line: 'RuntimeError: input is on device cuda:0 but target is on device cpu'
      unconfirmed: true
    - pattern: 'Error: [^\n]*on device cpu[^\n]*on device cuda'
      line: 'RuntimeError: input is on device cpu but target is on device cuda:0'
      unconfirmed: true
    - pattern: 'Error: [^\n]*should not be CUDA tensors'
      line: 'AssertionError: If capturable=False, state_steps should not be CUDA tensors.'
      seen_in: 'torch 1.12.0: torch/optim/adam.py'
    - pattern: 'Could not run .(flash_attn|xformers|_C)\w*::\w+. with arguments from the .CPU. backend'
      line: "NotImplementedError: Could not run 'flash_attn::_flash_attn_forward' with arguments from the 'CPU' backend."
      seen_in: 'torch 2.6.0: provoked, with an operator of that name'
  hints:
    - pattern: 'tensors? (are |is )?(not on the same|on different) devices?'
      line: 'Training fails on my GPU because the tensors are on different devices.'
    - pattern: '张量[^\n。]{0,8}(同一|一[块张个]|不同的?)(卡|设备|gpu)'
      line: '多卡 GPU 推理报错，说所有的张量必须在一块卡上'
  ignore:
    - pattern: 'backend CUDA and dtype \w+ but got backend CUDA'
      line: 'RuntimeError: expected backend CUDA and dtype Float but got backend CUDA and dtype Half'
    - pattern: 'device cuda:0 and dtype \w+ but got device cuda:0'
      line: 'RuntimeError: expected device cuda:0 and dtype Float but got device cuda:0 and dtype Long'
    - pattern: '(backend|device) cpu and dtype \w+ but got (backend|device) cpu'
      line: 'RuntimeError: expected device cpu and dtype Float but got device cpu and dtype Bool'
    - pattern: 'saveable object'
      line: 'ValueError: All tensors of a saveable object must be on the same device: a/b'
    - pattern: '\bmps\b'
      line: 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, mps:0 and cpu!'
    - pattern: '\bxla:'
      line: 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, xla:0 and cpu!'
    - pattern: '\b[nx]pu:\d'
      line: 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, npu:0 and cpu!'
    - pattern: 'tf\.'
      line: 'ValueError: The inputs of tf.function must be on the same device'
    - pattern: 'colocat'
      line: 'InvalidArgumentError: Cannot colocate nodes a and b, which are on different devices'
  # With one device, there is nothing to move.
  unless: [{no_gpu: true}, {torch_build: cpu}]
  causes:
    - id: device-fixed-by-tracing
      when: [{mentions: 'Traceback of TorchScript, serialized code'}, {reporter_says: 'torchscript|jit\.trace', mentions: '<--- HERE'}]
      proven: {mentions: 'torch\.device\("(cpu|cuda:\d)"\)'}
      text: Tracing writes the device of every tensor that the model creates into the file, and `.to()` does not change those.
      fix: Export the model again on the device that will run it.
    - id: wrapped-model-on-cpu
      when: {mentions: 'found one of them on device: cpu|Broadcast function not implemented for CPU'}
      proven: true
      text: The model is wrapped in `DataParallel`, which needs all of it on the first GPU, and at least a part is on the CPU.
      fix: >-
        Call `.to("cuda")` on the model once all its layers exist. If the code is not yours, update it, or run with
        {{env:CUDA_VISIBLE_DEVICES=0}}: given a single GPU, `DataParallel` moves the model there as it wraps it.
      variants:
        - when: [{wants_cpu: true}, {set_to_cpu: true}, {reporter_says: 'device ?= ?(torch\.device\()?.cpu'}]
          text: The model is on the CPU as you chose, but the code wraps it in `DataParallel`, which takes any GPU that it sees.
          fix: Hide the GPUs by running with {{env:CUDA_VISIBLE_DEVICES=-1}}, or leave that wrapper out on the CPU.
        - when: {split_by_device_map: true}
          text: '`device_map` left part of the model on the CPU, and `DataParallel` needs all of it on the first GPU.'
          fix: Leave `DataParallel` out, or load the model without `device_map`, in 4 bits if it does not fit otherwise.
        - when: [{gpu_count: 1}, {already_tried: CUDA_VISIBLE_DEVICES=0}]
          fix: >-
            Call `.to("cuda")` on the model once all its layers exist, and again after anything that moves it to the CPU. If the
            code is not yours, update it, and turn off any offloading.
    - id: wrapped-model-on-other-gpu
      when: {mentions: 'found one of them on device: cuda|must be on devices\[0\]'}
      proven: true
      text: '`DataParallel` needs the model on the first GPU of its `device_ids`, and it is on another.'
      fix: >-
        List the GPUs that you want in `CUDA_VISIBLE_DEVICES`, and number them from 0 in the program's options. In your own
        code, move the model to `device_ids[0]` instead.
      variants:
        - when: {traceback_shows: '(?s)parallel[\\/]distributed\.py.*parallel[\\/]data_parallel\.py'}
          text: The traceback shows `DataParallel` inside `DistributedDataParallel`, so each process reaches for all GPUs.
          fix: Take `DataParallel` out, and wrap the model only in DDP, with `device_ids=[local_rank]`.
        - when: {wrapped_by_trainer: true}
          text: Started with plain `python` on several GPUs, the Trainer wraps the model in `DataParallel`, which needs all of it on the first one.
          options:
            - {fix: 'show it one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}', changes: one_gpu}
            - start it with `torchrun` or `accelerate launch` and load the model without `device_map="auto"`
        - when: {split_by_device_map: true}
          text: '`device_map` has spread the model over several GPUs, and `DataParallel` needs all of it on one.'
          fix: Use only one of the two. If the code is not yours and the model fits one GPU, run with {{env:CUDA_VISIBLE_DEVICES=0}}.
        # The numbers in the message are then not the machine's.
        - when: {mentions: 'CUDA_VISIBLE_DEVICES'}
          text: '`DataParallel` needs the model on the first GPU of its `device_ids`, counted among the visible ones.'
        - when: {first_gpu: '0'}
          text: The model is on GPU {{model_gpu}}, but `DataParallel` starts from GPU 0 unless its `device_ids` say otherwise.
          fix: >-
            Set `CUDA_VISIBLE_DEVICES` to {{model_gpu}} before you start, and give the program plain `cuda` as its device, which
            then means that GPU. In your own code, pass `device_ids` that begin with {{model_gpu}} instead.
        - text: '`DataParallel` was told to start from GPU {{first_gpu}}, and the model is on GPU {{model_gpu}}.'
    - id: weights-never-loaded
      when: {mentions: 'two devices, (meta and|\S+ and meta)|(expected device|Tensor on device|is on|other tensors on) meta\b'}
      proven: true
      text: A tensor on `meta` is a placeholder without data, so a weight was offloaded or never loaded. `.to()` cannot mend that.
      fix: >-
        Run without offloading, or load adapters and other weights before turning it on. If nothing is offloaded, look in the
        start-up log for weights that the checkpoint lacks.
      variants:
        - when: {split_by_device_map: true}
          fix: Print `{p.device for p in model.parameters()}`. If it lists `cpu` or `meta`, free GPU memory or load in 4 bits, so that nothing is offloaded.
    - id: outputs-gathered-from-cpu
      when: {mentions: 'Gather function not implemented for CPU'}
      proven: true
      text: '`forward` returns a tensor on the CPU, and `DataParallel` collects results only from GPUs.'
      fix: Return every tensor on the input's device. If the code is not yours, run with {{env:CUDA_VISIBLE_DEVICES=0}}, so that nothing is collected.
    - id: model-split-over-gpus
      text: The model or its data is split over several GPUs, and this operation needs one.
      options:
        - {fix: 'run with {{env:CUDA_VISIBLE_DEVICES=0}} if one GPU is enough', changes: one_gpu}
        - move one operand of the failing line to the other's `.device`
      when:
        - {between_gpus: true}
        - {mentions: 'different GPUs', multi_gpu: true}
        - {mentions: 'different GPUs', later_gpu_chosen: true}
      # A server places its own tensors.
      unless: {traceback_shows: 'vllm[\\/]model_executor|sglang[\\/]srt'}
      proven: {split_by_device_map: true}
      variants:
        - when: {traceback_shows: '/ (n_items|num_items_in_batch)\b'}
          text: The loss is on the last GPU of the split model, and the token count that divides it is on the first.
          fix: Update the library that holds that line, or move the count there with `.to(loss.device)`.
        - when: {wrapped_by_trainer: true}
          text: Started with plain `python` on several GPUs, the Trainer wraps the model in `DataParallel`, which leaves a part of this model or batch on the first one.
          options:
            - {fix: 'show it one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}', changes: one_gpu}
            - start it with `torchrun` or `accelerate launch` and load the model without `device_map="auto"`
        - when: {mentions: 'device_map\W{1,4}auto', reporter_says: 'torchrun|\bDDP\b|deepspeed|accelerate launch'}
          text: With `device_map="auto"`, each process spreads its own copy of the model over all GPUs.
          fix: 'Pass `device_map={"": int(os.environ["LOCAL_RANK"])}`, or keep `"auto"` and start a single process with plain `python`.'
        - when: {stray_argument: target, later_gpu_chosen: false}
          text: The model's output is on one GPU, and the labels are on another.
          fix: Where the loss is computed, move them with `labels = labels.to(output.device)`.
        - when: {split_by_device_map: true}
          text: '`device_map` has split layers that work together over two GPUs.'
          options:
            - {fix: 'run with {{env:CUDA_VISIBLE_DEVICES=0}} if the model fits one GPU', changes: one_gpu}
            - build the map with `infer_auto_device_map` and its block classes in `no_split_module_classes`
          fix: A map must keep the embeddings, any vision tower and the output head on one GPU.
        - when: [{later_gpu_chosen: true}, {reporter_says: '(\.device ?|device )= ?(torch\.device\()?.cuda:[1-7]'}]
          text: The model is on the GPU that you chose, and the code makes some tensors on GPU 0, the default.
          fix: >-
            Choose the GPU with `CUDA_VISIBLE_DEVICES` instead, and give the program GPU 0, which then means that one. In your
            own code, call `torch.cuda.set_device` first.
        - when: [{tried_one_gpu: true, traceback_shows: 'parallel_apply'}, {tried_one_gpu: true, reporter_says: 'DataParallel'}]
          text: Under `DataParallel`, a copy of the model uses something that stayed on the first GPU.
          fix: Look for a fixed device in `forward`, a tensor kept without `register_buffer`, or a model that was wrapped twice.
        - when: [{traceback_shows: 'parallel_apply|data_parallel\.py'}, {mentions: 'in replica \d on device'}, {reporter_says: '\bDataParallel'}]
          text: '`DataParallel` copies only parameters and buffers to the other GPUs.'
          fix: >-
            In `forward`, use the input's device rather than a fixed one, and keep constants in `register_buffer`. Or run
            on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}.
        - when: {mentions: 'torchrun|DistributedDataParallel|distributed\.(launch|run)|\[rank\d\]'}
          text: Each process has its own GPU, and one tensor went to another, usually GPU 0.
          fix: >-
            Call `torch.cuda.set_device(local_rank)` before anything goes to the GPU, replace any fixed `cuda:0`, and load
            checkpoints with `map_location="cpu"`.
        - when: {app: comfyui}
          fix: Start ComfyUI with `--cuda-device 0`, so that every node sees the same GPU.
          changes: cuda_device
    - id: triton-on-other-gpu
      text: Triton launches on the current GPU, and says this of a tensor on any other one too.
      fix: Call `torch.cuda.set_device` with the model's GPU first, or show the program only that one in `CUDA_VISIBLE_DEVICES`.
      when: {multi_gpu: true, mentions: 'cannot be accessed from Triton'}
      unless: {framework: vllm}
    - id: gpu-only-flag
      text: '`--gpu-only` keeps images and masks on the GPU, where many nodes do not expect them.'
      fix: Start ComfyUI without it.
      when: {app: comfyui, already_tried: --gpu-only}
    - id: node-ignores-offloading
      text: The custom node in the traceback probably does not follow the model when ComfyUI moves it.
      fix: Update both ComfyUI and that node. If it still fails, bypass the node to confirm, and report it to its author.
      when: {app: comfyui, traceback_shows: 'custom_nodes'}
    - id: offloaded-to-cpu
      text: Offloading may have left part of the model on the CPU.
      fix: Turn off the offloading or low-VRAM option. If the model then does not fit, use a smaller or quantised one.
      when: [{app: [comfyui, webui]}, {split_by_device_map: true}, {reporter_says: 'low.?vram|offload'}, {mentions: '--(\S*offload|low.?vram)|(offload\w*|low_vram)\W{1,4}true|cpu_offload\('}]
      unless:
        - {between_gpus: true}
        - {failed_in: optimizer}
        - {app: [vllm, sglang], mentions: 'cpu_offload_gb\W{1,3}0\b'}
        - {split_by_device_map: true, stray_argument: [index, input, target, class-weights], stray_argument_on: cpu}
        - {split_by_device_map: true, stray_argument: weight, stray_argument_on: gpu}
      variants:
        - when: {app: comfyui}
          fix: Start ComfyUI without `--lowvram` and with `--highvram`, or use a smaller or quantised model, so that it loads whole.
          changes: --highvram
        - when: {app: webui}
          fix: Restart without `--medvram` and `--lowvram`. If it still fails, disable the extensions, and check that the checkpoint loaded without an error.
        - when: {split_by_device_map: true}
          fix: Print `{p.device for p in model.parameters()}`. If it lists `cpu` or `meta`, free GPU memory or load in 4 bits; send inputs to `model.device`.
    - id: written-for-other-transformers
      text: The model's code was probably written for another release of transformers, which keeps its rotary embeddings elsewhere.
      fix: Install the version that the project pins, or the `transformers_version` in the model's `config.json`.
      when: {traceback_shows: 'rotary_emb|inv_freq', mentions: 'transformers|modeling_'}
      proven: {failing_package: transformers, traceback_shows: inv_freq, between_gpus: false, split_by_device_map: false}
      unless: {framework: vllm}
      likely: {app: transformers}
    - id: video-timing-on-gpu
      when: {traceback_shows: 'second_per_grid_t'}
      proven: true
      text: '`second_per_grid_ts` went to the GPU with the other inputs, and the model multiplies it with a range on the CPU.'
      fix: Pass it as a plain list (`.tolist()`), or update transformers.
    - id: step-count-on-gpu
      when: {mentions: 'state_steps should not be CUDA'}
      proven: true
      text: Torch 1.12.0 has this bug when an optimizer's state is loaded onto the GPU.
      fix: Install torch 1.12.1, or load the checkpoint with `map_location="cpu"`.
    - id: layers-in-plain-list
      when: {mentions: 'self\.\w+ ?= ?(\[|\{[^\n:]*: ?)\s*(torch\.)?nn\.[A-Z]'}
      unless: {mentions: 'nn\.(Sequential|ModuleList|ModuleDict)\(\W*self\.'}
      proven: {mentions: 'in method wrapper|Input type \('}
      likely: {engine: torch}
      text: Your code keeps layers in a plain list or dict, where `.to()` and the optimizer do not find them.
      fix: Wrap it in `nn.ModuleList` or `nn.ModuleDict`.
    - id: summary-makes-input
      when: [{traceback_shows: 'torchsummary\.py'}, {mentions: 'from torchsummary import summary[\s\S]*Input type \('}]
      unless: {between_gpus: true}
      proven: {stray_argument: [weight, input]}
      text: '`summary()` makes its own input, on the GPU by default, wherever the model is.'
      fix: Pass the model's device, as in `summary(model, size, device="cpu")`, or call `model.cuda()` and pass `device="cuda"`.
    - id: optimizer-state-left-behind
      when: [{failed_in: optimizer}, {resumes_training: true, argument_named: false}]
      unless: [{between_gpus: true}, {app: [comfyui, webui, vllm, sglang]}, {resumes_training: true, traceback_shows: 'in forward'}]
      proven: {failed_in: optimizer, traceback_shows: 'exp_avg|square_avg|momentum|\bbuf\.|state_sum|_group_tensors'}
      text: A checkpoint's optimizer state goes to where the parameters are when it is loaded, and does not follow them later.
      fix: Call `model.to(device)` first, then create the optimizer, and only then `optimizer.load_state_dict(...)`.
    - id: class-weights-on-cpu
      when: {stray_argument: class-weights, stray_argument_on: cpu}
      proven: true
      text: The class weights of the loss are on the CPU.
      fix: Move the loss as you move the model, with `criterion.to(device)`, or pass `weight=weights.to(device)`.
    - id: gpu-used-though-cpu-chosen
      when: [{wants_cpu: true}, {set_to_cpu: true}, {reporter_says: '\A[^\n]*(cuda (is )?disabled|not (use|run on) (the )?cpu)'}]
      unless: [{between_gpus: true}, {app: [comfyui, webui, vllm, sglang]}]
      text: You chose the CPU, but a part of the code takes the GPU whenever it sees one.
      fix: Hide the GPU by running with {{env:CUDA_VISIBLE_DEVICES=-1}}, set before Python starts, and load checkpoints with `map_location="cpu"`.
      changes: CUDA_VISIBLE_DEVICES=-1
    - id: model-on-cpu
      text: The input is on the GPU, and the model is still on the CPU, or at least the layer that fails.
      fix: >-
        Call `model.to(device)` once all its layers exist. One that is added or replaced afterwards stays behind, as does one
        in a plain list rather than an `nn.ModuleList`.
      when:
        - {stray_argument: weight, stray_argument_on: cpu}
        - {stray_argument: [input, index], stray_argument_on: gpu}
        # Early releases of torch took the CPU for one more GPU.
        - {mentions: 'tensors are on different GPUs'}
      unless: [{app: [comfyui, webui, vllm, sglang]}, {all_moved: true}, {mentions: 'device_map\W{1,4}auto|enable_\w+_cpu_offload'}]
      variants:
        - when: {mentions: 'tensors are on different GPUs'}
          text: This version of torch also prints that message for a layer whose weights are still on the CPU.
          fix: Call `.cuda()` on every network and loss module, also on any that you added.
        - when: {mentions: 'from_pretrained\('}
          text: The input is on the GPU, and the failing layer is on the CPU, where `from_pretrained` loads a model by default.
          fix: Call `.to("cuda")` on that model, after any adapter or new layer has been added to it.
        - when: {stray_argument: index}
          text: The indices are on the GPU, and the embedding or table that they look up is still on the CPU.
    - id: mixed-inside-library
      when: {last_frame: installed, failing_package: known}
      # These only compute with the tensors that they are handed.
      unless:
        - {failing_package: [torch, torchvision, torchaudio, torchmetrics, triton, bitsandbytes, flash_attn, xformers]}
        - {app: [comfyui, webui, vllm, sglang]}
        - {mentions: 'must be a CUDA tensor|is_cuda\(\) to be true'}
      text: The tensors meet inside `{{failing_package}}`. If all that you pass to it is on one device, that is its bug or a clash of versions.
      fix: >-
        Install the version of it that the project pins, or else its latest. Meanwhile, in the last line of the
        traceback, move one operand to the other's `.device`.
      variants:
        - when: {failing_package: [lpips, piq, pyiqa], between_gpus: false}
          text: A loss or metric of `{{failing_package}}` is a module with tensors of its own, and probably stayed on the CPU.
          fix: Call `.to(device)` on it where it is created, as on the model.
    - id: never-moved
      text: Most often the input or the model was never moved.
      fix: Move both to one device. For a tensor, keep the result, as in `x = x.to(device)`.
      unless:
        - {app: [comfyui, webui, vllm, sglang]}
        - {all_moved: true, argument_named: false}
        # `DataParallel` has checked the model and moved the input.
        - {argument_named: false, mentions: 'in parallel_apply|in replica \d'}
        - {failed_in: optimizer}
        - {between_gpus: true}
        - {stray_argument: weight, stray_argument_on: cpu}
        - {stray_argument: [input, index], stray_argument_on: gpu}
        - {mentions: 'tensors are on different GPUs'}
      variants:
        - when: {stray_argument: target, stray_argument_on: cpu}
          text: The model's output is on the GPU, and the labels are still on the CPU.
          fix: Before the loss, write `labels = labels.to(output.device)`; `.to` does not change a tensor in place.
        - when: {stray_argument: index, stray_argument_on: cpu, all_moved: false, mentions: 'tokenizer|input_ids'}
          text: The embedding is on the GPU, and the ids that are looked up in it are on the CPU.
          fix: >-
            Write `inputs = inputs.to(model.device)` for the tokenizer's output or each tensor of the batch. Position ids that the
            code makes itself need `device=` too.
        - when: {stray_argument: index, stray_argument_on: cpu}
          text: The embedding or table is on the GPU, and the indices that are looked up in it are on the CPU.
          fix: Write `ids = ids.to(device)` before that call, or give `device=` to the `torch.arange` or `torch.tensor` that makes them.
        - when: [{stray_argument: weight, stray_argument_on: gpu}, {stray_argument: input, stray_argument_on: cpu}]
          text: The model is on the GPU, and the input of the failing layer is on the CPU.
          fix: Before the call, write `x = x.to(device)`; `.to` does not change a tensor in place.
        - when: {mentions: 'must be CUDA and dense|No backend type associated with device type cpu'}
          text: NCCL exchanges only tensors on the GPU, and this one, often a metric or a count, is on the CPU.
          fix: Move it to this rank's GPU before `all_reduce`, `all_gather` or `sync_dist` logging, and the model before it is wrapped.
        - when: {mentions: 'hidden tensor at cpu'}
          text: The recurrent layer's first hidden state was made on the CPU.
          fix: Create it with `device=x.device`, or pass none, which means zeros.
        - when: {mentions: 'must be a CUDA tensor|is_cuda\(\) to be true|tensors not on GPU'}
          text: This operation exists only for the GPU, and got a tensor on the CPU.
          fix: Move the model and its input there with `.cuda()`, also for a shape test, a summary or a pass while the model is built.
        - when: {mentions: 'got mask on cpu|cpu for argument #\d .mask'}
          text: The mask is on the CPU, and the input that it was computed from probably is too.
          fix: Move that input with `x = x.to(device)`, keeping the result. If the code makes the mask itself, give it `device=x.device`.
        - when: {failed_in: embedding}
          text: The token or position ids are not where the embedding is.
          fix: Move the ids with `ids = ids.to(device)`, and check that the model itself was moved.
        - when: [{failed_in_arithmetic: known}, {failing_line_has: known}, {mentions: 'in method wrapper_\w*cat\b|for sequence element'}]
          text: If an operand comes straight from your data, that may be the one which was never moved.
          fix: Write `x = x.to(device)` for every tensor of the batch, labels and masks included.
    - id: tensor-created-on-cpu
      text: A tensor that is made inside the model may have started on the CPU.
      fix: Create it with `device=x.device`, and keep constants in `register_buffer` so that they move with the model.
      unless:
        - {app: [comfyui, webui, vllm, sglang]}
        - {failed_in: optimizer}
        - {last_frame: installed}
        - {between_gpus: true}
        - {stray_argument: known, stray_argument_on: known}
        - {mentions: 'is_cuda\(\) to be true|tensors are on different GPUs|hidden tensor at cpu|must be CUDA and dense|No backend type associated'}
      # A model or an input that was never moved stops in the first layer, and the message then names that layer's argument.
      likely:
        - {failed_in_arithmetic: known, split_by_device_map: false}
        - {failing_line_has: known, split_by_device_map: false}
        - {mentions: 'in method wrapper_\w*cat\b|All input tensors must be on|for sequence element|argument #\d .other'}
      variants:
        - when: {failing_line_has: new-tensor}
          unless: {traceback_shows: 'device ?=[^\n]*\s*([~^ ]+\s*)?\z'}
          text: The tensor that the failing line creates starts on the CPU.
          fix: Create it with the `device=` of the tensor that it meets.
        - when: {failing_line_has: filled-tensor}
          # Python marks an operator in this way, so the assignment was not reached.
          unless: {traceback_shows: '~\^{1,2}~+\s*(\w*Error: [^\n]*)?\z'}
          text: The failing line writes into a tensor that was probably made on the CPU, as `torch.zeros` does by default.
          fix: Where it is created, give it the `device=` of the values that go into it.
        - when: {failing_line_has: attribute}
          text: The `self.` tensor in the failing line is probably a plain attribute, which `model.to()` does not move.
          fix: Add `.to(x.device)` to it there, where `x` is the other operand, or store it with `register_buffer` in `__init__`.
        - when: {mentions: 'in method wrapper_\w*cat\b|All input tensors must be on|for sequence element'}
          text: One of the tensors that are joined is on the CPU, usually padding, an initial state or an empty tensor that the code made itself.
          fix: Create that one with the `device=` of the others, or move it with `.to()` before `torch.cat` or `torch.stack`.
        - when: {mentions: 'in parallel_apply|in replica \d'}
          text: '`DataParallel` sends every tensor argument to a GPU, labels too, and here one meets a tensor that the code keeps on the CPU.'
          fix: In the failing line, move that one to the other's `.device`.
        - when: [{failed_in_arithmetic: known}, {all_moved: true}, {failing_line_has: filled-tensor}]
          text: One operand is a tensor that the code made itself or keeps as a plain attribute, which `model.to()` does not move.
          fix: >-
            In the failing line, add `.to(x.device)` to that one, where `x` is the operand that comes from the model or the batch.
            Printing `.device` of each tells them apart.
    - id: layer-not-registered
      when:
        - {all_moved: true, stray_argument: weight, stray_argument_on: cpu}
        - {all_moved: true, stray_argument: [input, index], stray_argument_on: gpu}
        - {all_moved: true, argument_named: false}
      unless: [{app: [comfyui, webui, vllm, sglang]}, {failed_in_arithmetic: known}, {failed_in: optimizer}, {between_gpus: true}]
      text: A layer may have been made after `model.to(device)`, inside `forward`, or in a plain list.
      fix: Make it in `__init__`, in an `nn.ModuleList` if there are several, and move the model last.
    - id: device-choice-unhandled
      when: [{app: [comfyui, webui, vllm, sglang]}, {argument_named: false, all_moved: false, resumes_training: false}]
      text: If you run the project's code as it is, the oversight is the project's.
      fix: Update to its latest code with the versions that it pins, and name the GPU in its options rather than leaving the default.
      changes: update
      unless:
        - {changed_code: true}
        - {on_latest_code: true}
        - {broke_after_update: true}
        - {traceback_shows: 'custom_nodes'}
        - {between_gpus: true}
        - {failing_line_has: known}
        - {failed_in: optimizer}
        - {mentions: 'different GPUs|mask on cpu|is_cuda\(\) to be true|must be a CUDA tensor|hidden tensor at|must be CUDA and dense|No backend type'}
        # The title names the option, and the rest is the server's bug.
        - {app: [vllm, sglang], reporter_says: '\A[^\n]*\b(when|enabl\w+|causes?|during)\b'}
      variants:
        - when: {framework: vllm, mentions: '--device\W{1,6}cpu'}
          text: With `--device cpu`, this model or quantisation still goes through kernels that exist only for the GPU.
          fix: Serve it on the GPU, or take an unquantised model and the server's own build for the CPU.
        - when: {app: [comfyui, webui, vllm, sglang]}
          text: The program does not handle this combination of options.
          fix: Update to its latest release, and leave out any offloading or device option to find the one at fault.
          changes: update
  asks:
    - id: failing-line
      unless: {mentions: 'Traceback|Call stack|File "|\.py", line \d|--> \d+ '}
      text: the whole traceback, which shows the line where the tensors meet.
  sources:
    - https://github.com/pytorch/pytorch/issues/80809
    - https://github.com/haoosz/ConceptExpress/issues/5
    - https://github.com/SamLynnEvans/Transformer/issues/27
    - https://github.com/Comfy-Org/ComfyUI/issues/2363
    - https://github.com/Comfy-Org/ComfyUI/issues/5217
    - https://github.com/huggingface/transformers/issues/34456
    - https://github.com/huggingface/diffusers/issues/3922
  examples:
    ignore:
      - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same'

- id: onnx-export-mixes-devices
  category: usage.device-mismatch
  title: The ONNX exporter mixed devices while it folded constants
  refines: [tensors-on-different-devices]
  when: {traceback_shows: '_jit_pass_onnx_constant_fold'}
  causes:
    - id: constants-folded-on-cpu
      text: The model ran, so it is placed correctly, but some of the traced constants are on the CPU.
      options:
        - export with the model and its input on the CPU in float32
        - {fix: pass `do_constant_folding=False`, changes: do_constant_folding=False}
  sources: [https://github.com/ultralytics/yolov3/issues/1649, https://github.com/pytorch/pytorch/issues/95377]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/site-packages/torch/onnx/utils.py", line 449, in _model_to_graph
            params_dict = torch._C._jit_pass_onnx_constant_fold(graph, params_dict,
        RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
    ignore: ['RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!']

- id: xla-resource-on-other-device
  category: usage.device-mismatch
  title: A function that XLA compiled uses a variable on another device
  match:
    - pattern: 'Trying to access resource [^\n]*located in device \S*[CG]PU:\d+ from device \S*GPU:\d'
      line: 'InvalidArgumentError: Trying to access resource Resource-2 located in device /job:localhost/replica:0/task:0/device:CPU:0 from device /job:localhost/replica:0/task:0/device:GPU:0'
      context: '@tf.function(jit_compile=True)'
      seen_in: tensorflow/tensorflow#61458
  when: {mentions: 'jit_compile|experimental_compile|xla_ops\.cc'}
  unless: {reporter_says: '\bint32\b'}
  summary: XLA compiles a function for one device, and does not copy variables to it.
  causes:
    - id: compiled-across-replicas
      when: {mentions: 'MirroredStrategy'}
      text: The compiled function spans several replicas.
      fix: Compile only the forward and backward pass inside `strategy.run`, and apply the gradients outside that function.
    - id: created-on-other-device
      text: The weights stay on the device where the model was first built or called.
      fix: Create the model under the `tf.device` that runs it, with one copy for each device.
      likely: {mentions: 'tf\.device\(.{1,10}CPU'}
      unless: {mentions: 'MirroredStrategy'}
    - id: kept-on-cpu
      text: TensorFlow keeps `int32` variables and lookup tables on the CPU.
      fix: Make such variables `int64`, and do lookups outside the compiled function.
      likely: {mentions: 'Variable\([^\n]*int32|HashTable|StringLookup'}
  sources: [https://github.com/tensorflow/tensorflow/issues/61458, https://github.com/tensorflow/tensorflow/issues/108071]
  examples:
    ignore: ['Trying to access resource using the wrong type.']

- id: placed-model-moved
  category: usage.device-mismatch
  title: Part of the model was left off the GPU, and the code then moved all of it
  match:
    - pattern: 'can.t move a model that has some modules offloaded'
      line: "RuntimeError: You can't move a model that has some modules offloaded to cpu or disk."
      context: 'It runs on my GPU.'
      seen_in: 'accelerate 1.1.1: accelerate/big_modeling.py'
    - pattern: 'Cannot copy out of meta tensor'
      line: 'NotImplementedError: Cannot copy out of meta tensor; no data!'
      context: 'I load it on my GPU with device_map="auto".'
      seen_in: InternLM/InternLM#148
  # Without `device_map`, a meta tensor is a weight that the checkpoint lacks.
  when: [{gpu_named: true, split_by_device_map: true}, {gpu_named: true, mentions: 'modules offloaded to cpu'}]
  unless: {no_gpu: true}
  causes:
    - id: moved-after-device-map
      text: '`device_map` found too little free GPU memory, and left placeholders for the layers that it offloaded.'
      fix: >-
        Take out the `.to()` or `.cuda()` after loading, which runs it slowly. To make it fit, free the GPU, and load with
        `torch_dtype="auto"` or in 4 bits.
    - id: weights-not-in-checkpoint
      when: {mentions: 'meta tensor'}
      likely: {mentions: 'were not initialized from|newly initialized'}
      text: The checkpoint may lack some of the model's weights, so that they were never made.
      fix: Install the version of transformers that the project pins, and load it without `device_map`. Weights that the log then calls newly initialized are random.
  sources: [https://github.com/tloen/alpaca-lora/issues/368, https://github.com/InternLM/xtuner/issues/273]
  examples:
    ignore: ['NotImplementedError: Cannot copy out of meta tensor; no data!']
