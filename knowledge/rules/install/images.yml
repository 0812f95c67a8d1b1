# What happens to a project's Dockerfile and `docker run` line as they age, and to its pods.
- id: cuda-image-withdrawn
  category: other
  title: The CUDA base image is no longer published
  match:
    - pattern: 'manifest for \S*nvidia/cuda:\S+ not found'
      line:
        - 'Error response from daemon: manifest for nvidia/cuda:10.2-devel-ubuntu18.04 not found: manifest unknown: manifest unknown'
        - 'Error response from daemon: manifest for nvidia/cuda:latest not found: manifest unknown: manifest unknown'
      seen_in: NVlabs/instant-ngp#1406, NVIDIA/nvidia-docker#1454
    - pattern: 'docker\.io/nvidia/cuda:\S+: not found'
      line: 'ERROR: failed to solve: nvidia/cuda:11.1-devel-ubuntu18.04: docker.io/nvidia/cuda:11.1-devel-ubuntu18.04: not found'
      seen_in: open-mmlab/OpenPCDet#1410
    - pattern: 'in docker\.io/nvidia/cuda: manifest unknown'
      line: 'Error: reading manifest 10.2-cudnn7-devel-ubuntu18.04 in docker.io/nvidia/cuda: manifest unknown'
      seen_in: NVIDIA/nvidia-docker#1768
  summary: NVIDIA deletes old `nvidia/cuda` tags, and has neither `latest` nor tags without a patch version.
  causes:
    - id: tag-is-gone
      text: The tag that is asked for does not exist.
      fix: >-
        Replace it with the nearest one that Docker Hub lists for `nvidia/cuda`, written in full, such as
        `11.8.0-cudnn8-devel-ubuntu22.04`. Keep the major CUDA version, and `devel` if the build compiles anything.
      variants:
        - when: {mentions: 'nvidia/cuda:(8|9|10)\.\d'}
          text: The images for CUDA 10 and older are all gone.
          fix: >-
            Start from the framework's own image of that time (a `pytorch/pytorch` or `tensorflow/tensorflow` tag for the
            pinned release), or move to `nvidia/cuda:11.8.0-cudnn8-devel-ubuntu20.04` and a framework built for CUDA 11.
  sources:
    - https://github.com/microsoft/Bringing-Old-Photos-Back-to-Life/issues/264
    - https://github.com/NVIDIA/nvidia-docker/issues/1735
    - https://github.com/NVIDIA/nvidia-docker/issues/1768
  examples:
    ignore: ["Unable to find image 'nvidia/cuda:12.4.1-base-ubuntu22.04' locally"]

