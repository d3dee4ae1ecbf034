"""Groups: everyone who has played under one table name, season by season."""
