"""Studies: their set-up, the participant's path and the export."""
