- id: variable-set-the-linux-way
  category: other
  title: Windows takes the variable in front of the command for a program
  priority: 1
  match:
    - pattern: '\b(?-i:CUDA_[A-Z_]+|\w+_CUDA\w*|CMAKE_ARGS|FORCE_CMAKE)\W{1,3}(is not recognized as an internal|不是内部或外部命令)'
      line:
        - "'CUDA_VISIBLE_DEVICES' is not recognized as an internal or external command, operable program or batch file."
        - "'CUDA_VISIBLE_DEVICES' 不是内部或外部命令，也不是可运行的程序"
      seen_in: mit-han-lab/streaming-llm#11, modelscope/ms-swift#256
    - pattern: '\b(?-i:CUDA_[A-Z_]+|\w+_CUDA\w*|CMAKE_ARGS|FORCE_CMAKE)=[^\n]*(is not recognized as (the|a) name of a cmdlet|项识别为 cmdlet)'
      line:
        - "The term 'CUDA_VISIBLE_DEVICES=0' is not recognized as the name of a cmdlet, function, script file, or operable program."
        - 'CUDA_VISIBLE_DEVICES=0 : 无法将“CUDA_VISIBLE_DEVICES=0”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。'
      seen_in: NWPUZhoufei/LDP-Net#3
  when: {gpu_named: true}
  # Another attempt got as far as the build.
  unless: {mentions: 'Failed building wheel|CMake Error'}
  explains: [gpu-goes-unused]
  causes:
    - id: set-variable-first
      text: '`NAME=value command` works only in the shells of Linux and macOS.'
      fix: Run `set "NAME=value"` on a line of its own, then the rest of the command in the same window.
      variants:
        - when: {mentions: 'cmdlet'}
          fix: Run `$env:NAME = "value"` on a line of its own, then the rest of the command in the same window.
    - id: earlier-build-is-kept
      when: {mentions: '(CMAKE_ARGS|FORCE_C\w+|CUDA_ARCH_LIST)=[^\n]*pip3? install'}
      text: pip keeps a build that was made without the variable, and has it in its cache.
      fix: Add `--force-reinstall --no-cache-dir --no-deps` if it was installed before. Compiling needs the CUDA toolkit and Visual Studio's C++ tools.
  sources: [https://github.com/mit-han-lab/streaming-llm/issues/11, https://github.com/MIC-DKFZ/nnUNet/issues/1393]
  examples:
    match: ["I want to build it for my GPU.\n'CMAKE_ARGS' is not recognized as an internal or external command,"]
    ignore:
      - "'CMAKE_ARGS' is not recognized as an internal or external command,"
      - "I set CUDA_HOME for my GPU.\n'nvcc' is not recognized as an internal or external command,"
      - "'FORCE_CUDA' is not recognized as an internal or external command,\nWith set, I get:\nERROR: Failed building wheel for ops"
