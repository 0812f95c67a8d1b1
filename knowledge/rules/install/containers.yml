- id: container-hook-failed
  category: install.no-device
  title: NVIDIA's container toolkit could not set up the GPU
  priority: 1
  match:
    - pattern: 'nvidia-container-cli: (mount|ldcache|detection|container) error'
      line: 'nvidia-container-cli: mount error: failed to add device rules: unable to find any existing device filters attached to the cgroup'
      seen_in: NVIDIA/nvidia-container-toolkit#678
    - pattern: 'failed to discover GPU vendor from CDI'
      line: 'Error response from daemon: failed to discover GPU vendor from CDI: no known GPU vendor found'
      seen_in: 'ShaneIsrael/fireshare#689'
    - pattern: 'open /run/nvidia-persistenced/socket: no such file'
      line: 'OCI runtime create failed: failed to fulfil mount request: open /run/nvidia-persistenced/socket: no such file or directory'
      unconfirmed: true
  causes:
    - id: cgroups-not-writable
      when: {mentions: 'failed to add device rules'}
      text: Under rootless Docker or inside LXC, it may not change the device rules.
      fix: Set `no-cgroups = true` in `/etc/nvidia-container-runtime/config.toml`.
      changes: no-cgroups
    - id: image-holds-driver-files
      when: {mentions: 'file exists'}
      text: The image has its own copy of the driver's libraries.
      fix: Build it without `libnvidia-*` and `libcuda.so*`, and with `runc` as Docker's default runtime.
    - id: daemon-not-running
      when: {mentions: 'nvidia-persistenced/socket'}
      unless: {os: windows}
      text: The socket of `nvidia-persistenced` is gone, or a volume hides it.
      fix: Run `sudo systemctl restart nvidia-persistenced` on the host, and do not mount all of `/var/run`.
    - id: toolkit-outdated
      text: The toolkit is missing or older than the driver, or its description of the GPU is.
      fix: 'Install the current `nvidia-container-toolkit` on the host, then:'
      command: sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml && sudo systemctl restart docker
      variants:
        - when: {os: windows}
          fix: Update Docker Desktop, WSL and the Windows NVIDIA driver.
    - id: legacy-hook
      when: {mentions: 'mode as .legacy'}
      text: '`--gpus` and Compose''s reservations go through an older hook.'
      fix: 'Use `runtime: nvidia` with `NVIDIA_VISIBLE_DEVICES=nvidia.com/gpu=all` in their place.'
  sources: [https://github.com/NVIDIA/nvidia-container-toolkit/issues/139, https://github.com/immich-app/immich/issues/28184]
  examples:
    ignore: ['nvidia-container-cli info works on the host.']

- id: container-runtime-lacks-runc
  category: install.no-device
  title: NVIDIA's container runtime finds no Docker engine beside it
  match:
    - pattern: 'error locating runtime: no runtime binary found'
      line: 'failed to create NVIDIA Container Runtime: error constructing low-level runtime: error locating runtime: no runtime binary found from candidate list: [runc crun]'
      seen_in: 'NVIDIA/nvidia-container-toolkit:internal/oci/runtime_low_level.go'
  summary: It only wraps `runc`, so it has to be installed where the engine runs.
  causes:
    - id: engine-is-elsewhere
      text: '`runc` is not on its `PATH`, as with Docker from Snap.'
      fix: Install Docker Engine from Docker's own repository, then run `sudo nvidia-ctk runtime configure --runtime=docker` and restart Docker.
      variants:
        - when: {os: [wsl, windows]}
          text: This WSL distribution has the toolkit, but no whole Docker engine.
          fix: Use Docker Desktop with its WSL integration turned on. It brings GPU support, and needs only `--gpus all`.
  sources: [https://github.com/NVIDIA/nvidia-container-toolkit]
  examples:
    ignore: ['NVIDIA Container Runtime version 1.17.5']

- id: device-plugin-finds-no-gpu
  category: install.no-device
  title: Kubernetes starts NVIDIA's device plugin without the GPU
  priority: 3
  match:
    - pattern: 'Incompatible strategy detected auto'
      line: 'Incompatible strategy detected auto'
      context: 'The nvidia-device-plugin fails.'
      seen_in: NVIDIA/k8s-device-plugin#1220
    - pattern: 'No devices found\. Waiting indefinitely'
      line: 'No devices found. Waiting indefinitely.'
      context: 'The nvidia-device-plugin fails.'
      seen_in: NVIDIA/k8s-device-plugin#1552
    - pattern: 'invalid device discovery strategy'
      line: 'error starting plugins: failed to construct resource managers: invalid device discovery strategy'
      context: 'The nvidia-device-plugin fails.'
      seen_in: NVIDIA/k8s-device-plugin#1470
    - pattern: 'could not load NVML library'
      line: 'Failed to initialize NVML: could not load NVML library'
      context: 'The nvidia-device-plugin fails.'
      seen_in: NVIDIA/k8s-device-plugin#444
    - pattern: 'Nvml init failed: ERROR_LIBRARY_NOT_FOUND'
      line: 'Nvml init failed: ERROR_LIBRARY_NOT_FOUND'
      context: 'The nvidia-device-plugin fails.'
      seen_in: NVIDIA/k8s-device-plugin#1805
  when: [{kubernetes: true}, {mentions: 'device.plugin'}]
  explains: [driver-library-missing]
  summary: A pod gets the driver's libraries only from NVIDIA's runtime. That the GPU works in Docker says nothing about the cluster's.
  causes:
    - id: runtime-not-default
      text: That runtime is not the default one on the node.
      fix: 'Run this there, and then delete the plugin''s pod:'
      command: sudo nvidia-ctk runtime configure --runtime=containerd --set-as-default && sudo systemctl restart containerd
      changes: --set-as-default
      unless: [{os: windows}, {mentions: '\bk3s\b|rke2|cri-?o\b'}]
    - id: runtime-class-missing
      text: The plugin's pod does not ask for that runtime.
      fix: 'Give it and your GPU pods `runtimeClassName: nvidia`, with a RuntimeClass of that name.'
      variants:
        - when: {mentions: '\bk3s\b|rke2'}
          fix: >-
            Give it and your GPU pods `runtimeClassName: nvidia`. K3s ignores `/etc/containerd/config.toml`, and finds the
            toolkit by itself when it restarts.
    - id: node-without-gpu
      text: On a node without a GPU the message is harmless.
      fix: Keep the plugin off such nodes with a node selector.
  sources: [https://github.com/NVIDIA/k8s-device-plugin/issues/406, https://github.com/NVIDIA/k8s-device-plugin/issues/1805]
  examples:
    ignore: ['The USB scanner says: No devices found. Waiting indefinitely']
