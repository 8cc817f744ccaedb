"""Lists and forms, each defined once and written as a page, PDF, XLSX or CSV."""

from .registry import DOCUMENTS

__all__ = ["DOCUMENTS"]
