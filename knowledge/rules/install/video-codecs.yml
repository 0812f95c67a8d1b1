# NVIDIA's video encoder and decoder, where the driver is not at fault.
- id: video-tool-without-nvidia
  category: install.cpu-build
  title: The video tool was built without NVIDIA's codecs
  match:
    - pattern: 'Unknown (en|de)coder .\w+_(nvenc|cuvid)'
      line: "Unknown encoder 'h264_nvenc'"
      seen_in: nerdyrodent/VQGAN-CLIP#137
    - pattern: 'CUDA not enabled\. Requested context GPU'
      line: 'decord._ffi.base.DECORDError: CUDA not enabled. Requested context GPU(0).'
      seen_in: 'decord 0.6.0: libdecord.so'
  causes:
    - id: code-video-on-cpu
      text: The first `ffmpeg` on `PATH` lacks them; in a conda environment that is often conda's own.
      fix: Use one whose `ffmpeg -encoders` lists `h264_nvenc`, or change the codec in the command to `libx264`.
      variants:
        - when: {mentions: 'Requested context GPU'}
          text: decord's wheels decode only on the CPU.
          fix: Pass `ctx=decord.cpu(0)`, or build decord from source with `-DUSE_CUDA=ON`.
  sources: [https://github.com/markus-perl/ffmpeg-build-script/issues/196]
  examples:
    ignore: ["Unknown encoder 'libx264'"]

- id: nvenc-refuses-session
  category: other
  title: The GPU's video encoder refused the job
  match:
    - pattern: 'OpenEncodeSessionEx failed: (?P<refusal>incompatible|out of|unsupported)'
      line:
        - '[h264_nvenc @ 000001b6accb0500] OpenEncodeSessionEx failed: incompatible client key (21): (no details)'
        - '[h264_nvenc @ 00000198ad95a9c0] OpenEncodeSessionEx failed: unsupported device (2)'
      seen_in: keylase/nvidia-patch#987, HandBrake/HandBrake#1998
    - pattern: '_nvenc @ \w+\] No (NVENC )?capable devices found'
      line: '[av1_nvenc @ 0000021627f791c0] No capable devices found'
      seen_in: TNTwise/REAL-Video-Enhancer#250
  priority: 1
  echo_of: [driver-behind-nvenc, video-library-missing]
  causes:
    - id: too-many-sessions
      when: {mentions: 'OpenEncodeSessionEx failed: (incompatible|out of)'}
      proven: {mentions: 'incompatible client key'}
      text: A GeForce driver allows only a few encodes at a time.
      fix: Run fewer at once, and close other programs that record or stream. Encode the rest with `libx264`.
    - id: gpu-lacks-encoder
      text: The GPU may lack it. The A100 and H100 have no encoder, and AV1 needs an RTX 40 or newer.
      fix: Encode with `libx264`, or with `h264_nvenc` in `yuv420p` on a card that has an encoder.
  sources: [https://github.com/rigaya/NVEnc/issues/439, https://github.com/insight-platform/Savant/issues/216]
  examples:
    ignore: ['[h264_qsv @ 0x55d1c8] No capable devices found']
