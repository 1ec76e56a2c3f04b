"""The human ceiling: participants take the assistant's seat in the benchmark's scenarios."""
