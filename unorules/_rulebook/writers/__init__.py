"""One module for each format. All text is escaped here, and nowhere else."""
