- id: linker-misses-indirect-library
  category: build.toolkit-missing
  title: The linker does not find a CUDA library that another library needs
  warnings: true
  match:
    - pattern: 'warning: (?P<library>lib(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse)\w*\.so[.\d]*), needed by \S+( \S+)? not found'
      line: '/usr/bin/ld: warning: libcublas.so.9.0, needed by libframework.so, not found (try using -rpath or -rpath-link)'
      context: 'The build fails with an undefined reference.'
      seen_in: tensorflow/tensorflow#19280
  when: {mentions: 'undefined reference|ld returned 1|Linking of'}
  summary: '`-L` and `LIBRARY_PATH` do not count for such a library.'
  causes:
    - id: folder-unknown-to-linker
      text: The linker does not know the folder of `{{library}}`.
      options:
        - {fix: 'add `-Wl,-rpath-link,DIR` with that folder to the linker''s flags', unless: {mentions: bazel}}
        - {fix: 'pass `--linkopt=-Wl,-rpath,DIR --host_linkopt=-Wl,-rpath,DIR` with that folder', when: {mentions: bazel}, changes: host_linkopt}
        - fix: list that folder in `/etc/ld.so.conf.d/cuda.conf` and run `sudo ldconfig`
          unless: [{no_root: true}, {cluster: true}]
      variants:
        - when: {mentions: bazel}
          text: Bazel links its own tools without your `LD_LIBRARY_PATH`, so the linker does not know the folder of `{{library}}`.
    - id: built-for-other-cuda
      text: If no file has exactly that name, the library that needs it was built for another CUDA.
      fix: Build it again from clean with the toolkit that you have.
  sources: [https://github.com/tensorflow/tensorflow/issues/19280]
  examples:
    ignore: ["/usr/bin/ld: warning: libpng.so.16, needed by libcv.so, not found\ncollect2: error: ld returned 1 exit status"]

- id: toolkit-lacks-libdevice
  category: build.toolkit-missing
  title: The build does not find the toolkit's libdevice
  match:
    - pattern: 'Cannot find libdevice\.10\.bc under'
      line: 'Cuda Configuration Error: Cannot find libdevice.10.bc under /usr/local/cuda-8.0'
      seen_in: tensorflow/tensorflow#20614
  causes:
    - id: toolkit-before-9
      when: [{likely_toolkit: '<9'}]
      proven: {likely_toolkit: '<9'}
      text: That file came with CUDA 9, and you build with {{likely_toolkit}}.
      fix: Install CUDA 9.0 or later and run `./configure` again, or build a release that was made for your toolkit.
    - id: toolkit-split-up
      text: The folder is not a whole toolkit; a distribution's packages spread it over `/usr`.
      fix: Install NVIDIA's own toolkit, and give `./configure` the folder that holds `nvvm/libdevice`.
  sources: [https://github.com/tensorflow/tensorflow/issues/20614]
  examples:
    ignore: ['Found libdevice.10.bc under /usr/local/cuda']
