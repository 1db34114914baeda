"""The Review and Statistics windows, with the charts and tables on their pages."""
