# What several rules about quantised models say.
causes:
  quantiser-built-for-other-torch:
    text: The wheel was built for another torch or CUDA than yours, and the error of its import is hidden.
    fix: >-
      Uninstall `auto-gptq`. Transformers 5 loads GPTQ models through `gptqmodel` instead. If the project needs AutoGPTQ, build it from
      its repository with `pip install --no-build-isolation .` and the toolkit of torch's CUDA version.
    variants:
      - when: {mentions: 'AWQ kernels|awq_ext'}
        fix: >-
          Uninstall `autoawq-kernels`, and build it from the AutoAWQ_kernels repository with `pip install --no-build-isolation .` and
          the toolkit of torch's CUDA version. `python -c "import torch, awq_ext"` shows whether it loads.

  # Left to itself, pip replaces a torch that the newest release does not accept. The limits are by the releases' metadata.
  newer-bitsandbytes:
    text: This bitsandbytes is too old.
    fix: 'Upgrade it; this leaves torch alone:'
    command: python -m pip install --upgrade --no-deps bitsandbytes
    variants:
      - when: {torch: '<2'}
        command: python -m pip install --no-deps bitsandbytes==0.45.0
      - when: {torch: '<2.2'}
        command: python -m pip install --upgrade --no-deps "bitsandbytes<0.46"
      - when: {torch: '<2.3'}
        command: python -m pip install --upgrade --no-deps "bitsandbytes<0.48"
      - when: {torch: '<2.4'}
        command: python -m pip install --upgrade --no-deps "bitsandbytes<0.50"
      - when: {torch: '<2.6'}
        command: python -m pip install --upgrade --no-deps "bitsandbytes<0.51"
