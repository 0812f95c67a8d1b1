# TensorFlow code of some age, and its calls for GPUs.
- id: tensorflow-gpus-set-up-late
  category: other
  title: TensorFlow's GPUs are configured too late, or not all alike
  match:
    - pattern: '(Physical|Visible|Virtual) devices cannot be modified after being initialized'
      line: 'RuntimeError: Physical devices cannot be modified after being initialized'
      seen_in: 'tensorflow-cpu 2.15.1: tensorflow/python/eager/context.py'
    - pattern: 'Memory growth cannot differ between GPU devices'
      line: 'ValueError: Memory growth cannot differ between GPU devices'
      seen_in: 'tensorflow-cpu 2.15.1: tensorflow/python/eager/context.py'
  fallback: true
  causes:
    - id: configure-first
      text: An earlier import or notebook cell has already started them.
      fix: Move the `tf.config` calls right below `import tensorflow`, ahead of the other imports, and restart Python.
      variants:
        - when: {mentions: 'Memory growth cannot differ'}
          text: The code turns on memory growth for only one of several GPUs.
          fix: Call `set_memory_growth` for each of them, or show only one with {{env:CUDA_VISIBLE_DEVICES=0}}.
  sources: [https://github.com/tensorflow/tensorflow]
  examples:
    ignore: ['RuntimeError: Intra op parallelism cannot be modified after initialization.']

- id: keras-gpu-api-removed
  category: build.removed-api
  title: The code was written for an older Keras
  match:
    - pattern: 'cannot import name .(?P<removed>multi_gpu_model)'
      line: "ImportError: cannot import name 'multi_gpu_model' from 'keras.utils'"
      seen_in: 'a notebook run under Keras 3'
    - pattern: 'cannot import name .(?P<removed>CuDNN(LSTM|GRU))'
      line: "ImportError: cannot import name 'CuDNNLSTM' from 'keras.layers'"
      seen_in: Kaggle/docker-python#841
  summary: Keras no longer has `{{removed}}`.
  causes:
    - id: use-the-successor
      text: The plain layers use cuDNN by themselves.
      fix: Use `LSTM` or `GRU` in its place, with their default activations.
      variants:
        - when: {removed: multi_gpu_model}
          text: One GPU does not need it.
          fix: Delete the import and the call. For several GPUs, build the model inside `tf.distribute.MirroredStrategy().scope()`.
  sources: [https://github.com/keras-team/keras/issues/13579]
  examples:
    ignore: ['from keras.utils import multi_gpu_model']
