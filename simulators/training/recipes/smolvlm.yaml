# The least that shows the whole path with a real vision-language model on a CPU. The phone has the
# shortest episodes, and a long latency makes for few calls. Do not expect it to learn.
version: 1
world: screensim
policy: {kind: lora, model: HuggingFaceTB/SmolVLM-256M-Instruct, rank: 8, max_tokens: 24, image_detail: low}
frames: 1
latency: 8
evaluation_limit: 2
updates: 2
groups: 1
group_size: 4
learning_rate: 0.0001
