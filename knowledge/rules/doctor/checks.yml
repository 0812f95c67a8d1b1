# A check of `cuda-triage doctor` that failed in a way that no other rule knows.
- id: doctor-check-crashed
  category: other
  title: Python crashes while it loads or tries a GPU package
  fallback: true
  priority: 2
  match:
    - pattern: 'doctor failed at: (import (?P<module>\w+)|[\w ]+) the process was killed by (?P<signal>SIG\w+)'
      line:
        - "doctor failed at: import torch\n  the process was killed by SIGSEGV"
        - "doctor failed at: a kernel in torch\n  the process was killed by SIGABRT"
      seen_in: bot/doctor/description.py
  explains: [doctor-check-failed]
  echo_of: [install.*, hardware.*, cudnn.version]
  causes:
    - id: processor-too-old
      text: The build uses instructions that this processor lacks.
      fix: In a virtual machine, pass the host's processor type through. Otherwise use an older release, or compile it here.
      when: {signal: SIGILL}
    - id: out-of-ram
      text: The system ended it for lack of RAM.
      fix: Raise the memory limit of the job or container.
      when: {signal: SIGKILL}
    - id: libraries-do-not-fit
      text: Its compiled libraries are damaged, or do not fit each other.
      fix: Install it in a fresh environment, with pip or conda but not both, and run the program with `-X faulthandler`.
      variants:
        - fix: 'Install it in a fresh environment, with pip or conda but not both. This shows where it crashes:'
          command: python -X faulthandler -c "import {{module}}"
  sources:
    - https://docs.python.org/3.12/library/faulthandler.html
    - https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md
  examples:
    ignore: ['cuda-triage run, format 1: the process was killed by SIGSEGV']

- id: doctor-check-hung
  category: other
  title: A check did not finish in time
  fallback: true
  priority: 2
  match:
    - pattern: 'doctor failed at: [\w ]+ no answer within [\d.]+ s'
      line: "doctor failed at: asking the driver\n  no answer within 60 s"
      seen_in: bot/doctor/description.py
  explains: [doctor-check-failed]
  causes:
    - id: slow-disk
      text: The environment lies on a slow drive, where the first import takes minutes.
      fix: Run the doctor again with `--timeout 600`.
      unless: {mentions: 'failed at: asking the driver'}
    - id: driver-hangs
      text: The driver hangs.
      fix: If `nvidia-smi` hangs too, reboot, and look for `Xid` lines in the system's log.
      when: {mentions: 'failed at: (asking the driver|a kernel)'}
      likely: {mentions: 'failed at: a kernel'}
      variants:
        - when: [{cluster: true}, {no_root: true}, {hosted: known, elsewhere: false}]
          fix: If `nvidia-smi` hangs too, use another node or a new session, and report this machine to those who run it.
    - id: import-waits
      text: The import waits for something.
      fix: Import the package by hand and press Ctrl-C; the traceback shows where it waits.
      when: {mentions: 'failed at: import'}
  sources: [https://docs.python.org/3.12/library/faulthandler.html]
  examples:
    ignore: ['The server gave no answer within 60 s']

- id: doctor-check-failed
  category: other
  title: A GPU package does not work in this environment
  fallback: true
  priority: 1
  match:
    - pattern: 'doctor failed at: (import (?P<module>\w+)|\w+)'
      line: "doctor failed at: import torch\n  ModuleNotFoundError: No module named 'sympy'"
      seen_in: bot/doctor/description.py
  echo_of: [install.*, hardware.*, cudnn.*, cublas.*, memory.*, fault.*, build.*]
  summary: No rule knows the error below that line.
  causes:
    - id: incomplete-install
      text: A package that it needs is missing, or in a version that it cannot use.
      fix: 'This names such packages:'
      command: python -m pip check
      when: {module: known}
    - id: fresh-environment
      text: The environment has been changed in a way that cannot be told from here.
      fix: Install the project in a fresh one, and run the doctor there.
  sources: [https://github.com/facebookresearch/detectron2/blob/main/INSTALL.md]
  examples:
    ignore: ['doctor passed: import torch, import torchvision']
