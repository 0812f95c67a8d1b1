- id: colmap-without-cuda
  category: install.cpu-build
  title: This COLMAP cannot use the GPU
  match:
    - pattern: 'Dense stereo reconstruction requires CUDA'
      line: 'ERROR: Dense stereo reconstruction requires CUDA, which is not available on your system.'
      seen_in: 'colmap/colmap: src/colmap/exe/mvs.cc'
    - pattern: 'Check failed: context_\.create\(\)'
      line: 'F0308 15:19:33.656744  5253 opengl_utils.cc:56] Check failed: context_.create()'
      seen_in: colmap/colmap#1453
    - pattern: 'Sift ?GPU (is )?not fully supported'
      line: 'ERROR: SiftGPU not fully supported.'
      seen_in: colmap/colmap#1485
    - pattern: 'Cannot use (Sift GPU|GPU feature \w+) without CUDA or OpenGL'
      line: 'ERROR: Cannot use Sift GPU without CUDA or OpenGL support; set SiftExtraction.use_gpu or SiftMatching.use_gpu to false.'
      seen_in: colmap/colmap#2167
  causes:
    - id: extract-on-cpu
      unless: {mentions: 'Dense stereo reconstruction requires'}
      text: Without CUDA it falls back on OpenGL, which servers, containers and WSL mostly lack.
      fix: >-
        Pass `--SiftExtraction.use_gpu 0` to the extractor and `--SiftMatching.use_gpu 0` to the matcher, which is slower. From COLMAP
        3.13 they are `--FeatureExtraction.use_gpu` and `--FeatureMatching.use_gpu`.
    - id: distribution-colmap
      unless: {os: macos}
      text: Distributions build COLMAP without CUDA, whatever is installed on the machine.
      fix: 'Remove that one, and compile it with the CUDA toolkit or take the CUDA build from conda-forge:'
      command: conda install -c conda-forge "colmap=*=*cuda*"
      variants:
        - when: {os: windows}
          text: COLMAP's releases come with and without CUDA.
          fix: Download the one with CUDA, and put it first on `PATH`.
    - use: install-no-nvidia-gpu
      when: {os: macos}
  sources: [https://github.com/colmap/colmap/issues/1485, https://github.com/colmap/colmap/blob/main/doc/faq.rst]
  examples:
    ignore: ['Check failed: context_.IsValid()']

- id: colmap-matching-out-of-memory
  category: memory.gpu
  title: COLMAP's feature matching does not fit on the GPU
  priority: 2
  match:
    - pattern: 'Not enough GPU memory to match \d+ features'
      line: 'Not enough GPU memory to match 32768 features. Reduce the maximum number of matches.'
      seen_in: 'colmap/colmap: src/colmap/feature/sift.cc'
    - pattern: 'Feature matching failed\. This (is )?probably caused by insufficient GPU'
      line: 'ERROR: Feature matching failed. This probably caused by insufficient GPU memory.'
      seen_in: 'colmap/colmap: doc/faq.rst'
    - pattern: 'MultiplyDescriptor: an illegal memory access'
      line: 'MultiplyDescriptor: an illegal memory access was encountered'
      seen_in: 'colmap/colmap: doc/faq.rst'
  explains: [fault.illegal-access]
  causes:
    - id: fewer-matches
      text: The memory grows with the square of the number of matches; 10,000 take about 400 MB.
      fix: Pass `--SiftMatching.max_num_matches 10000` to the matcher (from COLMAP 3.13, `--FeatureMatching.max_num_matches`).
      changes: max_num_matches
  sources: [https://github.com/colmap/colmap/blob/main/doc/faq.rst]
  examples:
    ignore: ['Matching block [1/4, 1/4] in 12.3s']
