- id: machine-dies-under-load
  category: hardware.failure
  title: The whole machine goes down under GPU load
  hints:
    - pattern: '\b(computer|pc|machine) (just |suddenly |always |will |randomly |completely )?(freezes|reboots|restarts|shuts (down|off)|powers off|turns off|goes down|crashes)\b'
      line: 'Training fails on my RTX 3090: as soon as it starts, the computer shuts down. I get no error.'
    - pattern: '\b(crash|freez)\w* (my|the) (whole |entire )(pc|computer|machine)\b'
      line: 'Generating images on my RTX 3090 crashes the whole PC.'
    - pattern: '(电脑|主机|服务器)(就|会|直接|自动)+(重启|关机|断电)'
      line: '用 GPU 训练时出错，电脑直接重启'
    - pattern: '\b(bsod|blue.?screens? of death|(get|gets|got|causes?|with) an? blue.?screen)'
      line: 'I get a blue screen whenever it runs on my RTX 3090.'
    - pattern: '\b(monitors?|screens?|displays?) (\w+ )?((go|goes|went|turns?) (black|blank|dark|off)|(lose|loses) signal|to crash)'
      line: 'It crashes on my RTX 3090, and all monitors go black.'
    - pattern: '\b(have|need|had|forced) to (do a )?hard.(reset|reboot)'
      line: 'It crashes on my RTX 3090, and I have to hard reset.'
    - pattern: '(电脑|主机)(就|会|直接)*(蓝屏|黑屏|死机)'
      line: '用 GPU 训练时出错，电脑直接蓝屏'
  told: machine_goes_down
  ignore:
    - pattern: '\b(after|once|until|when|if) (the |my )(computer|pc|machine) (reboots|restarts)'
      line: 'It fails on my RTX 3090 after the computer restarts.'
    - pattern: '\b(during|while) (the )?(build|compil)'
      line: 'It fails on my RTX 3090: the computer freezes during the build.'
  # On such servers it is a panic in a kernel module far more often than the power supply.
  unless: [{os: macos}, {rdma_shown: true}, {server_feature_blamed: true}, {reporter_says: '\A[^\n]*out of memory'},
    {several_gpus_blamed: true, reporter_says: '\A[^\n]*\b(training|run|job) (freezes|hangs|is stuck)'}]
  summary: A program cannot normally do that by itself, so suspect the machine first.
  causes:
    - id: windows-resets-driver
      when: {os: windows, reporter_says: 'driver[^.\n]{0,30}recovered|\bTDR\b|nvlddmkm|驱动[^。\n]{0,16}已恢复'}
      proven: {reporter_says: 'recovered|已恢复'}
      text: Windows resets the GPU when one kernel keeps it busy for two seconds.
      fix: Do the work in smaller pieces, or raise `TdrDelay` under `HKLM\SYSTEM\CurrentControlSet\Control\GraphicsDrivers` and reboot.
    - id: overclock-unstable
      when: {overclocked: true}
      proven: true
      text: An overclock that holds in games often fails under hours of computing.
      fix: Go back to stock clocks, for the memory too. If it still happens, test the card's memory.
    - use: gpu-power-or-heat
      proven: {reporter_says: '(shuts?|powers?|turns?|switches) (itself )?(down|off)|Kernel.Power|断电|关机'}
    - id: ram-runs-out
      text: RAM runs out, if it freezes rather than turns off.
      fix: Watch memory use during the run. If it fills, add swap, or lower the model's size or the number of workers.
      likely: {reporter_says: 'freez|frozen|死机'}
      when: {reporter_says: 'freez|frozen|crash|\bhang|locks? up|unresponsive|hard.re|死机|卡死'}
      variants:
        - unless: {os: [linux, wsl]}
          fix: >-
            Watch memory use during the run. If it fills, add swap; on Windows, let the system manage the page file, on a
            drive with plenty of free space.
    - use: driver-badly-installed
      likely: {reporter_says: 'bsod|blue.?screen|蓝屏'}
  sources: [https://github.com/oobabooga/one-click-installers/issues/40, https://github.com/Comfy-Org/ComfyUI/issues/7452]
  examples:
    ignore: ['The machine reboots after the installer has finished']
