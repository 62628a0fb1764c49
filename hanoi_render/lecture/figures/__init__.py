"""Pictures that chapters need, as keyed groups."""
