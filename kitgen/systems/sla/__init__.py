"""SLA Industries BRP: d100 tests and range bands."""
