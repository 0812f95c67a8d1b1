# Which libraries a TensorFlow release needs comes from facts/packages.yml.
causes:
  install-cuda-for-tensorflow:
    when: [{framework: tensorflow}, {gpu_library: tensorflow, tensorflow_vs_toolkit: other, log_shown: false}]
    # Whoever has the right toolkit is not told to install it.
    unless:
      - {tensorflow_vs_toolkit: same, tensorflow_cuda: '<12'}
      - {tensorflow_image: true}
      - {missing_cudnn: known, cuda_opened: true, tensorflow_cuda: '<12'}
      - {missing_cudnn: known, loader_listed_all: true, tensorflow_cuda: '<12'}
      - {missing_cudnn: known, likely_toolkit: known, tensorflow_cuda: '<12'}
      - {custom_op: true, traceback_shows: 'load_op_library'}
    text: TensorFlow does not find the CUDA and cuDNN versions it was built for.
    fix: 'In a new environment, let pip bring the matching libraries (they need driver 525 or newer):'
    command: python -m pip install "tensorflow[and-cuda]"
    proven: [{tensorflow_vs_toolkit: other}, {tensorflow_predates_gpu: true}, {missing_vs_toolkit: other}, {capability: '<3'}, {os: macos}, {mentions: '@rpath/libcu'}]
    variants:
      - when: [{os: macos, gpu: known}, {os: macos, mentions: 'DYLD_LIBRARY_PATH'}]
        text: macOS strips `DYLD_LIBRARY_PATH` from programs that a system shell starts, so CUDA's folder is not searched.
        fix: Set it to `/usr/local/cuda/lib` and start Python itself from that terminal. Without an NVIDIA GPU, use plain `tensorflow`.
      - when: {reporter_says: '/usr/local/cuda|\bcuda ?\d', mentions: '@rpath/libcu'}
        text: This build loads exactly the CUDA version in that file's name, and no other can stand in.
        fix: Install that version, and put `/usr/local/cuda/lib` on `DYLD_LIBRARY_PATH`.
      - when: [{os: macos}, {mentions: '@rpath/libcu'}]
        text: Macs have no CUDA, and this TensorFlow is a build that needs it.
        fix: Uninstall `tensorflow-gpu` and install plain `tensorflow`.
      - when: {capability: '<3'}
        text: No TensorFlow runs on a GPU of compute capability {{capability}}, whatever CUDA is installed.
        fix: Use its build for the CPU, or a newer GPU.
      - when: {tensorflow_predates_gpu: true}
        text: This TensorFlow needs CUDA {{tensorflow_cuda}}, which is from before your GPU.
        fix: >-
          Installing that will not help. Move to `tensorflow[and-cuda]` {{tensorflow_for_gpu|in its newest release}}; code
          for TensorFlow 1 can use NVIDIA's build of 1.15 (`nvidia-tensorflow`, or its NGC image).
      - when: {tensorflow_vs_toolkit: other, reporter_says: '\brenam|\bsym(bolic )?.?link'}
        unless: [{tensorflow_command: known}, {tensorflow_wheels: known}]
        text: A renamed or linked file of another CUDA version does not stand in for that of {{tensorflow_cuda}}.
        fix: >-
          Install [CUDA {{tensorflow_cuda}}](https://developer.nvidia.com/cuda-toolkit-archive) with cuDNN {{tensorflow_cudnn}},
          and leave no such copy. It can sit beside the toolkit that you have.
      - when: {mentions: 'jetson|jetpack'}
        fix: Install NVIDIA's TensorFlow wheel for your JetPack release, which fixes the CUDA version.
      - when: {tensorflow_cuda: '11.0', likely_toolkit: '>=11.1,<12', missing_library: [libcusolver.so.10, cusolver64_10.dll]}
        text: TensorFlow 2.4 is the last release that asks for that file.
        fix: 'The next one uses the toolkit that you have, with cuDNN 8.1 or a later 8:'
        command: python -m pip install tensorflow==2.5.3
      - when: {hosted: [colab, kaggle], elsewhere: false, mentions: 'pip3? install [^\n]*(tensorflow|tf.nightly)'}
        unless: [{missing_library: known}, {tensorflow_command: known}]
        text: The session's own TensorFlow fits its CUDA, and one that pip puts over it may not.
        fix: Delete the session, start a new one with a GPU, and leave out that `pip install`.
      - when: {driver: '<525'}
        text: TensorFlow {{tensorflow_release}} needs the libraries of CUDA 12, and driver {{driver}} is too old for them.
        fix: 'Update the driver to 525 or newer, then:'
        command: '{{tensorflow_command}}'
      - text: TensorFlow {{tensorflow_release}} needs the libraries of CUDA 12, and pip installs them only on request.
        fix: 'This brings them (they need driver 525 or newer):'
        command: '{{tensorflow_command}}'
      - when: {os: windows, cuda_from_conda: true}
        text: The libraries that conda installed count only for the Python of that environment, while it is active.
        fix: >-
          Activate it and start `python`, since `python3` and `py` are other interpreters. `conda list cudatoolkit` must show
          {{tensorflow_cuda}}.
      - when: {os: windows, installer: conda}
        text: It finds no libraries of CUDA {{tensorflow_cuda}}.
        fix: 'Put them into the conda environment, which leaves any other toolkit alone:'
        command: conda install -c conda-forge {{tensorflow_conda}}
      - when: [{os: windows}, {mentions: '64_\d+\.dll'}]
        text: It finds no libraries of CUDA {{tensorflow_cuda}}.
        fix: >-
          Install [that toolkit](https://developer.nvidia.com/cuda-toolkit-archive) beside any other, copy the DLLs of
          cuDNN {{tensorflow_cudnn}} into its `bin` folder, check that this is on `PATH`, and open a new terminal.
      - when: [{os: windows}, {mentions: '64_\d+\.dll'}]
        fix: >-
          Install exactly the [versions for your release](https://www.tensorflow.org/install/source_windows#gpu), put
          their `bin` folders on `PATH`, and open a new terminal.
      - when: [{installer: conda}, {no_root: true, tensorflow_cuda: '<11.1'}, {cluster: true, tensorflow_cuda: '<11.1'}]
        unless: {shell: notebook}
        text: It finds no libraries of CUDA {{tensorflow_cuda}}.
        fix: 'Put them into a conda environment, which needs no root, and start the program from the same terminal:'
        command: |-
          conda install -c conda-forge {{tensorflow_conda}}
          export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH
      - unless: {shell: notebook}
        text: It finds no libraries of CUDA 11.
        fix: 'Get them with pip, and start the program from the same terminal:'
        command: |-
          {{tensorflow_wheels}}
          {{library_path_command}}
      - text: It finds no libraries of CUDA {{tensorflow_cuda}}.
        fix: >-
          Install [that toolkit](https://developer.nvidia.com/cuda-toolkit-archive) and cuDNN {{tensorflow_cudnn}} beside
          any other, and add `/usr/local/cuda-{{tensorflow_cuda}}/lib64` to `LD_LIBRARY_PATH` before Python starts.
      - when: {missing_cuda: '<11'}
        text: This TensorFlow is built for CUDA {{missing_cuda}}, and no other version stands in for it.
        fix: >-
          Install [that toolkit](https://developer.nvidia.com/cuda-toolkit-archive) beside any other and add its `lib64` to
          `LD_LIBRARY_PATH`, or take the [release for your CUDA](https://www.tensorflow.org/install/source#gpu).
      - when: [{tensorflow: '<2.14'}, {tensorflow_sessions: true}, {mentions: 'libcu\w+\.so\.([5-9]|10|11)\b|dso_loader'}]
        fix: >-
          Install exactly the [versions for your release](https://www.tensorflow.org/install/source#gpu) and add their
          folder to `LD_LIBRARY_PATH`. Another major version of a library is not picked up.

  # For libraries that a toolkit's installer does not put beside the others.
  install-library-outside-toolkit:
    when:
      - {missing_cudnn: known, framework: tensorflow}
      - {missing_library: known, mentions: '(lib)?cupti\w*\.(so|dll)\S* (not|cannot)|open CUDA library libcupti'}
      - {missing_library: libcublas.so.10, likely_toolkit: '10.1'}
      - {missing_library: [libcublasLt.so.10, libcublasLt.so.11, libcublasLt.so.12], framework: tensorflow}
    # No TensorFlow for Windows loads cuDNN 9.
    unless: [{tensorflow_vs_toolkit: other, cuda_opened: false}, {tensorflow_command: known}, {mentions: 'cudnn_\w+64_9\.dll'}]
    proven: [{tensorflow_vs_toolkit: same}, {missing_cudnn: known, cuda_opened: true}, {missing_cudnn: known, loader_listed_all: true}, {missing_cudnn: known, cudnn_installed: true}, {mentions: 'cupti\w*\.(so|dll)\S* (not|cannot)|open CUDA library libcupti'}]
    text: cuDNN {{missing_cudnn}} is not part of the CUDA toolkit, and another major version does not count.
    fix: >-
      Install its build for your CUDA, and add the folder that holds
      `{{missing_library}}` to `LD_LIBRARY_PATH`.
    variants:
      - when: {missing_cudnn: known, cudnn: known, tensorflow_cudnn_fits: false}
        text: You have cuDNN {{cudnn}}, and this TensorFlow loads only cuDNN {{missing_cudnn}}.
        fix: >-
          Get cuDNN {{tensorflow_cudnn}} for CUDA {{tensorflow_cuda}} from the
          [archive](https://developer.nvidia.com/rdp/cudnn-archive), and copy its libraries to those of the toolkit.
      - when: [{missing_cudnn: known, cuda_from_conda: true, os: linux}, {missing_cudnn: known, cudnn_installed: true, installer: conda, os: linux}]
        unless: {shell: notebook}
        text: If conda installed cuDNN, it is in the environment's `lib` folder, where pip's TensorFlow does not look.
        fix: 'Check that `conda list cudnn` shows version {{missing_cudnn}}, and run this before Python:'
        command: export LD_LIBRARY_PATH=$CONDA_PREFIX/lib:$LD_LIBRARY_PATH
      - when: [{missing_cudnn: known, tensorflow_cudnn_fits: true, os: linux}, {missing_cudnn: known, cudnn_installed: true, os: linux}]
        text: cuDNN is installed, but not as `{{missing_library}}` in a place where this process looks.
        fix: >-
          Run `find / -name '{{missing_library}}*'` where TensorFlow runs (in Docker, inside the container). Add the folder
          to `LD_LIBRARY_PATH` and run `sudo ldconfig` on it; if nothing is found, install cuDNN {{missing_cudnn}} there.
      - when: [{missing_cudnn: known, tensorflow_cudnn_fits: true, os: windows}, {missing_cudnn: known, cudnn_installed: true, os: windows}]
        text: cuDNN is installed, but `{{missing_library}}` is in no folder on this process's `PATH`.
        fix: >-
          Copy everything in its `bin` folder into that of the CUDA toolkit. In a new terminal,
          `where.exe {{missing_library}}` must then find it.
      - when: {missing_cudnn: known, mentions: '\.dll'}
        fix: Download its build for CUDA {{tensorflow_cuda}}, copy its DLLs into the toolkit's `bin` folder, and open a new terminal.
      - when: {missing_cudnn: known, mentions: '\.dll'}
        fix: Download its build for your CUDA, copy its DLLs into the toolkit's `bin` folder, and open a new terminal.
      - when: {missing_cudnn: '8', tensorflow_cuda: '>=11,<12'}
        fix: >-
          Install cuDNN {{tensorflow_cudnn}} or a later 8 for CUDA 11 from the [archive](https://developer.nvidia.com/rdp/cudnn-archive),
          and add the folder that holds `{{missing_library}}` to `LD_LIBRARY_PATH`.
      - when: {missing_cudnn: known}
        fix: Install its build for CUDA {{tensorflow_cuda}}, and add the folder that holds `{{missing_library}}` to `LD_LIBRARY_PATH`.
      - when: {missing_cudnn: known, likely_toolkit: known}
        unless: {tensorflow_cuda: known}
        fix: Install its build for CUDA {{likely_toolkit}}, and add the folder that holds `{{missing_library}}` to `LD_LIBRARY_PATH`.
      - when: {missing_library: libcublas.so.10}
        text: CUDA 10.1 installs cuBLAS outside its own folder.
        fix: >-
          Look for the file in `/usr/local/cuda-10.2/lib64` and `/usr/lib/x86_64-linux-gnu`, and add that folder to
          `LD_LIBRARY_PATH`.
      - when: {missing_library: [libcublasLt.so.10, libcublasLt.so.11, libcublasLt.so.12]}
        text: The installed cuDNN is the build for CUDA {{missing_cuda}}, whose cuBLAS it asks for.
        fix: Replace it with the build of cuDNN for CUDA {{tensorflow_cuda|in your version}}.
      - when: {mentions: 'cupti64_11\d\.dll'}
        unless: {missing_cudnn: known}
        text: CUDA 11 names this file after the year, as in `cupti64_2020.1.1.dll`, and only the profiler needs it.
        fix: Copy it from `extras\CUPTI\lib64` into the toolkit's `bin` folder as `{{missing_library}}`, or switch profiling off.
      - unless: {missing_cudnn: known}
        text: CUPTI serves only the profiler, and lies outside the toolkit's usual folder.
        fix: Add the toolkit's `extras/CUPTI/lib64` to the library path, or switch profiling off.

  # The loader's first releases name no file, or one without a version.
  tensorflow-lacks-only-cudnn:
    when: {framework: tensorflow, mentions: 'Unable to load cuDNN DSO'}
    unless: {mentions: 'Couldn.t open CUDA library (lib)?cu(blas|fft|rand)'}
    proven: {framework: tensorflow}
    text: Only cuDNN is not found, which is a download of its own and not part of the CUDA toolkit.
    fix: >-
      Copy the `libcudnn.so*` files of cuDNN {{tensorflow_cudnn|(the version that your release names)}} into the toolkit's `lib64`,
      put that folder on `LD_LIBRARY_PATH`, and run `sudo ldconfig`.
    variants:
      - when: {tensorflow_cudnn_fits: false}
        text: You have cuDNN {{cudnn}}, and this TensorFlow loads only cuDNN {{tensorflow_cudnn}}.
        fix: Get that one from the [archive](https://developer.nvidia.com/rdp/cudnn-archive), and copy its libraries to those of the toolkit.
      - when: {os: windows}
        fix: Copy the DLL of cuDNN {{tensorflow_cudnn|in the version for your release}} into the toolkit's `bin` folder, and open a new terminal.
      - when: {mentions: 'CUDA library libcudnn\.so\.? LD_LIBRARY_PATH:\s*(\n|I tens)'}
        text: Only cuDNN is not found, and the message shows that `LD_LIBRARY_PATH` is empty.
        fix: Put the folder that holds `libcudnn.so` on it before Python starts.

  tensorflow-needs-no-gpu:
    when: [{framework: tensorflow, no_gpu: true}, {framework: tensorflow, wants_cpu: true}]
    unless: {gpu: known}
    proven: true
    text: This is the GPU build of TensorFlow, which is of no use without a GPU.
    fix: 'Replace it with the build for the CPU, which needs no CUDA:'
    command: |-
      python -m pip uninstall -y tensorflow-gpu tensorflow
      python -m pip install tensorflow
    variants:
      - when: {mentions: 'dso_loader|dlerror|cudart_stub'}
        unless: [{mentions: 'ImportError'}, {aborted: true}]
        text: Without a GPU these lines are harmless, and TensorFlow runs on the CPU.
        fix: Install no CUDA. To be rid of them, use the package `tensorflow-cpu`, or run with {{env:TF_CPP_MIN_LOG_LEVEL=2}}.

  tensorflow-for-cpu:
    when:
      - {gpu_library: tensorflow, tensorflow: '<2.1'}
      - {gpu_library: tensorflow, tensorflow_sessions: true}
      - {gpu_library: tensorflow, mentions: 'is_buil[dt]_with_cuda\(\)\)?\W{1,12}false|tensorflow.cpu'}
    # Only a GPU build prints these.
    unless: [{mentions: 'dso_loader|cuInit|dlopen|stream_executor|XLA_GPU|--config.cuda'}, {tensorflow_image: true}, {gpu_seen: true}]
    likely: {gpu_library: tensorflow}
    text: The TensorFlow that gets imported may be the build for the CPU.
    fix: >-
      Before 2.1 the GPU build is `tensorflow-gpu`, and plain `tensorflow` overwrites it. Uninstall both, and install only
      `tensorflow-gpu`; `tf.test.is_built_with_cuda()` must then be true.
    variants:
      - when: {tensorflow: '>=2.1'}
        fix: Uninstall `tensorflow-cpu` and any TensorFlow from conda, and install pip's; `tf.test.is_built_with_cuda()` must then be true.

  tensorflow-op-for-other-cuda:
    when: {framework: tensorflow, custom_op: true, traceback_shows: 'load_op_library', missing_cuda: known}
    proven: {custom_op: true}
    text: It is the custom op that asks for CUDA {{missing_cuda}}, not TensorFlow.
    fix: Delete its compiled files, and build it again with the `nvcc` of the CUDA that your TensorFlow uses.

  tensorflow-before-turing:
    when: {framework: tensorflow, tensorflow_cuda: '<10', capability: '7.5'}
    unless: {likely_toolkit: '>=10', from_source: true}
    likely: {framework: tensorflow}
    text: This TensorFlow runs on CUDA {{tensorflow_cuda}}, which is from before the {{gpu|GPU}}, and some of its kernels fail there.
    fix: Move to TensorFlow 1.13 to 1.15, with CUDA 10.0 and the cuDNN for it.

  tensorflow-recurrent-kernel:
    when: {framework: tensorflow, recurrent_kernel: true}
    likely: {framework: tensorflow}
    text: cuDNN's LSTM and GRU kernels fail on some sequences of shapes, which is no mistake in your model.
    fix: >-
      Give every batch the same size and length (`drop_remainder=True`, and padding to a fixed length). Failing that, the
      slower `RNN(LSTMCell(units))` avoids cuDNN.
    variants:
      - when: [{os: windows, tensorflow_cudnn: '<8'}, {os: windows, tensorflow_packager: conda, cudnn: '<8'}]
        text: cuDNN 7's LSTM and GRU kernels are known to crash at random under Windows drivers after the 431 series.
        fix: >-
          Others got past it with driver 431.86, or with a fixed `batch_size` on the `Input` layer and `drop_remainder=True`.
          The slower `RNN(LSTMCell(units))` avoids cuDNN altogether.

  tensorflow-custom-op:
    when: {framework: tensorflow, custom_op: true}
    likely: {custom_op: true}
    text: The custom op is the first suspect.
    fix: >-
      Its kernel must get only device pointers, and be launched on the stream of `context->eigen_device<GPUDevice>()`. Build
      it with this GPU's `-arch`; `compute-sanitizer` (formerly `cuda-memcheck`) names the bad access.

  tensorflow-leaves-gpu-out:
    when: {mentions: 'while setting up XLA_GPU_JIT device number'}
    proven: {mentions: 'Invalid device ordinal value'}
    text: XLA counts every GPU, also one that TensorFlow leaves out, such as a small card for the display.
    fix: >-
      Show it only the GPU that should compute. Run with {{env:CUDA_DEVICE_ORDER=PCI_BUS_ID}}, and with `CUDA_VISIBLE_DEVICES` set to
      that GPU's number in `nvidia-smi -L`. Inside the program it is then number 0.
