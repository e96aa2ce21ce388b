"""Class lists as schools export them: find the heading, the name's columns and the pupils' rows."""
