"""SLA's tables and its round. Nothing here knows how a kit is printed."""