- id: nvidia-apt-key-rotated
  category: other
  title: apt lacks the current key of NVIDIA's repository
  match:
    - pattern: 'NO_PUBKEY A4B469963BF863CC'
      line: "The following signatures couldn't be verified because the public key is not available: NO_PUBKEY A4B469963BF863CC"
      seen_in: NVlabs/nvdiffrast#113
    - pattern: 'E: The repository \S*developer\.download\.nvidia\.\S+ +(In)?Release. is (not|no longer) signed'
      line: "E: The repository 'https://developer.download.nvidia.com/compute/cuda/repos/ubuntu1804/x86_64  InRelease' is not signed."
      seen_in: advimman/lama#128
  # apt prints the first as a warning, and then stops.
  warnings: true
  unless: {mentions: 'Traceback \(most'}
  summary: NVIDIA replaced it in April 2022, so older images and installs have only the former one.
  causes:
    - id: fetch-new-key
      text: The new key has to be added.
      fix: 'Run this as root before the first `apt-get update`; in a Dockerfile, put `RUN` in front:'
      command: apt-key adv --fetch-keys https://developer.download.nvidia.com/compute/cuda/repos/ubuntu1804/x86_64/3bf863cc.pub
    - id: drop-nvidia-sources
      text: An image that already holds CUDA rarely needs that repository.
      fix: Delete `cuda.list` and `nvidia-ml.list` from `/etc/apt/sources.list.d` before `apt-get update`.
  sources: [https://github.com/open-mmlab/OpenPCDet/issues/955, https://github.com/georghess/voxel-mae/issues/3]
  examples:
    match: ['W: GPG error: https://developer.download.nvidia.com/compute/cuda/repos/ubuntu2004/x86_64  InRelease: NO_PUBKEY A4B469963BF863CC']
    ignore: ['W: GPG error: http://packages.ros.org/ros/ubuntu bionic InRelease: NO_PUBKEY F42ED6FBAB17C654']

- id: nvidia-apt-source-twice
  category: other
  title: apt has NVIDIA's repository twice
  match:
    - pattern: 'Conflicting values set for option Signed-By regarding source \S*nvidia'
      line: 'E: Conflicting values set for option Signed-By regarding source https://developer.download.nvidia.com/compute/cuda/repos/ubuntu2004/x86_64/ /'
      seen_in: NVIDIA/nvidia-docker#1631
  causes:
    - id: older-list-remains
      text: An older list names it without the keyring.
      fix: In `/etc/apt/sources.list` and `sources.list.d`, comment out the lines with that address that lack `signed-by`, then run `apt-get update`.
  sources: [https://github.com/NVIDIA/nvidia-docker/issues/1631, https://github.com/maum-ai/hififace/issues/19]
  examples:
    ignore: ['E: Conflicting values set for option Signed-By regarding source https://packages.microsoft.com/repos/code/ stable']

- id: nvidia-docker-retired
  category: install.no-device
  title: The `nvidia-docker` command has been retired
  match:
    - pattern: 'nvidia-docker: (command )?not found'
      line: 'bash: nvidia-docker: command not found'
      seen_in: NVIDIA/nvidia-docker#1028
  causes:
    - id: use-gpus-flag
      text: Docker does this by itself since 19.03.
      fix: >-
        Replace `nvidia-docker run` with `docker run --gpus all`, and any other `nvidia-docker` with `docker`. A Linux host
        needs `nvidia-container-toolkit` for that.
  sources: [https://github.com/cupy/cupy-release-tools/pull/403, https://github.com/NVIDIA/nvidia-docker/issues/1107]
  examples:
    ignore: ['nvidia-docker run -it project:latest bash']

- id: docker-gpu-list-unquoted
  category: install.no-device
  title: Docker misreads the list of GPUs
  match:
    - pattern: 'cannot set both Count and DeviceIDs on device request'
      line: 'docker: Error response from daemon: cannot set both Count and DeviceIDs on device request.'
      seen_in: NVIDIA/nvidia-docker#1026
  causes:
    - id: list-needs-inner-quotes
      text: It splits the value at the comma, and takes the second number for a count.
      fix: Write it with both kinds of quotes, as `--gpus '"device=0,1"'`. In a Compose file, keep only one of `count` and `device_ids`.
  sources: [https://github.com/NVIDIA/nvidia-docker/issues/1257]
  examples:
    ignore: ['docker run --gpus device=0 project nvidia-smi']

- id: docker-predates-gpu-options
  category: install.no-device
  title: This Docker or Compose is too old for the GPU option
  match:
    - pattern: 'unknown flag: --gpus'
      line: 'unknown flag: --gpus'
      context: 'docker run --gpus all fails.'
      seen_in: NVIDIA/gpu-monitoring-tools#81
    - pattern: 'Unsupported config option for services\.\S+ .(runtime|device_requests)\b'
      line: "Unsupported config option for services.engine: 'runtime'"
      context: 'docker-compose up fails. The service needs the GPU.'
      seen_in: docker/compose#6691, ocdevel/gnothi#132
    - pattern: 'reservations value Additional properties are not allowed \(.devices'
      line: "services.app.deploy.resources.reservations value Additional properties are not allowed ('devices' was unexpected)"
      context: 'docker-compose up fails. The service needs the GPU.'
      seen_in: docker/compose#8142
  when: {gpu_named: true, mentions: 'docker|compose'}
  causes:
    - id: install-current-docker
      text: The `docker-compose` from the system's packages predates it.
      fix: Install Docker's Compose plugin, and run `docker compose`, with a space, in place of `docker-compose`.
      variants:
        - when: {mentions: 'unknown flag: --gpus'}
          text: Only `docker run` and `docker create` take `--gpus`, and only since Docker 19.03.
          fix: Put it after `run`. If it is there, update Docker, or use `--runtime=nvidia` in its place.
  sources: [https://github.com/docker/compose/issues/6691, https://github.com/NVIDIA/gpu-monitoring-tools/issues/81]
  examples:
    ignore:
      - "docker-compose up fails.\nUnsupported config option for services.web: 'platform'"
      - "docker-compose up fails with gVisor.\nUnsupported config option for services.web: 'runtime'"

- id: container-device-file-missing
  category: install.no-device
  title: The host lacks an NVIDIA device file that the container asks for
  match:
    - pattern: 'while adding custom device \W{1,2}/dev/nvidia'
      line: 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/nvidia0": no such file or directory'
      seen_in: kersny/airsim_nvidia_docker#4
  causes:
    - id: devices-listed-by-hand
      text: These files exist only on Linux, once the driver has been used.
      fix: >-
        See that `nvidia-smi` works on the host, then replace the `/dev/nvidia*` devices with `--gpus all` or a GPU reservation.
        Without an NVIDIA GPU, remove them.
  sources: [https://github.com/k8sp/sextant/issues/397]
  examples:
    ignore: ['error gathering device information while adding custom device "/dev/video0": no such file or directory']

- id: host-gl-needs-newer-glibc
  category: install.abi-mismatch
  title: The host's graphics libraries are too new for the Apptainer image
  priority: 3
  match:
    - pattern: 'not found \(required by /\.singularity\.d/libs/lib'
      line: "ImportError: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /.singularity.d/libs/libGLdispatch.so.0)"
      seen_in: apptainer/apptainer#2421
  summary: '`--nv` puts them into the container, ahead of its own.'
  causes:
    - id: image-older-than-host
      text: The image's system is older than the host's.
      fix: Build the image on a base that is at least as new as the host's system.
    - id: leave-host-gl-out
      text: The image can use its own copies, if it has `libglvnd`.
      fix: Have an administrator comment out the libraries that the error names in Apptainer's `nvliblist.conf`.
  sources: [https://github.com/apptainer/apptainer/issues/1080, https://github.com/apptainer/apptainer/issues/945]
  examples:
    ignore: ['LD_LIBRARY_PATH=/.singularity.d/libs']

- id: jetson-host-library-missing
  category: install.missing-library
  title: TensorRT misses a library of the Jetson's own system
  priority: 2
  match:
    - pattern: 'libnvdla_compiler\.so: cannot open shared object'
      line: 'ImportError: libnvdla_compiler.so: cannot open shared object file: No such file or directory'
      seen_in: dusty-nv/jetson-containers#196
  causes:
    - id: nvidia-runtime-not-used
      text: A container gets it only from NVIDIA's runtime.
      fix: 'Start it with `--runtime nvidia`. For builds and Compose, set `"default-runtime": "nvidia"` in `/etc/docker/daemon.json`.'
    - id: dla-compiler-not-installed
      text: Some JetPack 6 installs lack it.
      fix: Install `nvidia-l4t-dla-compiler` on the Jetson itself.
      likely: {container: false}
  sources: [https://github.com/dusty-nv/jetson-containers/issues/196, https://github.com/4paradigm/phanthymotus/pull/154]
  examples:
    ignore: ['lib, /usr/lib/aarch64-linux-gnu/nvidia/libnvdla_compiler.so']

- id: pod-waits-for-gpu
  category: install.no-device
  title: No Kubernetes node has a free GPU for the pod
  match:
    - pattern: '\d+ Insufficient nvidia\.com/gpu'
      line: 'Warning  FailedScheduling  default-scheduler  0/6 nodes are available: 6 Insufficient nvidia.com/gpu.'
      seen_in: NVIDIA/k8s-device-plugin#245
  echo_of: [device-plugin-finds-no-gpu]
  fallback: true
  causes:
    - id: gpus-not-advertised
      text: The nodes may not offer their GPUs.
      fix: >-
        See whether `kubectl describe node` lists `nvidia.com/gpu` under Allocatable. If not, install NVIDIA's device plugin, or
        read the log of its pod.
    - id: gpus-all-taken
      text: Pods do not share a GPU, and all of a pod's GPUs must be on one node.
      fix: Ask for fewer, or stop the pod that holds them. In a rolling update that is the old pod, so use the `Recreate` strategy.
  sources: [https://github.com/NVIDIA/k8s-device-plugin/issues/102, https://github.com/NVIDIA/k8s-device-plugin/issues/165]
  examples:
    ignore: ['0/3 nodes are available: 3 Insufficient cpu.']
