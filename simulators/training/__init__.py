"""GRPO in the gym. `recipe` and `record` need no PyTorch; the rest does."""
