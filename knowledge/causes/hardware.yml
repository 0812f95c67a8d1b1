causes:
  driver-stuck:
    text: The driver is stuck after a suspend, an update or an earlier crash.
    fix: 'Reboot. On Linux it is often enough to stop all GPU programs and run:'
    command: sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
    unless: {tried_reboot: true}
    variants:
      - when: {os: wsl}
        fix: Run `wsl --shutdown` in Windows and start again, or reboot.
      - when: {os: windows}
        fix: Reboot.
      - when: {cluster: true}
        fix: Try another node, and tell the administrators which one failed.
      - when: {shell: notebook}
        fix: Restart the kernel, and if that is not enough, the machine or the hosted runtime.
      - when: {container: true}
        fix: 'Restart the container. If that is not enough, reboot the host or run this on it with all GPU programs stopped:'
        command: sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm

  driver-badly-installed:
    text: The driver is not installed properly.
    fix: Remove it, install a current one from a single source, and reboot.
    variants:
      - when: {os: wsl}
        fix: Update the driver in Windows, install none inside WSL, and update Docker Desktop if you use it.
      - when: {os: windows}
        fix: Install a current driver with the clean installation option, and reboot.

  gpu-power-or-heat:
    text: The GPU loses power or overheats under load.
    fix: >-
      Undo any overclock, watch the temperature, and try a lower power limit with `nvidia-smi -pl`. If that helps, check
      the power supply and its cables.
