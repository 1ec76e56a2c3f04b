"""The items of the researcher's questions, ready instruments, scores and checks."""
