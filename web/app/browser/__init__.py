"""The loop and storage, which reach the browser through the JavaScript in web/static/page."""
