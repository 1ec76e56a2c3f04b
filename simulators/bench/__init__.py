"""The benchmark: suites of scenarios, and the headless driver that plays them."""
