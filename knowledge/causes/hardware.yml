causes:
  driver-stuck:
    text: The driver may be stuck after a suspend, an update or an earlier crash.
    fix: 'Reboot. On Linux it is often enough to stop all GPU programs and run:'
    command: sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
    changes: reboot
    variants:
      - when: {hosted: known, elsewhere: false}
        fix: Delete the session and start a new one, which gives you another machine.
      - when: {no_root: true, cluster: false, kubernetes: false}
        fix: Ask the machine's administrators to reload the module `nvidia_uvm`, or to reboot.
        changes: reboot
      - when: {after_suspend: true, os: linux}
        text: A suspend leaves the driver's CUDA module stuck, while `nvidia-smi` goes on working.
        fix: 'No reboot is needed. Stop all GPU programs and run:'
        command: sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
        changes: nvidia_uvm
      - when: {os: wsl}
        fix: Run `wsl --shutdown` in Windows and start again, or reboot.
        changes: reboot
      - when: [{os: windows}, {jetson: true}]
        fix: Reboot.
        changes: reboot
      - when: [{cluster: true}, {kubernetes: true}]
        fix: Try another node, and tell the administrators which one failed.
      - when: {shell: notebook}
        fix: Restart the kernel, and if that is not enough, the machine.
        changes: reboot
      - when: {container: true}
        fix: 'Restart the container. If that is not enough, reboot the host or run this on it with all GPU programs stopped:'
        command: sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
        changes: reboot

  driver-badly-installed:
    unless: [{hosted: known, elsewhere: false}, {cluster: true}, {kubernetes: true}, {jetson: true}, {no_root: true}]
    changes: update_driver
    text: The driver may not be installed properly.
    fix: Remove it, install a current one from a single source, and reboot.
    variants:
      - when: {os: wsl}
        fix: Update the driver in Windows, install none inside WSL, and update Docker Desktop if you use it.
        changes: update_driver
      - when: {os: windows}
        fix: Install a current driver with the clean installation option, and reboot.
        changes: update_driver

  gpu-power-or-heat:
    unless: [{hosted: known, elsewhere: false}, {cluster: true}, {no_root: true}]
    text: The GPU may lose power or overheat under load.
    fix: >-
      Undo any overclock, watch the temperature, and lower the power limit by a third with `nvidia-smi -pl WATTS` (as
      administrator). If that helps, check the power supply and its cables.
    variants:
      - when: {jetson: true}
        fix: Choose a lower power mode with `nvpmodel`, and use a power supply that is rated for the board.
      - when: {reporter_says: 'laptop|笔记本'}
        fix: Use the original charger, undo any overclock, and watch the temperature in `nvidia-smi -l 1` during a run.

  # For faults that take root or a screwdriver.
  machine-is-run-by-others:
    when: [{hosted: known, elsewhere: false}, {cluster: true}, {no_root: true}]
    text: The fault is in the machine, and only those who run it can mend it.
    fix: Send its administrators this error, and use another machine meanwhile.
    variants:
      - when: {hosted: known, elsewhere: false}
        fix: Delete the session and start a new one, which gives you another machine.
      - when: {cluster: true}
        fix: Run on another node (in Slurm, `--exclude=NODE`), and tell the administrators which one failed.
