"""The Django project: settings, routes, sign-in and the server."""
