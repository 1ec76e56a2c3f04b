"""`ivg doctor`: what this machine lacks, and how to get it. It loads no Django settings."""
