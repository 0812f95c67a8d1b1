# NVIDIA's video encoder and decoder, mostly under FFmpeg.
- id: driver-behind-nvenc
  category: install.driver-too-old
  title: The NVIDIA driver is too old for this FFmpeg's encoder
  priority: 1
  match:
    - pattern: 'Driver does not support the required nvenc API version'
      line: 'ERROR:libav.h264_nvenc:Driver does not support the required nvenc API version. Required: 13.0 Found: 12.2'
      seen_in: ladaapp/lada#130
    - pattern: 'The minimum required Nvidia driver for nvenc is'
      line: '[h264_nvenc @ 000001aedcf7e740] The minimum required Nvidia driver for nvenc is (unknown) or newer'
      seen_in: HandBrake/HandBrake#5641
  summary:
    - when: {mentions: 'Required: 13\.0'}
      text: This FFmpeg needs driver 570 or newer.
    - when: {mentions: 'nvenc is \(unknown\)'}
      unless: {mentions: 'Required: \d'}
      text: FFmpeg builds from 2025 on often need driver 570 or newer, and the installers of CUDA 12.6 and earlier bring an older one.
  causes:
    - install-newer-driver
    - id: older-ffmpeg
      text: If the driver has to stay, FFmpeg must be built for an older one.
      fix: Use an earlier FFmpeg (or `av` package), or encode on the CPU with `libx264`.
  sources: [https://github.com/AlphaAtlas/VapourSynthColab/issues/4, https://github.com/GyanD/codexffmpeg/issues/181]
  examples:
    ignore: ['Loaded Nvenc version 12.2']

- id: video-library-missing
  category: install.missing-library
  title: The driver's video library cannot be loaded
  priority: 2
  match:
    - pattern: 'Cannot load (libnvidia-encode\.so|libnvcuvid\.so|nvEncodeAPI64\.dll|nvcuvid\.dll)'
      line: '[hevc_nvenc @ 0x55ca461fa380] Cannot load libnvidia-encode.so.1'
      seen_in: styler00dollar/VSGAN-tensorrt-docker#42
  causes:
    - id: container-lacks-video
      unless: {os: windows, container: false}
      text: A container gets the video libraries only if it asks for them.
      fix: Start it with `NVIDIA_DRIVER_CAPABILITIES=compute,utility,video`; setting that inside is too late.
      changes: NVIDIA_DRIVER_CAPABILITIES
    - id: driver-lacks-video
      text: The driver was installed without them.
      fix: Install the full driver; on Ubuntu, add the `libnvidia-encode` and `libnvidia-decode` packages of its version.
  sources: [https://github.com/styler00dollar/VSGAN-tensorrt-docker/issues/42]
  examples:
    ignore: ['Cannot load libamfrt64.so.1']
