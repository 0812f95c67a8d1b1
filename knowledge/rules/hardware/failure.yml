- id: ecc-error
  category: hardware.failure
  title: The GPU's memory is faulty
  priority: 1
  match:
    - pattern: 'uncorrectable ECC error( encountered| detected)?'
      line: 'RuntimeError: cuda runtime error (39) : uncorrectable ECC error encountered'
      seen_in: NVIDIA/semantic-segmentation#33
    - pattern: 'CUDA error: uncorrectable ECC'
      line: 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'CUDA_ERROR_ECC_UNCORRECTABLE'
      line: 'Internal: failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_ECC_UNCORRECTABLE'
      seen_in: nagadit/DeepFaceLab_Linux#89
    - pattern: 'cudaErrorECCUncorrectable'
      line: 'cudaErrorECCUncorrectable'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'Xid \(PCI:[\w:.]+\): (48|64|94|95|140),'
      line: "NVRM: Xid (PCI:0000:07:00): 48, pid='<unknown>', name=<unknown>, An uncorrectable double bit error (DBE) has been detected on GPU"
      seen_in: 'NVIDIA/gpu-operator#1146'
  summary: The card found a memory error that it could not correct. Your code did not cause it.
  causes:
    - id: bad-memory-not-retired
      text: The bad memory stays in use until the GPU is reset.
      fix: Reboot the machine, which lets the driver retire it. On a cloud or cluster, move to another one and report this one.
      changes: reboot
      variants:
        - when: [{cluster: true}, {kubernetes: true}, {hosted: known, elsewhere: false}]
          fix: Run on another node or in a new session, and report this machine to those who run it.
    - id: card-failing
      text: The card is failing, if the error comes back.
      fix: Leave it out with `CUDA_VISIBLE_DEVICES`, and have it replaced.
  asks:
    - id: ecc-counters
      text: 'the card''s error counts:'
      command: nvidia-smi -q -d ECC,PAGE_RETIREMENT,ROW_REMAPPER
  sources: [https://github.com/nagadit/DeepFaceLab_Linux/issues/89]
  examples:
    ignore: ['| GPU  Name        Persistence-M| Bus-Id        Disp.A | Volatile Uncorr. ECC |']

- id: nvlink-error
  category: hardware.failure
  title: A link between GPUs failed
  priority: 1
  match:
    - pattern: 'uncorrectable NVLink error'
      line: 'RuntimeError: CUDA error: uncorrectable NVLink error detected during the execution'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'NVLINK_UNCORRECTABLE'
      line: 'CUDA_ERROR_NVLINK_UNCORRECTABLE'
      seen_in: 'CUDA 13.0: cuda.h'
    - pattern: 'cudaErrorNvlinkUncorrectable'
      line: 'cudaErrorNvlinkUncorrectable'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'Xid \(PCI:[\w:.]+\): 74,'
      line: 'NVRM: Xid (PCI:0000:3b:00): 74, pid=912, NVLink: fatal error detected on link 0'
      unconfirmed: true
    - pattern: 'Invalid access of peer GPU memory over nvlink'
      line: 'RuntimeError: CUDA error: Invalid access of peer GPU memory over nvlink or a hardware error'
      seen_in: 'CUDA 13.0: libcudart.so.13'
    - pattern: 'cudaErrorContained'
      line: 'cudaErrorContained'
      seen_in: 'CUDA 13.0: libcudart.so.13'
  causes:
    - id: peer-rank-crashed
      text: A rank used the memory of one that had already crashed.
      fix: Look for an earlier error in the logs of the other ranks.
      when: {mentions: 'Invalid access of peer|cudaErrorContained'}
    - id: link-state-bad
      text: The link is in a bad state.
      options:
        - {fix: reboot the machine, changes: reboot, unless: [{cluster: true}, {no_root: true}, {hosted: known, elsewhere: false}]}
        - report the machine to those who run it and move to another
    - id: link-hardware-faulty
      text: A bridge, switch or GPU is faulty, if it comes back.
      fix: Check `nvidia-smi nvlink -e` and have the part reseated or replaced. Until then, try {{env:NCCL_P2P_DISABLE=1}}.
  asks: [kernel-log]
  sources: [https://github.com/pytorch/pytorch/issues/58155]
  examples:
    ignore: ['The two cards are joined by NVLink']

- id: gpu-fell-off-bus
  category: hardware.failure
  title: The GPU dropped off the PCIe bus
  priority: 1
  match:
    - pattern: 'fallen off (of )?the bus'
      line: 'NVRM: GPU 0000:02:00.0: GPU has fallen off the bus.'
      seen_in: NVIDIA/open-gpu-kernel-modules:src/nvidia/arch/nvalloc/unix/src/osinit.c
    - pattern: '\bGPU is lost\b'
      line: 'Unable to determine the device handle for GPU 0000:02:00.0: GPU is lost. Reboot the system to recover this GPU'
      seen_in: JosephKJ/OWOD#81
    - pattern: 'GPU_IS_LOST'
      line: 'failed to get device remapped rows: ERROR_GPU_IS_LOST'
      seen_in: leptonai/gpud#604
    - pattern: 'Xid \(PCI:[\w:.]+\): 79,'
      line: 'NVRM: Xid (PCI:0000:02:00): 79, GPU has fallen off the bus.'
      seen_in: wilicc/gpu-burn#1
    - pattern: 'Unable to determine the device handle for GPU[^\n]*Unknown Error'
      line: 'Unable to determine the device handle for GPU 0000:09:00.0: Unknown Error'
      seen_in: NVIDIA/nvidia-docker#1553
  hints:
    - pattern: '\bXid\W{1,3}79\b'
      line: 'Training crashes, and the kernel log shows Xid 79 for my GPU.'
    - pattern: '(fell|falls|falling) off (the )?bus'
      line: 'Training crashes when the GPU falls off the bus.'
    - pattern: '掉卡'
      line: '训练时 GPU 掉卡，然后报错'
  summary: It stays gone until the machine is restarted.
  causes:
    - use: machine-is-run-by-others
      proven: [{no_root: true}, {hosted: known, elsewhere: false}]
    - gpu-power-or-heat
    - id: poor-contact
      text: The card, its riser or a power plug has a poor contact.
      fix: Reseat them, or try another slot.
      unless: {reporter_says: 'laptop|笔记本'}
    - id: pcie-power-saving
      likely: {reporter_says: '\bidle'}
      text: PCIe power saving or the firmware is at fault, above all if it happens when idle.
      fix: Update the BIOS and the driver, and turn off ASPM.
  asks: [kernel-log]
  sources: [https://github.com/NVIDIA/open-gpu-kernel-modules/issues/507]
  examples:
    ignore: ['The GPU is listed on bus 0000:01:00.0']

- id: xid-error
  category: hardware.failure
  title: The driver logged a GPU fault
  fallback: true
  match:
    - pattern: 'Xid \(PCI:[\w:.]+\): (?P<xid>\d+)'
      line: 'NVRM: Xid (PCI:0000:0b:00): 154, GPU recovery action changed from 0x0 (None) to 0x1 (GPU Reset Required)'
      seen_in: NVIDIA/open-gpu-kernel-modules#446
    - pattern: 'NVRM:[^\n]*RmInitAdapter failed'
      line: 'NVRM: GPU 0000:01:00.0: RmInitAdapter failed! (0x22:0x56:762)'
      seen_in: NVIDIA/open-gpu-kernel-modules:src/nvidia/arch/nvalloc/unix/src/osinit.c
    - pattern: 'GPU requires reset'
      line: 'Unable to determine the device handle for GPU0000:01:00.0: GPU requires reset'
      unconfirmed: true
    - pattern: 'Timeout waiting for RPC from GSP'
      line: 'Timeout waiting for RPC from GSP!'
      seen_in: NVIDIA/open-gpu-kernel-modules#446
  # Xid 13, 31 and 43 are how the driver logs a program's own bad kernel.
  echo_of: [assert.*, fault.*]
  summary:
    - when: {xid: ['13', '31', '43', '45']}
      text: Xid {{xid}} usually records a program's own failed kernel rather than broken hardware.
    - Reboot before the next try, since the GPU may not recover by itself.
  asks:
    - id: fault-pattern
      text: the program's own error, and whether other programs fail on this GPU too.
    - nvidia-smi
  examples:
    ignore: ['ERROR: prepared transaction with xid 79 does not exist']

- id: windows-driver-timeout
  category: hardware.failure
  title: NVIDIA's driver brought Windows down
  priority: 1
  match:
    - pattern: 'VIDEO.TDR.(FAILURE|ERROR)'
      line: 'VIDEO_TDR_FAILURE (116)'
      context: 'IMAGE_NAME: nvlddmkm.sys'
      seen_in: thewh1teagle/vibe#36
    - pattern: '(IMAGE_NAME|MODULE_NAME|What failed): +nvlddmkm'
      line: 'IMAGE_NAME: nvlddmkm.sys'
      seen_in: thewh1teagle/vibe#36
  hints:
    - pattern: '(blue.?screen|bsod|蓝屏)[^\n]*nvlddmkm'
      line: 'It crashes on my GPU with a blue screen that names nvlddmkm.sys.'
  # The stop code is the same for every maker's driver.
  when: [{mentions: nvlddmkm}, {nvidia_named: true}]
  unless: {mentions: '\b(atikmp?[ad]+g|amdkmdag|igdkmd\w*)\.sys'}
  explains: [machine-dies-under-load]
  summary: A program's load can set this off, but the fault is in the driver or the card.
  causes:
    - id: driver-crashes
      text: This driver is faulty or badly installed.
      fix: Install NVIDIA's current driver with the clean installation option, and reboot.
      changes: update_driver
    - use: gpu-power-or-heat
      likely: {overclocked: true}
    - id: kernel-outlasts-timeout
      when: {mentions: 'VIDEO.TDR'}
      text: One piece of work keeps the GPU busy for longer than the two seconds that Windows allows.
      options:
        - use a smaller model
        - {fix: lower the batch size, changes: batch_size}
        - {fix: raise `TdrDelay` under `HKLM\SYSTEM\CurrentControlSet\Control\GraphicsDrivers` and reboot, changes: TdrDelay}
  sources: [https://learn.microsoft.com/en-us/windows-hardware/drivers/debugger/bug-check-0x116---video-tdr-failure]
  examples:
    ignore: ["VIDEO_TDR_FAILURE (116)\nIMAGE_NAME: igdkmd64.sys"]
