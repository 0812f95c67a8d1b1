# Building a TensorRT engine from an ONNX model.
- id: tensorrt-needs-profile
  category: other
  title: The model has dynamic shapes, and TensorRT was given no range for them
  match:
    - pattern: 'dynamic or shape inputs, but no optimization profile has been defined'
      line: '[TensorRT] ERROR: Network has dynamic or shape inputs, but no optimization profile has been defined.'
      seen_in: NVIDIA/TensorRT#1167
  explains: [tensorrt-engine-not-loaded]
  causes:
    - id: give-shapes
      text: The script that builds the engine expects fixed sizes.
      fix: Export the ONNX model without dynamic axes, or build with `trtexec` and its `--minShapes`, `--optShapes` and `--maxShapes`.
    - id: profile-not-passed
      text: In your own code, the profile has to reach the builder.
      fix: Call `profile.set_shape` for each input and `config.add_optimization_profile(profile)`, and build with that `config`.
      likely: {mentions: 'create_?optimization_?profile'}
  sources: [https://github.com/onnx/onnx-tensorrt/issues/518, https://github.com/NVIDIA/TensorRT/issues/768]
  examples:
    ignore: ['profile = builder.create_optimization_profile()']

- id: tensorrt-finds-no-tactic
  category: other
  title: TensorRT found no way to run one of the model's layers
  match:
    - pattern: 'Could not find any implementation for node'
      line: '[TRT] [E] 10: [optimizer.cpp::computeCosts::3869] Error Code 10: Internal Error (Could not find any implementation for node {ForeignNode[Flatten_972...Slice_1023]}.)'
      seen_in: open-mmlab/mmdeploy#332
  echo_of: [memory.gpu, install.*]
  explains: [tensorrt-engine-not-loaded]
  causes:
    - id: workspace-too-small
      text: Every kernel for it may need more workspace than the build allows.
      options:
        - {fix: raise the workspace to several GiB (`--memPoolSize=workspace:4096` in `trtexec`), changes: workspace}
        - lower the largest input shape
      variants:
        - when: {mentions: 'Device memory is insufficient to use tactic'}
          text: The log shows that its kernels need more memory than the GPU has free, so a larger workspace would not help.
          options:
            - close whatever else uses the GPU's memory
            - lower the largest input shape
            - {fix: build with `--fp16`, changes: --fp16}
    - id: fixed-in-later-tensorrt
      text: Otherwise it is a gap in this TensorRT release.
      fix: Build with a newer one.
  sources: [https://github.com/NVIDIA/TensorRT/issues/1917, https://github.com/dusty-nv/jetson-inference/issues/1499]
  examples:
    ignore: ['NOT_IMPLEMENTED : Could not find an implementation for Trilu(14) node']

- id: tensorrt-cannot-parse-model
  category: other
  title: TensorRT could not read the ONNX model
  fallback: true
  match:
    - pattern: 'Network must have at least one output'
      line: '[TensorRT] ERROR: Network must have at least one output'
      seen_in: NVIDIA/TensorRT#319
    - pattern: '(\[8\]|UNSUPPORTED_NODE:) No importer registered for op: (?P<operator>\w+)'
      line: ['[8] No importer registered for op: ReverseSequence', 'UNSUPPORTED_NODE: No importer registered for op: GridSampler']
      seen_in: onnx/onnx-tensorrt#520, TrojanXu/onnxparser-trt-plugin-sample#2
    - pattern: 'ModelImporter\.cpp:\d+: While parsing node number \d+ \[(?P<operator>\w+)'
      line: '[E] [TRT] parsers/onnx/ModelImporter.cpp:726: While parsing node number 3 [LayerNormalization -> "/norm1/LayerNormalization_output_0"]:'
      seen_in: ItayElam/SegmentAnything-TensorRT#2
    - pattern: 'ONNX parser only supports networks with an explicit batch'
      line: 'Assertion failed: "This version of the ONNX parser only supports networks with an explicit batch dimension"'
      seen_in: onnx/onnx-tensorrt#266
  echo_of: [tensorrt-plugin-missing]
  explains: [tensorrt-engine-not-loaded]
  causes:
    - id: network-lacks-explicit-batch
      when: {mentions: 'with an explicit batch|create_network\(\)'}
      proven: {mentions: 'with an explicit batch'}
      text: The network is created without an explicit batch dimension.
      fix: Pass `1 << int(trt.NetworkDefinitionCreationFlag.EXPLICIT_BATCH)` to `create_network`.
    - id: parser-error-hidden
      unless: {operator: known}
      text: Parsing failed, and the script went on with an empty network.
      fix: 'Check the path of the ONNX file. This shows the parser''s own error:'
      command: trtexec --onnx=model.onnx
    - id: exporter-newer-than-parser
      text: This TensorRT lacks {{operator|an operator}}, or the form in which the model uses it.
      fix: Use a newer TensorRT, or export with a lower opset. An operator of the project's own needs its plugin.
  sources: [https://github.com/RizhaoCai/PyTorch_ONNX_TensorRT/issues/8, https://github.com/NVIDIA/TensorRT/issues/190]
  examples:
    ignore: ['[I] [TRT] No importer registered for op: EfficientNMS_TRT. Attempting to import as plugin.']

- id: tensorrt-runs-in-other-context
  category: other
  title: The TensorRT engine failed to launch its kernels
  match:
    - pattern: '\(Cask convolution execution'
      line:
        - '[TRT] [E] 1: [convolutionRunner.cpp::execute::213] Error Code 1: Cask (Cask convolution execution)'
        - '[TensorRT] ERROR: caskConvolutionRunner.cpp (290) - Cask Error in checkCaskExecError<false>: 7 (Cask Convolution execution)'
      seen_in: zerollzeng/tiny-tensorrt#66, jkjung-avt/tensorrt_demos#159
  echo_of: [assert.*, fault.*, memory.gpu, install.*]
  explains: [cuda-error]
  causes:
    - id: context-differs
      text: It runs in another CUDA context than it was loaded in, as happens with threads, or with PyCUDA beside torch.
      fix: Load and run it in one thread. With PyCUDA, wrap each call in `ctx.push()` and `ctx.pop()` of the context that loaded it.
    - rebuild-tensorrt-engine
  sources: [https://github.com/jkjung-avt/tensorrt_demos/issues/68, https://github.com/jkjung-avt/tensorrt_demos/issues/159]
  examples:
    ignore: ['[TRT] [V] Timing Runner: Conv_0 (CaskConvolution)']

- id: tensorrt-not-on-path
  category: install.missing-library
  title: TensorRT's files are not on `PATH`
  priority: 1
  match:
    - pattern: 'Could not find: nv(infer|onnxparser|parsers)\w*\.dll'
      line: 'FileNotFoundError: Could not find: nvinfer.dll. Is it on your PATH?'
      seen_in: NVIDIA/TensorRT#3252
    - pattern: 'Unable to open library: nvinfer_plugin\w*\.dll'
      line: 'Uncaught exception detected: Unable to open library: nvinfer_plugin.dll'
      seen_in: spacewalk01/depth-anything-tensorrt#19
    - pattern: '(?P<tool>trtexec): (command not found|No such file)'
      line: ['/bin/bash: trtexec: command not found', './build.sh: line 23: /usr/src/tensorrt/bin/trtexec: No such file or directory']
      seen_in: wang-xinyu/tensorrtx#620, NVIDIA-AI-IOT/sdg_pallet_model#3
  causes:
    - id: add-tensorrt-folder
      text: The DLLs are in TensorRT's zip file, not in the CUDA toolkit.
      fix: Unpack the zip of the same version, add its folder that holds `nvinfer*.dll` to `PATH`, and open a new terminal.
      variants:
        - when: {tool: known}
          text: '`trtexec` comes with the archive, the system packages and JetPack, but not with the package from pip.'
          fix: Install one of those if you have none, and add the folder that holds it (`/usr/src/tensorrt/bin`, or the archive's `bin`) to `PATH`.
  sources: [https://github.com/NVIDIA/TensorRT/issues/4159, https://github.com/l-sf/Track-trt/issues/4]
  examples:
    ignore: ['trtexec --onnx=model.onnx --saveEngine=model.engine']
