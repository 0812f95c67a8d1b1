# Simulators and renderers on machines without a screen. `egl-lacks-gpu` covers a driver without its graphics part.
- id: renderer-needs-display
  category: other
  title: The renderer got no OpenGL context
  match:
    - pattern: 'FatalError: gladLoadGL error'
      line: 'mujoco.FatalError: gladLoadGL error'
      context: 'It runs on my GPU.'
      seen_in: Farama-Foundation/Gymnasium#411
    - pattern: 'an OpenGL platform library has not been loaded into this process'
      line: 'mujoco.FatalError: an OpenGL platform library has not been loaded into this process'
      context: 'It runs on my GPU.'
      seen_in: 'mujoco 4.2.0, run without a display'
    - pattern: 'No OpenGL rendering backend is available'
      line: 'RuntimeError: No OpenGL rendering backend is available.'
      context: 'It is in dm_control. It runs on my GPU.'
      seen_in: 'dm_control 1.0.54'
    - pattern: 'NoSuchDisplayException: Cannot connect to'
      line: 'pyglet.display.xlib.NoSuchDisplayException: Cannot connect to "None"'
      context: 'It is in pyrender. It runs on my GPU.'
      seen_in: 'pyrender 0.1.45, run without a display'
    - pattern: '\(standalone\) XOpenDisplay: cannot open display'
      line: 'Exception: (standalone) XOpenDisplay: cannot open display'
      context: 'It is on a GPU server.'
      seen_in: 'glcontext 3.3.0'
  when: {gpu_named: true}
  unless: {os: [windows, macos]}
  echo_of: [egl-lacks-gpu, opengl-driver-unloadable]
  causes:
    - id: render-through-egl
      text: By default it draws through a display, which a server or a container lacks.
      fix: 'Have it draw on the GPU through EGL. Set this before Python starts:'
      command: '{{env:MUJOCO_GL=egl}}'
      changes: MUJOCO_GL=egl
      variants:
        - when: {mentions: 'XOpenDisplay'}
          fix: Create the context with `moderngl.create_context(standalone=True, backend="egl")`.
        - when: {mentions: 'NoSuchDisplayException'}
          unless: {mentions: 'pyrender'}
          fix: Turn off the program's viewer, or save its frames to a file.
        - when: {mentions: 'NoSuchDisplayException'}
          fix: 'Have its offscreen renderer draw on the GPU through EGL. Set this before Python starts:'
          command: '{{env:PYOPENGL_PLATFORM=egl}}'
          changes: PYOPENGL_PLATFORM=egl
    - id: virtual-display
      text: A virtual display also does, but draws on the CPU.
      fix: Install `xvfb`, and put `xvfb-run -a` before the command.
      changes: xvfb
  sources: [https://github.com/google-deepmind/dm_control/issues/283, https://github.com/google-deepmind/mujoco/issues/2053]
  examples:
    ignore:
      - 'The game stops with pyglet.canvas.xlib.NoSuchDisplayException: Cannot connect to "None"'
      - 'mujoco.FatalError: gladLoadGL error'

- id: offscreen-library-missing
  category: install.missing-library
  title: PyOpenGL cannot load EGL, which draws on the GPU without a screen
  match:
    - pattern: 'Unable to load EGL library'
      line: "ImportError: ('Unable to load EGL library', 'EGL: cannot open shared object file: No such file or directory', 'EGL', None)"
      context: 'It runs on my GPU.'
      seen_in: vchoutas/expose#62
    - pattern: 'NoneType. object has no attribute .egl(QueryString|GetCurrentContext)'
      line: "AttributeError: 'NoneType' object has no attribute 'eglGetCurrentContext'"
      context: 'It runs on my GPU.'
      seen_in: nianticlabs/acezero#17
  when: {gpu_named: true}
  causes:
    - id: backend-not-installed
      text: EGL's loader is not installed; CUDA images come without it.
      fix: Install `libegl1` and `libgl1`. A container also has to be started with `-e NVIDIA_DRIVER_CAPABILITIES=all`.
      variants:
        - when: {os: [windows, macos]}
          text: The project asks for EGL, which is for Linux.
          fix: Remove the lines that set `PYOPENGL_PLATFORM` or `MUJOCO_GL`, and restart Python.
  sources: [https://github.com/vchoutas/expose/issues/62]
  examples:
    ignore: ["My GLUT demo says AttributeError: 'NoneType' object has no attribute 'eglQueryString'"]

- id: egl-device-out-of-range
  category: usage.invalid-ordinal
  title: EGL has no device with that number
  match:
    - pattern: 'MUJOCO_EGL_DEVICE_ID (environment variable )?must be an integer between 0 and \d'
      line: 'RuntimeError: The MUJOCO_EGL_DEVICE_ID environment variable must be an integer between 0 and 0 (inclusive), got 1.'
      seen_in: 'mujoco 3.17.0, robosuite 1.5.2, dm_control 1.0.54'
    - pattern: 'ValueError: Invalid device ID \(\d+\)'
      line: 'ValueError: Invalid device ID (3)'
      context: 'It is in pyrender.'
      seen_in: 'pyrender 0.1.45, run with EGL_DEVICE_ID=3'
  when: {mentions: 'MUJOCO_EGL|pyrender'}
  summary: EGL counts its devices by itself, whatever `CUDA_VISIBLE_DEVICES` says.
  causes:
    - id: number-too-high
      unless: {mentions: 'Invalid device ID \(0\)'}
      text: The number comes from a variable, which the project may set from the GPU's index.
      fix: Set `MUJOCO_EGL_DEVICE_ID` (for pyrender, `EGL_DEVICE_ID`) to 0, also wherever the code sets it.
    - id: egl-sees-no-nvidia-gpu
      text: EGL may see none of the NVIDIA GPUs.
      fix: Install `libnvidia-gl` in exactly your driver's version. Start a container with `-e NVIDIA_DRIVER_CAPABILITIES=all`.
  sources: [https://github.com/mmatl/pyrender]
  examples:
    ignore: ['The audio player says ValueError: Invalid device ID (3)']

- id: mujoco-py-and-glew
  category: other
  title: mujoco-py loaded the wrong OpenGL library
  match:
    - pattern: 'GLEW initi?alization error: (?P<lacks>Missing) GL version'
      line: 'ERROR: GLEW initalization error: Missing GL version'
      context: 'It runs on my GPU.'
      seen_in: openai/mujoco-py#268
    - pattern: 'RuntimeError: Failed to initialize OpenGL'
      line: 'RuntimeError: Failed to initialize OpenGL'
      context: 'Found 0 GPUs for rendering. Using device 0.'
      seen_in: openai/mujoco-py#717
  when: {gpu_named: true, mentions: 'mujoco|GLEW initalization|GPUs for rendering|robosuite'}
  unless: {os: [windows, macos]}
  summary: Its window needs the system's GLEW preloaded, and its offscreen renderer fails if that is.
  causes:
    - id: preload-glew
      when: {lacks: known}
      text: For a window, GLEW is not preloaded.
      fix: 'Install `libglew-dev`, and set this before Python starts:'
      command: '{{env:LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libGLEW.so}}'
      changes: LD_PRELOAD
    - id: do-not-preload-glew
      text: For images without a window, it must not be.
      fix: Take `libGLEW.so` out of `LD_PRELOAD`, also in `~/.bashrc`, and open a new terminal.
    - id: mujoco-py-on-cpu
      unless: {lacks: known}
      text: EGL may not reach the GPU.
      fix: Install `libosmesa6-dev`, and run with `MUJOCO_PY_FORCE_CPU=1` to draw on the CPU.
      changes: MUJOCO_PY_FORCE_CPU=1
  sources: [https://github.com/openai/mujoco-py/issues/187, https://github.com/openai/mujoco-py/issues/622]
  examples:
    ignore: ['My game says RuntimeError: Failed to initialize OpenGL']

- id: opengl-driver-unloadable
  category: other
  title: OpenGL does not reach the GPU's driver
  fallback: true
  match:
    - pattern: 'libGL error: failed to load driver: swrast'
      line: 'libGL error: failed to load driver: swrast'
      context: 'The viewer fails on my NVIDIA GPU.'
      seen_in: openai/gym#2178
    - pattern: 'libGL error: No matching fbConfigs or visuals found'
      line: 'libGL error: No matching fbConfigs or visuals found'
      context: 'The viewer fails on my NVIDIA GPU.'
      seen_in: florianblume/6d-pat#98
  when: [{nvidia_named: true}, {mentions: 'nvidia|cuda'}]
  unless: {os: [windows, macos]}
  causes:
    - id: conda-libstdcxx-too-old
      when: {mentions: 'MESA-LOADER: failed to open|GLIBCXX_'}
      text: In a conda environment, its `libstdc++` is too old for the system's graphics driver.
      fix: 'Update that:'
      command: conda install -c conda-forge libstdcxx-ng
    - id: nvidia-gl-absent
      text: NVIDIA's OpenGL library is missing, or the display is forwarded from another machine.
      fix: Install `libnvidia-gl` in exactly your driver's version. Over SSH, use the project's headless mode.
      variants:
        - when: {kubernetes: true}
          text: The pod gets only the driver's compute libraries.
          fix: Put `NVIDIA_DRIVER_CAPABILITIES=all` into its `env`, and install `libglvnd0` and `libgl1` in the image.
          changes: NVIDIA_DRIVER_CAPABILITIES
        - when: {container: true}
          text: The container gets only the driver's compute libraries.
          fix: Start it with `--gpus all -e NVIDIA_DRIVER_CAPABILITIES=all`, and install `libglvnd0` and `libgl1` in it.
          changes: NVIDIA_DRIVER_CAPABILITIES
  sources: [https://github.com/cvg/nice-slam/issues/120, https://github.com/jessfraz/dockerfiles/issues/402]
  examples:
    ignore:
      - 'The settings dialog prints libGL error: failed to load driver: swrast'
      - 'In Docker, pybullet prints libGL error: failed to load driver: swrast'

- id: isaac-finds-no-vulkan-gpu
  category: install.missing-library
  title: Isaac's renderer does not reach the GPU through Vulkan
  priority: 2
  match:
    - pattern: 'Failed to create Nvf device in createNvfGraphics'
      line: '[Error] [carb.gym.plugin] Failed to create Nvf device in createNvfGraphics. Please make sure Vulkan is correctly installed.'
      seen_in: eureka-research/Eureka#48
    - pattern: 'Unhandled descriptor set \d+\s+Segmentation fault'
      line: "Unhandled descriptor set 433\nSegmentation fault (core dumped)"
      context: 'It is in Isaac Gym.'
      seen_in: leggedrobotics/legged_gym#62, PKU-MARL/DexterousHands#12
    - pattern: 'cuda(ImportExternalMemory|ExternamMemoryGetMappedBuffer) failed on \w+ buffer'
      line:
        - '[Error] [carb.gym.plugin] cudaImportExternalMemory failed on rgbImage buffer with error 999'
        - '[Error] [carb.gym.plugin] cudaExternamMemoryGetMappedBuffer failed on depthImage buffer with error 101'
      seen_in: leggedrobotics/legged_gym#22, bytedance/WMP#17
    - pattern: 'plugin\] No device could be created'
      line: '[Error] [gpu.foundation.plugin] No device could be created. Some known system issues:'
      seen_in: isaac-sim/IsaacLab#2062
    - pattern: 'plugin\] VkResult: ERROR_INCOMPATIBLE_DRIVER'
      line: '[Error] [carb.graphics-vulkan.plugin] VkResult: ERROR_INCOMPATIBLE_DRIVER'
      seen_in: isaac-sim/IsaacSim#357
    - pattern: 'Failed to create any GPU devices, including an attempt'
      line: '[Error] [omni.gpu_foundation_factory.plugin] Failed to create any GPU devices, including an attempt with compatibility mode.'
      seen_in: AgibotTech/genie_sim#30
  when: {mentions: 'isaac|legged.gym|\[(carb|omni|gpu)\.[\w.-]*plugin\]'}
  explains: [native-crash]
  summary: CUDA and `nvidia-smi` work without Vulkan. `vulkaninfo --summary` has to list the NVIDIA GPU.
  causes:
    - id: cameras-on-other-gpu
      when: {mentions: 'buffer with error 101'}
      text: The cameras are drawn on another GPU than the one that simulates; Vulkan ignores `CUDA_VISIBLE_DEVICES`.
      fix: Leave that variable unset, and run on `cuda:0` with graphics device 0.
    - id: vulkan-picks-other-driver
      when: {mentions: 'carb\.gym\.plugin|Unhandled descriptor set'}
      unless: {os: [wsl, windows]}
      text: Vulkan may pick the integrated GPU or the software renderer.
      fix: 'Install `vulkan-tools`, and name NVIDIA''s driver, whose file may also lie under `/etc/vulkan`:'
      command: '{{env:VK_ICD_FILENAMES=/usr/share/vulkan/icd.d/nvidia_icd.json}}'
      changes: VK_ICD_FILENAMES
    - id: driver-without-vulkan
      text: The driver's graphics part may be missing.
      fix: Install `libvulkan1`, and `libnvidia-gl` in exactly your driver's version.
      variants:
        - when: {os: wsl}
          text: WSL has no NVIDIA driver for Vulkan.
          fix: Run it on native Linux, or headless and without cameras.
        - when: {os: windows}
          text: The driver may be damaged, or not one that this release supports.
          fix: Do a clean install of the driver that its requirements name.
        - when: {container: true}
          text: The container gets only the driver's compute libraries.
          fix: Start it with `-e NVIDIA_DRIVER_CAPABILITIES=all`. The host needs `libnvidia-gl` in its driver's version.
          changes: NVIDIA_DRIVER_CAPABILITIES
    - id: gpu-without-ray-tracing
      when: {mentions: 'foundation|graphics-vulkan'}
      likely: {capability: ['8.0', '9.0', '<7.5']}
      text: Isaac Sim draws only on GPUs with RT cores, which the A100, the H100 and the GTX cards lack.
      fix: Use an RTX, L4 or L40 card, or train headless and without cameras.
  sources:
    - https://github.com/ZhengyiLuo/PHC/issues/61
    - https://github.com/isaac-sim/IsaacGymEnvs/issues/52
    - https://github.com/bytedance/WMP/issues/17
    - https://github.com/Zhefan-Xu/NavRL/issues/65
  examples:
    ignore:
      - '[Warning] [carb.windowing-glfw.plugin] GLFW initialization failed.'
      - "My emulator stops:\nUnhandled descriptor set 433\nSegmentation fault (core dumped)"

- id: physx-buffer-too-small
  category: other
  title: One of PhysX's GPU buffers is too small for the scene
  match:
    - pattern: 'needs? to increase (the )?Px\w+DynamicsMemoryConfig::'
      line:
        - '[Error] [omni.physx.plugin] PhysX error: The application needs to increase PxGpuDynamicsMemoryConfig::totalAggregatePairsCapacity to 16790 , otherwise, the simulation will miss interactions'
        - '[SAPIEN] [critical] the application need to increase the PxgDynamicsMemoryConfig::foundLostPairsCapacity parameter to 165721092'
      seen_in: isaac-sim/IsaacLab#981, mani-skill/ManiSkill#911
    - pattern: 'buffer overflow detected, please increase its size to at least \d+ in the scene desc'
      line: '[Error] [omni.physx.plugin] PhysX error: Patch buffer overflow detected, please increase its size to at least 178421 in the scene desc!'
      seen_in: isaac-sim/IsaacLab#931
  summary: Contacts that do not fit are dropped, so bodies pass through each other.
  causes:
    - id: raise-capacity
      text: Its size is fixed at the start, and does not grow with the number of environments.
      fix: >-
        Raise it above the number in the message, in the task's PhysX settings: `gpu_found_lost_aggregate_pairs_capacity`,
        `gpu_max_rigid_patch_count` and the like in Isaac Lab, or `default_buffer_size_multiplier` and `max_gpu_contact_pairs` in Isaac Gym.
      variants:
        - when: {mentions: 'SAPIEN|mani.?skill'}
          fix: Raise it above the number in the message, in the `gpu_memory_config` of the task's `sim_config`.
    - id: too-many-contacts
      text: The scene may have more contacts than it needs.
      fix: Run fewer environments, space them further apart, or use simpler collision shapes.
  sources: [https://github.com/mani-skill/ManiSkill/issues/911, https://github.com/Zhefan-Xu/NavRL/issues/39]
  examples:
    ignore: ['*** buffer overflow detected ***: terminated']

- id: optix-library-missing
  category: install.missing-library
  title: The driver's OptiX library cannot be loaded
  priority: 2
  match:
    - pattern: 'OPTIX_ERROR_LIBRARY_NOT_FOUND'
      line: 'RuntimeError: OPTIX_ERROR_LIBRARY_NOT_FOUND: Library not found'
      seen_in: 78ij/NU-NeRF#2
    - pattern: 'optixInit\(\)\) failed with code 7804'
      line: 'Optix call (optixInit()) failed with code 7804 (line 152)'
      seen_in: owl-project/NVISII#107
    - pattern: 'Could not initialize OptiX!'
      line: 'RuntimeError: Could not initialize OptiX!'
      seen_in: 'mitsuba-renderer/drjit-core:src/optix_core.cpp'
  summary: It comes with the driver's graphics part, not with CUDA or the OptiX SDK.
  causes:
    - id: container-lacks-optix
      unless: {os: [windows, wsl]}
      text: A container gets it only if it asks for it.
      fix: Start it with `-e NVIDIA_DRIVER_CAPABILITIES=all`; setting that inside is too late.
      changes: NVIDIA_DRIVER_CAPABILITIES
    - id: driver-lacks-optix
      text: The driver was installed without it, or is too old.
      fix: Install a full and current driver; on Ubuntu, with the `libnvidia-gl` package of its version.
      likely: {container: false}
      variants:
        - when: {os: wsl}
          text: WSL does not pass it on.
          fix: Run it on native Linux or Windows.
        - when: {os: windows}
          fix: Install a current driver.
  sources: [https://github.com/NVIDIA/nvidia-docker/issues/1545, https://github.com/jkulhanek/tetra-nerf/issues/5]
  examples:
    ignore: ['OPTIX_CHECK(optixInit());']

- id: opencl-finds-no-gpu
  category: install.no-device
  title: OpenCL does not know of the GPU's driver
  match:
    - pattern: 'No OpenCL device found'
      line: 'lightgbm.basic.LightGBMError: No OpenCL device found'
      context: 'It is on an NVIDIA GPU.'
      seen_in: lightgbm-org/LightGBM#4497
    - pattern: 'clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR'
      line: 'pyopencl._cl.LogicError: clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR'
      context: 'It is on an NVIDIA GPU.'
      seen_in: NVIDIA/nvidia-docker#919
  when: [{nvidia_named: true}, {mentions: 'nvidia|cuda|colab|kaggle'}]
  unless: [{os: [windows, wsl, macos]}, {no_gpu: true}]
  causes:
    - id: vendor-file-missing
      text: CUDA images and hosted notebooks lack the file that names NVIDIA's library.
      fix: 'Create it, as root:'
      command: mkdir -p /etc/OpenCL/vendors && echo libnvidia-opencl.so.1 > /etc/OpenCL/vendors/nvidia.icd
  sources: [https://github.com/lightgbm-org/LightGBM/issues/1998]
  examples:
    ignore:
      - 'The miner says: No OpenCL device found'
      - 'On my integrated GPU: lightgbm.basic.LightGBMError: No OpenCL device found'
