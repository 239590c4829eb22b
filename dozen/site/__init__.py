"""The kit as a static JupyterLite site, on which Python runs in the visitor's browser."""
