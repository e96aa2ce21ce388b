"""An SVG file becomes flat patches, or is refused if they would not look like it."""
