"""Policies that `train` improves, and their checkpoints as assistants. They need PyTorch."""
