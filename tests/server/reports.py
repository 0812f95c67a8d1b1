"""Issue bodies for the server's tests and benchmarks."""

_STACK = """Traceback (most recent call last):
  File "train.py", line 88, in <module>
    loss = model(images, targets)
"""
CRASHES = tuple(
    f"Training stops with this:\n\n```\n{_STACK}{error}\n```\n"
    for error in (
        "RuntimeError: CUDA error: an illegal memory access was encountered",
        "RuntimeError: CUDA error: device-side assert triggered",
        "Loss.cu:102: Assertion `input_val >= zero && input_val <= one` failed.",
    )
)
CRASH = CRASHES[0]
QUESTION = "How do I export the predictions as COCO JSON?"


def after_training(body, size):
    """The body below about `size` bytes of an ordinary training log."""
    lines = (f"epoch {step // 500} step {step} loss {1 / (step + 1):.5f} lr 0.0001\n" for step in range(size // 42))
    return f"```\n{''.join(lines)}```\n{body}"
