- id: gpu-out-of-memory
  note: nnDetection needs 11 GB of free GPU memory. Its plans aim at that on larger cards too, so leave the memory offset at its default.
- id: shared-memory-full
  note: Run nnDetection's container with `--gpus all --shm-size=24gb`.
- id: host-memory-exhausted
  note: Lower `det_num_threads` to start fewer augmentation workers.
- id: no-kernel-image
  note: To rebuild nnDetection for this GPU, set `TORCH_CUDA_ARCH_LIST`, delete `build/` and install it again.
- id: extension-lacks-gpu
  note: To rebuild nnDetection for this GPU, set `TORCH_CUDA_ARCH_LIST`, delete `build/` and install it again.
- id: torch-lacks-gpu
  note: nnDetection needs torch 1.x, whose official wheels run on GPUs up to the RTX 40 series, but not on Hopper or Blackwell.
- id: extension-built-for-other-torch
  note: Compare the CUDA versions that `nndet_env` prints, and delete `build/` before you reinstall, or nothing is recompiled.
- id: nvcc-differs-from-torch
  note: A different minor version usually works. If `CUDA_HOME` is set, the toolkit it points to is the one that counts.
- id: cuda-toolkit-not-found
  note: Once `nvcc` works, delete `build/` and run `FORCE_CUDA=1 pip install -v -e .` in the checkout.
- id: cuda-build-failed
  note: >-
    The reference setup is Linux, Python 3.8, gxx 9.3, CUDA 11.3.1, torch 1.11.0 and torchvision 0.12.0. Delete `build/`
    between tries.
