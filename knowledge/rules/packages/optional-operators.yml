- id: fused-operator-not-installed
  category: other
  title: A fused CUDA operator is not part of the package as it was installed
  match:
    - pattern: 'was called with gradient_accumulation_fusion set to True but'
      line: 'RuntimeError: ColumnParallelLinear was called with gradient_accumulation_fusion set to True but the custom CUDA extension fused_weight_gradient_mlp_cuda module is not found.'
      seen_in: 'NVIDIA/Megatron-LM: megatron/core/tensor_parallel/layers.py'
    - pattern: 'No module named .scaled_\w*softmax_cuda'
      line: "ModuleNotFoundError: No module named 'scaled_upper_triang_masked_softmax_cuda'"
      seen_in: 'NVIDIA/Megatron-LM: megatron/core/fusions/fused_softmax.py'
    - pattern: 'apex\.[\w.]+ requires cuda extensions'
      line: 'RuntimeError: apex.optimizers.FusedAdam requires cuda extensions'
      seen_in: 'NVIDIA/apex: apex/optimizers/fused_adam.py'
    - pattern: 'Error: No module named .(?P<operator>dropout_layer_norm|fused_dense_lib|rotary_emb|xentropy_cuda_lib)\b'
      line: "ModuleNotFoundError: No module named 'dropout_layer_norm'"
      seen_in: Dao-AILab/flash-attention#250
    - pattern: 'ImportError: (?P<operator>dropout_add_layer_norm|fused_dense) is not installed'
      line: 'ImportError: dropout_add_layer_norm is not installed'
      seen_in: HazyResearch/hyena-dna#5
  echo_of: [build.*, cuda-build-failed]
  explains: [extension-never-built]
  causes:
    - id: flash-attention-extra
      when: {operator: known}
      proven: true
      text: It is in flash-attention's repository, and `pip install flash-attn` does not build it.
      fix: >-
        Clone that repository at the tag of your flash-attn, and run `pip install --no-build-isolation .` in the operator's folder
        under `csrc/`: `layer_norm`, `fused_dense_lib`, `rotary` or `xentropy`. The last two are only in tags up to `v2.8.2`.
    - id: megatron-without-fusion
      when: {mentions: 'gradient_accumulation_fusion set to|named .scaled_\w*softmax_cuda'}
      text: Megatron takes this kernel from apex, and also runs without it.
      fix: Pass `--no-gradient-accumulation-fusion`.
      changes: --no-gradient-accumulation-fusion
      variants:
        - when: {mentions: 'named .scaled_\w*softmax_cuda'}
          fix: Pass `--no-masked-softmax-fusion`.
          changes: --no-masked-softmax-fusion
    - id: apex-built-without-cuda
      text: apex is missing, or was installed without its CUDA extensions.
      fix: 'Run this in a clone of NVIDIA''s apex, with the toolkit of exactly torch''s CUDA version:'
      command: >-
        python -m pip install -v --no-cache-dir --no-build-isolation --config-settings "--build-option=--cpp_ext"
        --config-settings "--build-option=--cuda_ext" .
  sources: [https://github.com/Dao-AILab/flash-attention/issues/250, https://github.com/NVIDIA/apex/blob/master/README.md]
  examples:
    ignore: ["ModuleNotFoundError: No module named 'rotary_embedding_torch'"]

- id: deepspeed-operator-unusable
  category: other
  title: DeepSpeed cannot load one of its operators
  match:
    - pattern: 'Unable to JIT load the (?P<operator>async_io|evoformer_attn) op due to it not being compatible'
      line: 'RuntimeError: Unable to JIT load the async_io op due to it not being compatible due to hardware/software issue.'
      seen_in: 'deepspeedai/DeepSpeed: op_builder/builder.py'
    - pattern: 'Unable to JIT load the \w+ op due to ninja not being installed'
      line: 'RuntimeError: Unable to JIT load the cpu_adam op due to ninja not being installed.'
      seen_in: 'deepspeedai/DeepSpeed: op_builder/builder.py'
    - pattern: 'version mismatch! DeepSpeed ops were compiled and installed'
      line: 'RuntimeError: PyTorch version mismatch! DeepSpeed ops were compiled and installed with a different version than what is being used at runtime.'
      seen_in: 'deepspeedai/DeepSpeed: op_builder/builder.py'
  explains: [extension-failed-at-first-use]
  causes:
    - id: libaio-missing
      when: {operator: async_io}
      proven: true
      text: Offloading to NVMe needs libaio with its headers, which only Linux has.
      fix: Install `libaio-dev` (`libaio-devel` on Red Hat), or offload to `cpu` instead of `nvme`.
    - id: cutlass-not-named
      when: {operator: evoformer_attn}
      text: Its Evoformer attention is compiled against CUTLASS, which it may not have found.
      fix: Clone NVIDIA's `cutlass` repository, and set `CUTLASS_PATH` to that folder before you start.
      changes: CUTLASS_PATH
    - id: deepspeed-lacks-ninja
      when: {mentions: 'due to ninja not being installed'}
      proven: true
      text: It compiles them at first use, with Ninja.
      fix: Run `pip install ninja`, and activate the environment so that it is on `PATH`.
    - id: deepspeed-built-for-other-torch
      when: {mentions: 'DeepSpeed ops were compiled and installed'}
      proven: true
      text: They were compiled for another torch, and pip's cache hands back the same build.
      fix: 'Install it again past the cache, adding `==VERSION` if the project pins one:'
      command: python -m pip install --force-reinstall --no-deps --no-cache-dir deepspeed
  sources: [https://github.com/deepspeedai/DeepSpeed/blob/master/op_builder/builder.py, https://github.com/deepspeedai/DeepSpeed/issues/8001]
  examples:
    ignore: ['[WARNING]  async_io requires the dev libaio .so object and headers but these were not found.']

- id: tensorflow-operator-unusable
  category: other
  title: A custom TensorFlow operator is not compiled for this TensorFlow
  priority: 1
  match:
    - pattern: '/tf_\w+\.so: cannot open shared object file'
      line: 'NotFoundError: tf_ops/sampling/tf_sampling_so.so: cannot open shared object file: No such file or directory'
      seen_in: charlesq34/pointnet2#49
    - pattern: '\.so: undefined symbol: _Z\w*10tensorflow'
      line: 'NotFoundError: tf_sampling_so.so: undefined symbol: _ZTIN10tensorflow8OpKernelE'
      seen_in: charlesq34/pointnet2#76
    - pattern: 'cannot find -ltensorflow_framework'
      line: '/usr/bin/ld: cannot find -ltensorflow_framework'
      context: 'make: *** [Makefile:23: tf_interpolate_so.so] Error 1'
      seen_in: xingyul/meteornet#13
  ignore:
    - pattern: '(site|dist)-packages'
      line: 'NotFoundError: site-packages/tensorflow_text/_ops.so: undefined symbol: _ZN10tensorflow8OpKernel11TraceStringE'
      context: 'Using device: cuda'
  when: [{cuda_build: true}, {mentions: '\btf_\w+\.so|tf_ops|_cudacache|dnnlib'}]
  unless: {build_system: bazel}
  explains: [kernel-compilation-failed, cuda-build-failed]
  causes:
    - id: operator-never-compiled
      when: {mentions: '/tf_\w+\.so: cannot open shared'}
      proven: true
      text: The project's compile scripts make this file; it is not in the repository.
      fix: Put your CUDA's and TensorFlow's folders into each `tf_..._compile.sh`, run it in its own folder, and read its output.
    - id: framework-library-renamed
      when: {mentions: 'cannot find -ltensorflow_framework'}
      proven: true
      text: From TensorFlow 1.14 that library has a number after `.so`.
      fix: Replace that flag with the ones that `tf.sysconfig.get_link_flags()` returns.
    - id: operator-flags-differ
      text: It was compiled with other flags than TensorFlow, or for another release.
      fix: >-
        In its compile script, take out `-D_GLIBCXX_USE_CXX11_ABI=0`, add what `tf.sysconfig.get_compile_flags()` and
        `tf.sysconfig.get_link_flags()` return, and compile again.
      variants:
        - when: {mentions: '_cudacache'}
          fix: In `dnnlib/tflib/custom_ops.py`, change `-D_GLIBCXX_USE_CXX11_ABI=0` to `=1`, delete `_cudacache`, and run again.
  sources:
    - https://github.com/yangyanli/PointCNN/issues/78
    - https://github.com/charlesq34/pointnet2/issues/142
    - https://github.com/tensorflow/tensorflow/issues/30175
    - https://github.com/NVlabs/stylegan2/blob/master/dnnlib/tflib/custom_ops.py
  examples:
    ignore: ['libtf_cc.so: undefined symbol: _ZN10tensorflow6StatusC1E']
