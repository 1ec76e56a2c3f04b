"""What every world shares: the contract, scene graphs, goals, episodes and the log."""
