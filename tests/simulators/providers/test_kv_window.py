"""The sliding cache against one pass over the same tokens, in small models with random weights."""

from importlib.util import find_spec

import pytest

pytestmark = [
    pytest.mark.torch,
    pytest.mark.skipif(not find_spec("torch"), reason="needs the `local` extra"),
]
YARN = {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 16}
LLAMA3 = YARN | {"rope_type": "llama3", "low_freq_factor": 1.0, "high_freq_factor": 4.0}


def afresh(model, opening, parts, firsts):
    """The last logits of one uncached pass. Part n sees the opening and parts `firsts[n]` on.

    All are embeddings. Nothing moves here: the parts follow each other for ever, and each start of
    the window has its own copy of the opening, placed just before it.
    """
    import torch

    starts = [opening.shape[1]]
    for part in parts:
        starts.append(starts[-1] + part.shape[1])
    blocks = {("opening", n): (opening, starts[n] - starts[0]) for n in dict.fromkeys(firsts)}
    blocks |= {n: (part, starts[n]) for n, part in enumerate(parts)}
    sees = {name: [name] for name in blocks}
    sees |= {n: [("opening", first), *range(first, n + 1)] for n, first in enumerate(firsts)}
    sizes = torch.tensor([block.shape[1] for block, _ in blocks.values()])
    mask = torch.tensor([[other in sees[name] for other in blocks] for name in blocks])
    mask = mask.repeat_interleave(sizes, 0).repeat_interleave(sizes, 1).tril()
    positions = torch.cat([at + torch.arange(block.shape[1]) for block, at in blocks.values()])
    with torch.no_grad():
        return model(
            inputs_embeds=torch.cat([block for block, _ in blocks.values()], dim=1),
            attention_mask=mask[None, None],
            position_ids=positions[None],
            use_cache=False,
            logits_to_keep=1,
        ).logits[0, -1]


def first_logits(model, inputs):
    options = {"do_sample": False, "output_logits": True, "return_dict_in_generate": True}
    return model.generate(**inputs, max_new_tokens=1, **options).logits[0][0]


def tiny(kind, rope=None, **options):
    import torch
    import transformers

    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "head_dim": 8, "vocab_size": 50}
    heads = {"num_hidden_layers": 3, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = transformers.AutoConfig.for_model(
        kind,
        **sizes | heads | {"sliding_window": None, "max_position_embeddings": 64} | options,
        initializer_range=0.3,  # so that attention is sharp, and a wrong position shows
        rope_parameters={"rope_type": "default", "rope_theta": 1000.0} | (rope or {}),
    )
    return transformers.AutoModelForCausalLM.from_config(config).eval()


@pytest.mark.parametrize(
    ("kind", "rope"),
    [
        ("llama", None),
        ("llama", LLAMA3),
        ("mistral", {"rope_type": "linear", "factor": 2.0}),
        ("qwen2", YARN),
        ("qwen3", None),
    ],
)
def test_a_window_that_slides_past_the_context_gives_the_logits_of_one_pass(kind, rope):
    import torch

    from simulators.providers.kv_window import KVWindow, can_slide

    model = tiny(kind, rope)
    assert can_slide(model.config)
    embed, window, firsts = model.get_input_embeddings(), KVWindow(model), []
    opening, question = torch.randint(50, (1, 7)), torch.randint(50, (1, 3))
    parts = [torch.randint(50, (1, 3 + n % 4)) for n in range(24)]
    window.read("opening", {"input_ids": opening})
    for end in (1, 3, 4, 5, 7, 8, 11, 12, 14, 17, 20, 22, 24):
        first, read = max(0, end - 4), len(firsts)
        assert window.slide_to(["opening", *range(first, end)]) == 1 + read - first
        for n in range(read, end):
            window.read(n, {"input_ids": parts[n]})
            firsts.append(first)
        embedded = [embed(tokens) for tokens in (*parts[:end], question)]
        expected = afresh(model, embed(opening), embedded, [*firsts, first])
        inputs = window.followed_by(question)
        assert torch.equal(
            inputs["input_ids"], torch.cat([opening, *parts[first:end], question], 1)
        )
        torch.testing.assert_close(first_logits(model, inputs), expected, atol=1e-3, rtol=0)


@pytest.mark.parametrize(
    ("names", "kept"),
    [("Oabc", 4), ("Obcd", 3), ("Oab", 3), ("Oaxc", 2), ("Oxbc", 1), ("O", 1), ("Xabc", 0)],
)
def test_a_part_is_kept_only_after_the_same_opening_and_in_the_same_order(names, kept):
    import torch

    from simulators.providers.kv_window import KVWindow

    window = KVWindow(tiny("llama"))
    for name in "Oabc":
        window.read(name, {"input_ids": torch.tensor([[3, 4]])})
    assert (window.slide_to(names), len(window)) == (kept, 2 * kept)


def test_positions_that_cannot_be_moved_are_known():
    import transformers

    from simulators.providers.kv_window import can_slide

    assert not can_slide(tiny("llama", {"rope_type": "dynamic", "factor": 2.0}).config)
    assert not can_slide(tiny("mistral", sliding_window=16).config)
    assert not can_slide(transformers.Qwen2_5_VLConfig().get_text_config())
