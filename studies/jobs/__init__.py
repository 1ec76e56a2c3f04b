"""Work that is a row first, so that it outlives any restart: leases, and the loop that runs it."""
