"""The SQLite file behind `--db`: its schema and its transactions. It knows nothing of battles."""
