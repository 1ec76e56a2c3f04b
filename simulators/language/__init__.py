"""The only place that reads English: the default interpreter and the model one."""
