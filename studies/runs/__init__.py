"""Benchmark runs and judging. A job is a row first, so an unfinished one outlives any restart."""
