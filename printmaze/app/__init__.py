"""The app: a page in the browser that edits a job, and the server on this computer that answers it."""
