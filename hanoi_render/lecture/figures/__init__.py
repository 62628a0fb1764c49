"""Pictures that several chapters use. One that only a single chapter uses lives in that chapter's folder."""
