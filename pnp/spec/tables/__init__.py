"""Rows of data as designers keep them: in the spec, in delimited text, or in a spreadsheet."""
