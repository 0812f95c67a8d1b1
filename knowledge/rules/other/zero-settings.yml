# Settings of DeepSpeed's ZeRO, and of gradient checkpointing beside it, that do not go together.
- id: zero-checkpoint-for-other-gpu-count
  category: other
  title: The ZeRO checkpoint was saved with another number of GPUs
  match:
    - pattern: 'checkpoint being loaded used a DP world size of (?P<saved>\d+)'
      line: 'ZeRORuntimeException: The checkpoint being loaded used a DP world size of 8 but the current world size is 4.'
      seen_in: 'deepspeed 0.20.3: deepspeed/runtime/engine.py'
  explains: [worker-error-not-shown]
  causes:
    - id: optimizer-state-in-shards
      text: The optimizer's state is in one shard for each of the {{saved}} processes.
      fix: >-
        Resume with {{saved}}, or convert it with DeepSpeed's `ds_to_universal.py` and set `checkpoint.load_universal` to true. For
        the weights alone, run the `zero_to_fp32.py` in its folder and start a new run from the result.
  sources: [https://pypi.org/project/deepspeed/0.20.3/]
  examples:
    ignore: ['I load the checkpoint with a world size of 4 GPUs.']

- id: zero-offload-and-optimizer-differ
  category: other
  title: The optimizer does not fit DeepSpeed's offloading setting
  match:
    - pattern: 'using ZeRO-Offload with a client provided optimizer'
      line: "ZeRORuntimeException: You are using ZeRO-Offload with a client provided optimizer (<class 'torch.optim.adamw.AdamW'>) which in most cases will yield poor performance."
      seen_in: 'deepspeed 0.20.3: deepspeed/runtime/engine.py'
    - pattern: 'CPUAdam param is on cuda\S* and must be'
      line: "AssertionError: CPUAdam param is on cuda:0 and must be 'cpu', make sure you enabled 'offload_optimizer': 'cpu' in your ZeRO config."
      seen_in: 'deepspeed 0.20.3: deepspeed/ops/adam/cpu_adam.py'
  explains: [worker-error-not-shown]
  causes:
    - id: offload-goes-with-cpu-adam
      text: '`DeepSpeedCPUAdam` and `offload_optimizer` belong together, and only one of them is in use.'
      fix: Use both, or, if the GPUs have room for the optimizer's state, take `offload_optimizer` out of the config and use torch's `AdamW`.
  sources: [https://pypi.org/project/deepspeed/0.20.3/]
  examples:
    ignore: ['I am using ZeRO-Offload on one GPU.']

- id: zero-gradient-reduced-twice
  category: other
  title: DeepSpeed got the gradient of one parameter twice in a step
  match:
    - pattern: 'Gradient computed twice for this partition'
      line: 'AssertionError: The parameter 97 has already been reduced. Gradient computed twice for this partition.'
      seen_in: deepspeedai/DeepSpeed#2103
  explains: [worker-error-not-shown]
  causes:
    - id: shared-weight-under-checkpointing
      text: A layer that runs twice in a step gets two backward passes under the old kind of gradient checkpointing.
      fix: 'Pass `gradient_checkpointing_kwargs={"use_reentrant": False}`, or turn gradient checkpointing off.'
      changes: use_reentrant=False
    - id: other-zero-stage
      text: The check belongs to ZeRO's stages 1 and 2.
      fix: Train with ZeRO-3.
  sources: [https://github.com/deepspeedai/DeepSpeed/issues/988, https://github.com/BAAI-DCAI/Bunny/issues/146]
  examples:
    ignore: ['Is the gradient computed twice on two GPUs?']

- id: recomputation-finds-shards
  category: other
  title: Gradient checkpointing recomputed a layer whose weights were sharded again
  match:
    - pattern: 'Recomputed values for the following tensors have different metadata'
      line: 'torch.utils.checkpoint.CheckpointError: torch.utils.checkpoint: Recomputed values for the following tensors have different metadata than during the forward pass.'
      context: 'I train a LoRA with ZeRO-3 on two GPUs.'
      seen_in: huggingface/trl#2514
  when: [{sharded_by: zero3}, {mentions: 'recomputed metadata: \{.shape.: torch\.Size\(\[0\]\)'}]
  explains: [worker-error-not-shown]
  causes:
    - id: frozen-weights-released-early
      text: ZeRO-3 releases frozen weights, as beside a LoRA, before the new kind of checkpointing has compared them.
      fix: 'Pass `gradient_checkpointing_kwargs={"use_reentrant": True}`, upgrade DeepSpeed, or use ZeRO-2.'
      changes: use_reentrant=True
  sources: [https://github.com/huggingface/transformers/issues/47254, https://github.com/deepspeedai/DeepSpeed/pull/8148]
  examples:
    ignore: ['On my GPU: CheckpointError: Recomputed values for the following tensors have different metadata than during the forward pass.']

- id: deepspeed-behind-torch
  category: other
  title: This DeepSpeed is too old for your torch
  match:
    - pattern: 'cannot import name .log. from .torch\.distributed\.elastic\.agent'
      line: "ImportError: cannot import name 'log' from 'torch.distributed.elastic.agent.server.api'"
      seen_in: deepspeedai/DeepSpeed#5337
  explains: [worker-error-not-shown]
  causes:
    - id: upgrade-deepspeed
      text: It imports a name that torch 2.4 has changed.
      fix: 'Upgrade it, even past the project''s pin:'
      command: python -m pip install deepspeed==0.14.4
  sources: [https://github.com/deepspeedai/DeepSpeed/issues/5337, https://github.com/tin2tin/Pallaidium/issues/117]
  examples:
    ignore: ["ImportError: cannot import name 'log' from 'utils'"]
