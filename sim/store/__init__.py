"""What is kept on disk: log files, and the database of runs."""
