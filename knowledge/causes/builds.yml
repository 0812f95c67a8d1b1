# Steps for a build, in the words of its build system.
causes:
  build-with-tested-versions:
    when: {build_system: bazel, gpu_library: tensorflow}
    unless: {tensorflow_vs_toolkit: same, tensorflow_cudnn_fits: true}
    text: Each TensorFlow release compiles only with the CUDA and cuDNN of its time.
    fix: >-
      Build a release tag with the versions in its row of the [tested builds](https://www.tensorflow.org/install/source#gpu),
      after `bazel clean --expunge` and `./configure`.
    variants:
      - when: {tensorflow_cudnn_fits: false}
        text: TensorFlow {{tensorflow_release}} is tested with cuDNN {{tensorflow_cudnn}} and CUDA {{tensorflow_cuda}}, and you have cuDNN {{cudnn}}.
      - text: TensorFlow {{tensorflow_release}} is tested with CUDA {{tensorflow_cuda}} and cuDNN {{tensorflow_cudnn}}.

  build-with-older-gcc-in-bazel:
    when: {build_system: bazel}
    unless: {os: [windows, macos]}
    text: This `nvcc` needs an older gcc.
    fix: >-
      Install an older gcc and g++ beside yours, and name that gcc as the host compiler in `./configure`
      (`GCC_HOST_COMPILER_PATH`). Then build again after `bazel clean --expunge`.
    variants:
      - when: {likely_toolkit: '<8'}
        text: CUDA {{likely_toolkit}} needs gcc 4.9 or older.
      - when: {likely_toolkit: '8'}
        text: CUDA 8 cannot read the headers of every gcc 5, nor of later ones; gcc 4.9 is safe.
      - when: {likely_toolkit: ['9.0', '9.1']}
        text: CUDA {{likely_toolkit}} cannot read the headers of every gcc 6, nor of later ones; gcc 5 is safe.
      - when: {gcc_supported: false}
        text: CUDA {{likely_toolkit}} needs gcc {{gcc_max}} or older.

  cuda-on-in-cpu-build:
    when: [{wants_cpu: true}, {reporter_says: '\A[^\n]*\b(cpu.only|without (cuda|gpu)|with opencl)\b'}, {os: macos, build_system: pip, nvidia_named: false, toolkit_installed: false}]
    unless: {os: macos, nvcc: known, wants_cpu: false, build_system: pip}
    proven: true
    text: You want a build without CUDA, but part of this build still has it switched on.
    fix: >-
      Turn the project's CUDA option off, and build from clean. An old build folder, a script for the GPU or a dependency that
      was built for CUDA brings it back.
    variants:
      - when: {build_system: pip, os: macos}
        text: Macs have no CUDA, and this package compiles CUDA code as it is installed.
        fix: Take it out of the requirements if the project can do without it, or use its CPU option. If not, it needs a machine with an NVIDIA GPU.
      - when: {build_system: pip}
        text: You want to do without CUDA, and this package compiles CUDA code as it is installed.
        fix: Leave it out if the project calls it optional, or use its CPU option. If it has neither, it needs an NVIDIA GPU and the toolkit.

  wrong-command-prompt:
    unless: {mentions: 'Hostx64[\\/]+x64|VC[\\/]+bin[\\/]+amd64\b|x64 Native Tools|vcvars64|Compiler Version [\d.]+ for x64'}
    text: The build runs in a 32-bit prompt.
    fix: Start it from the "x64 Native Tools Command Prompt".
