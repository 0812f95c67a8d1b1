- id: numpy-2-under-older-package
  category: install.abi-mismatch
  title: NumPy 2 is too new for the installed framework
  priority: 1
  match:
    - pattern: 'RuntimeError: Numpy is not available'
      line: 'RuntimeError: Numpy is not available'
      context: 'torch==2.2.2'
      seen_in: 'torch 2.2.2 with NumPy 2.4.6'
    - pattern: 'Could not infer dtype of numpy\.(float|int|uint)\d+'
      line: 'RuntimeError: Could not infer dtype of numpy.float32'
      context: 'torch==2.2.2'
      unconfirmed: true
    - pattern: 'Unable to convert function return value to a Python type'
      line: 'TypeError: Unable to convert function return value to a Python type! The signature was'
      context: "File \"site-packages/tensorflow/__init__.py\", line 37\nAttributeError: _ARRAY_API not found"
      seen_in: 'tensorflow 2.10.1 with NumPy 2.2.6'
    - pattern: 'ImportError: numpy\.core\.\w+ failed to import'
      line: 'ImportError: numpy.core._multiarray_umath failed to import'
      context: "File \"site-packages/tensorflow/__init__.py\", line 37\nAttributeError: _ARRAY_API not found"
      seen_in: 'tensorflow 2.10.1 with NumPy 2.2.6'
  when:
    - {torch: '<2.3', mentions: 'Numpy is not available|Could not infer dtype'}
    - mentions: 'Failed to initialize NumPy: _ARRAY_API not found'
    - {packages: {numpy: '>=2'}, mentions: 'Numpy is not available'}
    - {failing_package: [tensorflow, onnxruntime, cupy], mentions: '_ARRAY_API not found|compiled using NumPy 1\.x'}
  unless: [{packages: {numpy: '<2'}}, {python: '<3.9'}]
  causes:
    - id: numpy-1
      text: It was compiled against NumPy 1, and its metadata does not stop pip from installing NumPy 2.
      fix: 'Go back to NumPy 1:'
      command: python -m pip install numpy==1.26.4
      variants:
        - when: {shell: notebook}
          fix: 'Go back to NumPy 1, then restart the kernel:'
          command: python -m pip install numpy==1.26.4
    - id: newer-framework
      text: If another package needs NumPy 2, the framework has to be newer.
      fix: Torch works with it from 2.3 (on Windows from 2.4.1), TensorFlow from 2.18 and ONNX Runtime from 1.19.
  sources: [https://numpy.org/doc/stable/user/troubleshooting-importerror.html]
  examples:
    ignore:
      - "File \"site-packages/pandas/_libs/__init__.py\", line 18\nAttributeError: _ARRAY_API not found\nImportError: numpy.core.multiarray failed to import"

- id: bitsandbytes-behind-triton
  category: install.abi-mismatch
  title: This bitsandbytes is too old for the Triton that came with torch
  priority: 1
  match:
    - pattern: 'No module named .triton\.ops'
      line: "ModuleNotFoundError: No module named 'triton.ops'"
      context: 'File "site-packages/bitsandbytes/triton/int8_matmul_mixed_dequantize.py", line 12, in <module>'
      seen_in: 'bitsandbytes 0.44.1 with Triton 3.9.0'
  when: {mentions: 'bitsandbytes[\\/]+triton'}
  explains: [bitsandbytes-setup, extension-without-cuda]
  causes:
    - id: upgrade-bitsandbytes
      use: newer-bitsandbytes
      text: It imports `triton.ops`, which newer Triton releases do not have.
      fix: "Upgrade it, even past the project's pin; this leaves torch alone:"
  sources: [https://pypi.org/project/bitsandbytes/]
  examples:
    ignore: ["File \"model.py\", line 2, in <module>\nModuleNotFoundError: No module named 'triton.ops'"]

- id: jax-plugin-differs
  category: install.abi-mismatch
  title: JAX's CUDA plugin is from another release than JAX
  priority: 2
  match:
    - pattern: 'JAX plugin jax_cuda\d+_plugin version \S+ is installed, but it is not compatible with the installed jaxlib'
      line: 'RuntimeWarning: JAX plugin jax_cuda12_plugin version 0.6.2 is installed, but it is not compatible with the installed jaxlib version 0.10.2, so it will not be used.'
      seen_in: 'jaxlib 0.10.2: jaxlib/plugin_support.py'
  warnings: true
  explains: [install.no-device, install.missing-library, install.cpu-build]
  echo_of: [memory.gpu, assert.*]
  causes:
    - use: install-cuda-for-jax
      text: JAX was upgraded without its plugin, and so does not use the GPU.
  sources: [https://pypi.org/project/jax/]
  examples:
    ignore: ['jax-cuda12-plugin 0.10.2 is installed and works.']
