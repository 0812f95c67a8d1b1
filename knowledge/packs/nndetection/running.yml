# The planner catches every exception, prints it behind one prefix and tries a smaller patch. Only running out of
# memory is expected there.
- id: nndet-planner-illegal-access
  category: fault.illegal-access
  title: A kernel failed while the planner was trying patch sizes
  warnings: true
  match:
    - pattern: 'do not worry\): CUDA error: an illegal memory access'
      line: 'INFO Caught error (If out of memory error do not worry): CUDA error: an illegal memory access was encountered'
      seen_in: 'MIC-DKFZ/nnDetection:nndet/planning/estimator.py'
  summary: Despite the "do not worry", the process cannot use the GPU after this error, so later ones only follow from it.
  causes:
    - id: trial-patch-too-large
      text: A trial patch that was too large failed in a way that the planner cannot recover from.
      fix: >-
        Update nnDetection and run `nndet_prep` again on an otherwise empty GPU with 11 GB or more. The data set cannot be
        preprocessed in parts.
    - id: build-misfits-gpu
      text: The extension or torch does not fit this GPU.
      fix: Use the versions from the README, delete `build/` and install again.
  asks: [environment]
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/231, https://github.com/MIC-DKFZ/nnDetection/issues/3]
  examples:
    ignore: ['RuntimeError: CUDA error: an illegal memory access was encountered']

- id: nndet-planner-cudnn
  category: cudnn.failure
  title: cuDNN fails while the planner is trying patch sizes
  warnings: true
  match:
    - pattern: 'do not worry\): cuDNN error'
      line: 'INFO Caught error (If out of memory error do not worry): cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
      seen_in: MIC-DKFZ/nnDetection#231
    - pattern: 'do not worry\): Unable to find a valid cuDNN algorithm'
      line: 'INFO Caught error (If out of memory error do not worry): Unable to find a valid cuDNN algorithm to run convolution'
      seen_in: 'MIC-DKFZ/nnDetection:nndet/planning/estimator.py'
  summary: >-
    The planner takes every error for "does not fit". If each try fails, the patch shrinks to a few voxels and the run
    ends in an unrelated size error.
  causes:
    - id: torch-misfits-gpu
      use: install-fitting-torch
      text: This torch and its cuDNN may not work on the GPU.
    - id: too-little-free-memory
      text: The GPU has too little free memory for cuDNN to start.
      fix: Plan on an otherwise empty GPU with 11 GB or more.
  asks: [environment]
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/258]
  examples:
    ignore: ['RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED']

- id: nndet-planner-hid-error
  category: other
  title: The planner caught an error that is not about memory
  fallback: true
  warnings: true
  match:
    - pattern: 'Caught error \(If out of memory error do not worry\): \S+'
      line: "INFO Caught error (If out of memory error do not worry): 'NoneType' object is not callable"
      seen_in: MIC-DKFZ/nnDetection:nndet/planning/estimator.py
    - pattern: 'local variable .block_tensor. referenced before assignment'
      line: "UnboundLocalError: local variable 'block_tensor' referenced before assignment"
      seen_in: MIC-DKFZ/nnDetection#109
  ignore:
    - pattern: 'do not worry\): (CUDA (error: )?)?out of memory'
      line: 'INFO Caught error (If out of memory error do not worry): CUDA out of memory. Tried to allocate 2.00 GiB'
  echo_of: [assert.*, fault.*, cudnn.*, cublas.*, install.*, build.*, usage.*, hardware.*]
  causes:
    - id: old-version-hides-error
      text: An old version hides the first CUDA error behind one about `block_tensor`.
      fix: Update nnDetection, run `nndet_prep` again and read the first error.
      when: {mentions: 'block_tensor'}
    - id: error-taken-for-memory
      text: It takes every exception for "does not fit" and shrinks the patch.
      fix: Fix the first error printed after "do not worry", then plan again.
  asks: [environment]
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/109, https://github.com/MIC-DKFZ/nnDetection/issues/258]

