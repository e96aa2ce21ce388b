"""Pictures as layers of filled polygons. Only jobs that show a picture load this, or Shapely."""
