"""YAML in, frozen typed values out, with a file, line and column for every error."""