- id: nndet-workers-died
  category: other
  title: A data augmentation worker died
  fallback: true
  match:
    - pattern: 'MultiThreadedAugmenter\.abort_event was set'
      line: 'RuntimeError: MultiThreadedAugmenter.abort_event was set, something went wrong.'
      seen_in: MIC-DKFZ/nnDetection#72
    - pattern: 'One or more background workers are no longer alive'
      line: 'RuntimeError: One or more background workers are no longer alive. Exiting.'
      seen_in: 'batchgenerators 0.25.5: batchgenerators/dataloading/multi_threaded_augmenter.py'
  echo_of: [assert.*, fault.*, memory.*, cudnn.*, cublas.*, install.*, usage.*, hardware.*]
  summary: This message only passes on the worker's failure.
  causes:
    - id: worker-raised-error
      text: The worker raised an error of its own.
      fix: Look further up in the log, or add `-o augment_cfg.multiprocessing=False` to `nndet_train` to see it directly.
    - id: worker-out-of-memory
      text: RAM or shared memory ran out.
      fix: Lower `det_num_threads`, and give a container `--shm-size=24gb`.
  sources: [https://github.com/MIC-DKFZ/nnDetection/issues/72, 'https://github.com/MIC-DKFZ/nnDetection#faq--common-issues']
  examples:
    ignore: ['Using MultiThreadedAugmenter with 12 workers']

- id: nndet-training-stalls
  category: other
  title: Training is stuck or waiting for data
  hints:
    - pattern: 'training (is |gets |got |seems )?(stuck|hangs|freezes)'
      line: 'I get no error, but training is stuck and the GPU is idle'
    - pattern: 'training (is |gets |got |seems )?(does not|doesn.t|never) starts?'
      line: 'I get no error, but training never starts and the GPU is idle'
    - pattern: 'training (is |gets |got |seems )?(very|too|extremely) slow'
      line: 'I get no error, but training is very slow on my GPU'
    - pattern: 'low GPU (load|usage|utili[sz]ation)'
      line: 'I get no error, but I have a problem with low GPU usage'
  summary: One to two hours per epoch is normal on an RTX 2080 Ti.
  causes:
    - id: too-many-omp-threads
      text: '`OMP_NUM_THREADS` is not 1; the check at start-up only sees that it is set.'
      fix: Run with {{env:OMP_NUM_THREADS=1}}. To test the workers, add `-o augment_cfg.multiprocessing=False`.
    - id: data-loading-too-slow
      text: The CPU or the disk cannot keep up.
      fix: If the CPU is busy, raise `det_num_threads`, at most to the number of CPUs. If it is idle too, use a faster disk.
  asks: [environment]
  sources: ['https://github.com/MIC-DKFZ/nnDetection#faq--common-issues']
  examples:
    ignore: ['Training starts fine on my GPU']

- id: nndet-variable-not-set
  category: other
  title: An environment variable that nnDetection needs is not set
  match:
    - pattern: '(det_data|det_models|OMP_NUM_THREADS)\W? environment variable not set'
      line: "RuntimeError: 'det_data' environment variable not set."
      seen_in: MIC-DKFZ/nnDetection:nndet/utils/check.py
  causes:
    - id: variable-not-exported
      text: It is missing in the shell, job or container that runs the command.
      fix: Set `det_data` and `det_models` to your data and model folders, and `OMP_NUM_THREADS` to 1.
  sources: ['https://github.com/MIC-DKFZ/nnDetection#faq--common-issues']
  examples:
    ignore: ['export det_data=/data']

- id: nndet-data-check-failed
  category: other
  title: The data set does not follow nnDetection's format
  match:
    - pattern: 'Found wrong order of (label classes|modalities)'
      line:
        - 'ValueError: Found wrong order of label classes in dataset info.'
        - 'ValueError: Found wrong order of modalities in dataset info.'
      seen_in: MIC-DKFZ/nnDetection:nndet/utils/check.py
    - pattern: 'Instance IDs need to start at 1'
      line: 'ValueError: Instance IDs need to start at 1, found 0 in case_000.json'
      seen_in: MIC-DKFZ/nnDetection:nndet/utils/check.py
    - pattern: 'not defined in dataset\.yml'
      line: 'ValueError: Instance class 3 not defined in dataset.yml'
      seen_in: MIC-DKFZ/nnDetection:nndet/utils/check.py
    - pattern: 'Avoid .\.. in paths'
      line: "ValueError: Avoid '.' in paths since this confuses nnDetection in its current version"
      seen_in: MIC-DKFZ/nnDetection:nndet/utils/check.py
  causes:
    - id: dot-in-folder-name
      text: A folder name contains a dot.
      fix: Rename it.
      when: {mentions: 'Avoid .\.. in paths'}
    - id: numbering-is-off
      text: The numbering is off.
      fix: >-
        Count classes and modalities from 0 and instances from 1, without gaps, and list every class in the data set
        file. Then check with `nndet_prep --full_check`.
      unless: {mentions: 'Avoid .\.. in paths'}
  sources: [https://github.com/MIC-DKFZ/nnDetection]
  examples:
    ignore: ['Found patch size which is bigger than data']
