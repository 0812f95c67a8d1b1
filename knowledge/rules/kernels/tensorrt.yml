- id: tensorrt-engine-mismatch
  category: install.abi-mismatch
  title: The TensorRT engine was built with another version
  match:
    - pattern: 'Version tag does not match'
      line: '[TRT] [E] 1: Serialization assertion stdVersionRead == serializationVersion failed.Version tag does not match. Note: Current Version: 213, Serialized Engine Version: 205'
      seen_in: NVIDIA/TensorRT#2041
    - pattern: 'engine plan file is not compatible with this version'
      line: '[TRT] [E] 6: The engine plan file is not compatible with this version of TensorRT, expecting library version 8.0.0 got 8.0.1, please rebuild.'
      seen_in: NVIDIA/retinanet-examples#314
    - pattern: '(?P<differs>Magic) tag does not match'
      line: '[TRT] [E] 1: Error Code 1: Serialization (Serialization assertion magicTagRead == kMAGIC_TAG failed.Magic tag does not match)'
      seen_in: 'laugh12321/TensorRT-YOLO#2'
    - pattern: 'TensorRT model exported with a different version'
      line: 'ERROR: TensorRT model exported with a different version than expected'
      seen_in: 'ultralytics 8.4.190'
  causes:
    - id: metadata-before-engine
      text: Ultralytics writes metadata in front of the engine, which other loaders do not skip.
      fix: Export to ONNX, and build the engine from that with `trtexec`.
      when: {differs: Magic, app: ultralytics}
    - rebuild-tensorrt-engine
    - id: two-tensorrts
      text: If it was built here, the builder and the loader use two installs of TensorRT.
      fix: Compare the version that `trtexec` or the exporter prints with the one in the failing program, and build with the latter.
  sources: [https://github.com/microsoft/onnxruntime/issues/22139, https://github.com/NVIDIA/TensorRT/issues/2195]
  examples:
    ignore:
      - '[TRT] [I] Loaded engine size: 29 MiB'

- id: tensorrt-engine-for-other-gpu
  category: install.arch-mismatch
  title: The TensorRT engine was built for another GPU
  priority: 3
  match:
    - pattern: 'engine plan file is generated on an incompatible device'
      line: '[TRT] [E] 6: The engine plan file is generated on an incompatible device, expecting compute 8.6 got compute 7.5, please rebuild.'
      seen_in: NVIDIA/TensorRT#2176
  causes:
    - rebuild-tensorrt-engine
    - id: built-on-other-gpu
      text: In a machine with different GPUs, it was built on one and is loaded on another.
      fix: Name the same GPU in `CUDA_VISIBLE_DEVICES` for both steps.
      unless: {gpu_count: 1}
  sources: [https://github.com/NVIDIA/TensorRT/issues/2177]
  examples:
    ignore:
      - 'Is an engine plan file portable between devices?'

- id: tensorrt-plugin-missing
  category: other
  title: TensorRT does not know a plugin that the model uses
  match:
    - pattern: 'getPluginCreator could not find plugin:? (?P<plugin>\w+)'
      line: '[TensorRT] ERROR: INVALID_ARGUMENT: getPluginCreator could not find plugin RetinaFaceDecode version 1'
      seen_in: NVIDIA/TensorRT#955
    - pattern: 'IPluginCreator not found in Plugin Registry'
      line: '[TRT] [E] 1: Cannot deserialize plugin since corresponding IPluginCreator not found in Plugin Registry'
      seen_in: wang-xinyu/tensorrtx#1044
    - pattern: 'Plugin not found, are the plugin name, version, and namespace correct'
      line: 'ERROR: Assertion failed: creator && "Plugin not found, are the plugin name, version, and namespace correct?"'
      seen_in: 'onnx/onnx-tensorrt:onnxOpCheckers.cpp'
  causes:
    - id: plugins-not-registered
      text: Plugins are not stored in the engine, and have to be registered before it is loaded.
      fix: >-
        Call `trt.init_libnvinfer_plugins(logger, "")` first (`initLibNvInferPlugins` in C++). Load a project's own
        plugin library with `ctypes.CDLL`, or with `--plugins` in `trtexec`.
      variants:
        - when: {mentions: 'init_?libnvinfer_?plugins'}
          fix: The built-in ones are, so also load the project's own plugin library, built for this TensorRT, with `ctypes.CDLL`.
    - id: operator-unknown
      text: While parsing ONNX, it means that this TensorRT lacks {{plugin|the operator}}.
      fix: Use a newer TensorRT, or export with a lower opset, so that the operator is built from simpler ones.
      when: {mentions: 'No importer registered|Plugin not found, are|ModelImporter'}
      likely: {mentions: 'No importer registered|ModelImporter'}
      variants:
        - when: {mentions: 'onnxruntime\.transformers\.optimizer|com\.microsoft'}
          text: ONNX Runtime's optimiser puts in operators of its own, which TensorRT cannot parse.
          fix: Give TensorRT the model as it was exported; it fuses layers by itself.
  sources: [https://github.com/NVIDIA/TensorRT/issues/1913]
  examples:
    ignore:
      - '[TRT] [V] Registered plugin creator - ::NMS_TRT version 1'

- id: tensorrt-shape-outside-profile
  category: other
  title: The input's shape is not one that the TensorRT engine was built for
  match:
    - pattern: 'does not satisfy any optimization profile'
      line: '[TRT] [E] 3: condition: satisfyProfile Runtime dimension does not satisfy any optimization profile.'
      seen_in: NVIDIA/TensorRT-LLM#1332
    - pattern: 'Static dimension mismatch while setting input shape'
      line: '[TRT] [E] 3: condition: engineDims.d[i] == dims.d[i] Static dimension mismatch while setting input shape.'
      seen_in: QwenAudio/CosyVoice#901
    - pattern: 'Supplied binding dimension \S+ for bindings\S* exceed min'
      line: '[TRT] [E] 3: Supplied binding dimension [1,3,576,768] for bindings[0] exceed min ~ max range at index 2'
      seen_in: grimoire/mmdetection-to-tensorrt#97
    - pattern: 'input size torch\.Size\S+ [^\n]*max model size'
      line: 'AssertionError: input size torch.Size([2, 3, 640, 640]) not equal to max model size (1, 3, 640, 640)'
      seen_in: 'ultralytics 8.4.190'
  causes:
    - id: profile-too-narrow
      text: The batch, size or length lies outside the range that was fixed when it was built.
      fix: >-
        Keep the input in that range, or export with dynamic axes and build again with `--minShapes`, `--optShapes` and
        `--maxShapes` that cover it.
      variants:
        - when: {mentions: 'max model size'}
          fix: Predict with the `imgsz` and `batch` of the export, or export again with `dynamic=True` and the largest of each.
        - when: {mentions: 'TensorRT.LLM'}
          fix: Build again with a larger `--max_batch_size`, `--max_input_len` or `--max_num_tokens`.
  sources: [https://github.com/NVIDIA/TensorRT/issues/4011]
  examples:
    ignore:
      - 'How do I add an optimization profile?'

- id: tensorrt-lacks-gpu
  category: install.arch-mismatch
  title: This TensorRT release does not support your GPU
  priority: 3
  match:
    - pattern: 'Target GPU SM (?P<target>\d+) is not supported by (this )?TensorRT'
      line: '[E] Error[9]: API Usage Error (Target GPU SM 120 is not supported by this TensorRT release.)'
      seen_in: DDTRobot/tita_rl_sim2sim2real#7
    - pattern: 'smVerHex2Dig[^\n]*major >= 0 && major < 10 failed'
      line: '[helpers.h::nvinfer1::smVerHex2Dig::694] Error Code 2: Internal Error (Assertion major >= 0 && major < 10 failed. )'
      seen_in: lightvector/KataGo#1041
    - pattern: 'Unsupported SM(: (?P<target>0x\w+)|\.)'
      line:
        - '[TRT] [E] 1: Unsupported SM: 0x601'
        - '[F] [TRT] Assertion failed: Unsupported SM.'
      seen_in: NVIDIA/TensorRT#3826
  causes:
    - id: release-and-gpu-differ
      text: Each release covers only some generations.
      fix: An RTX 50 needs TensorRT 10.8 or newer, an RTX 40 8.5 or newer, and a GTX 10 8.6 or older.
      variants:
        - when: [{target: ['100', '120']}, {capability: '>=10.0'}, {mentions: 'major < 10 failed'}]
          text: It predates Blackwell.
          fix: Install TensorRT 10.8 or newer for CUDA 12.8 or later, and build the engine again.
        - when: [{target: '70'}, {capability: '7.0'}]
          text: TensorRT 10.5 dropped Volta.
          fix: Install TensorRT 10.4 or older.
        - when: [{target: ['60', '61', '0x600', '0x601']}, {capability: '>=6.0,<7.0'}]
          text: TensorRT 10 has no code for Pascal.
          fix: Install TensorRT 8.6, or run the ONNX model with ONNX Runtime's CUDA provider.
        - when: [{target: '0x809'}, {capability: '>=8.0,<=9.0'}]
          text: It predates the GPU.
          fix: Install TensorRT 8.6 or newer, and build the engine again.
  sources: [https://github.com/Project-MONAI/MONAI/issues/8198, https://github.com/NVIDIA/TensorRT/issues/2727]
  examples:
    ignore:
      - 'Error: unsupported SMTP server'

- id: tensorrt-api-removed
  category: build.removed-api
  title: The code was written for an older TensorRT
  match:
    - pattern: 'tensorrt\.\w+. object has no attribute .(?P<removed>max_workspace_size|max_batch_size|build_(cuda_)?engine|num_bindings|[gs]et_binding_\w+|binding_is_input|execute_async(_v2)?)\b'
      line: "AttributeError: 'tensorrt_bindings.tensorrt.IBuilderConfig' object has no attribute 'max_workspace_size'"
      seen_in: NVIDIA/TensorRT#3816
    - pattern: 'nvinfer1::\w+\W+ has no member (named )?\W+(?P<removed>destroy|getNbBindings|getBinding\w+|enqueue(V2)?|setMax\w+Size)\b'
      line: "main.cpp:41:13: error: 'class nvinfer1::ICudaEngine' has no member named 'getNbBindings'"
      seen_in: 'wang-xinyu/tensorrtx#1555'
  summary: TensorRT 10 no longer has `{{removed}}`.
  causes:
    - id: use-tensorrt-8
      text: The project expects TensorRT 8.
      fix: Update the project if it has a version for TensorRT 10; otherwise install TensorRT 8.6.
      unless: [{capability: '>=10.0'}, {jetson: true}]
    - id: port-the-calls
      text: The calls have replacements.
      fix: Address tensors by name, with `num_io_tensors`, `get_tensor_shape`, `set_tensor_address` and `execute_async_v3` or their C++ twins.
      likely: {removed: max_workspace_size}
      variants:
        - when: {removed: [max_workspace_size, max_batch_size, build_engine, build_cuda_engine]}
          fix: Use `config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, size)` and `builder.build_serialized_network`.
  sources: [https://github.com/NVIDIA/TensorRT/issues/3923]
  examples:
    ignore:
      - "AttributeError: 'Config' object has no attribute 'max_batch_size'"

- id: tensorrt-engine-not-loaded
  category: install.abi-mismatch
  title: TensorRT could not load or build the engine
  fallback: true
  match:
    - pattern: 'NoneType. object has no attribute .create_execution_context'
      line: "AttributeError: 'NoneType' object has no attribute 'create_execution_context'"
      seen_in: triple-mu/YOLOv8-TensorRT#211
  echo_of: [install.*, build.*, memory.*, cuda-error, tensorrt-plugin-missing]
  summary: It returns `None` then, and prints the reason in a `[TRT] [E]` line further up.
  causes:
    - id: metadata-before-engine
      when: {app: ultralytics, mentions: 'magic.?tag'}
      proven: {mentions: 'deserialize_cuda_engine\(\w+\.read\(\)'}
      text: Ultralytics writes metadata in front of the engine, which other loaders do not skip.
      fix: Read its length from the first 4 bytes (little-endian) and skip that much more, or build the engine from ONNX with `trtexec`.
    - rebuild-tensorrt-engine
    - id: plugins-not-loaded
      text: The engine uses a plugin that is not loaded.
      fix: Call `trt.init_libnvinfer_plugins(logger, "")`, and load the project's own with `ctypes.CDLL`, before the engine.
  sources: [https://github.com/alxmamaev/jetson_yolov5_tensorrt/issues/3, https://github.com/RizhaoCai/PyTorch_ONNX_TensorRT/issues/3]
  examples:
    ignore: ['context = engine.create_execution_context()']

- id: tensorrt-cannot-start
  category: install.driver-too-old
  title: TensorRT could not start CUDA
  fallback: true
  match:
    - pattern: 'pybind11::init\(\):? factory function returned nullptr'
      line: 'TypeError: pybind11::init(): factory function returned nullptr'
      context: 'It is at trt.Builder(logger).'
      seen_in: triple-mu/YOLOv8-TensorRT#134
  when: {mentions: 'tensorrt|\btrt\b'}
  echo_of: [install.*, memory.*, hardware.*]
  causes:
    - id: built-for-newer-cuda
      text: A plain `pip install tensorrt` takes the build for the newest CUDA, which the driver may not run.
      options:
        - uninstall every `tensorrt*` package and install `tensorrt-cu12` or `tensorrt-cu11` (as `nvidia-smi` allows)
        - {fix: update the driver, changes: update_driver, when: {machine_is_theirs: true, jetson: false}}
      variants:
        - when: {jetson: true}
          text: On a Jetson, only the TensorRT that comes with JetPack fits the driver.
          fix: Uninstall pip's `tensorrt*` packages, and use the system's (create a virtual environment with `--system-site-packages`).
    - install-gpu-access
  asks: [nvidia-smi]
  sources: [https://github.com/triple-mu/YOLOv8-TensorRT/issues/134, https://github.com/NVIDIA/TensorRT/issues/2913]
  examples:
    ignore: ["mesh = Mesh(path)\nTypeError: pybind11::init(): factory function returned nullptr"]
