"""What a person sees and does, as plain Python that any host can show."""
