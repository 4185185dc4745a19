"""Running the commands, through the JavaScript in web/static/page."""
