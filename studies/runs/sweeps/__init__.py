"""Several assistants, latencies and seeds from one file, under one spending limit."""
