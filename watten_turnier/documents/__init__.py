"""Lists and forms, each defined once and written as a page, PDF, XLSX or CSV."""
