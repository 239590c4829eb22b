"""The host on the teacher's computer: one process, which shows screens to a network."""
