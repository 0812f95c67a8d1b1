- id: illegal-memory-access
  category: fault.illegal-access
  title: A kernel read or wrote memory that is not its own
  match:
    - 'illegal memory access( was encountered)?'
    - 'cuda runtime error \((77|700)\)|CUDA_ERROR_ILLEGAL_ADDRESS|cudaErrorIllegalAddress'
  hints: ['(cuda|gpu) illegal (memory|address|access)']
  causes:
    - text: A tensor or kernel is on another GPU than the current one.
      fix: Run on one GPU with {{env:CUDA_VISIBLE_DEVICES=0}}. If that works, call `torch.cuda.set_device` in each process.
      when: {multi_gpu: true}
    - text: An index or size is out of range.
      fix: Check labels, indices and empty tensors in the failing batch.
  asks: [launch-blocking, environment]
  examples:
    match: ['RuntimeError: CUDA error: an illegal memory access was encountered']
    ignore: ['Illegal instruction (core dumped)']
