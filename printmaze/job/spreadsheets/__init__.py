"""Calamine reads a spreadsheet's cells. What is on screen, which it does not tell, comes from the XML."""
