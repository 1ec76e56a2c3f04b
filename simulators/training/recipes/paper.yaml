# The paper's size: 12 updates of 24 episodes with a 4B model, which needs a large GPU. It does not
# give us the group size, the rank or the rate, so those are ours.
version: 1
world: cooksim
policy: {kind: lora, model: Qwen/Qwen3.5-4B, rank: 16, max_tokens: 128}
frames: 8
updates: 12
groups: 4
group_size: 6
learning_rate: 0.00001
