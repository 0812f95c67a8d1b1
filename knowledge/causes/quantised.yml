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
