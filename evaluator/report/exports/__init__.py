"""Files for papers, spreadsheets and scripts."""
