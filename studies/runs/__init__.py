"""Jobs on Celery. A job is a row first, so an unfinished one outlives any restart."""
