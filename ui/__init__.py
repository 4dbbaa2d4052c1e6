"""The tabs, the web server and the command line."""
