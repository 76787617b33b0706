"""What every mechanism shares: records, codes, files, the judging pipeline, search and grades."""
