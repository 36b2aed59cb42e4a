"""The web server, and the two ways in which a page can be linked to it. It knows no rules."""
