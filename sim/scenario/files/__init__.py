"""Parse scenario files and spreadsheets into plain tables, lists and values."""
