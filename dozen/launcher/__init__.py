"""What the `dozen` command does, and what the kit adds to a Jupyter server."""
