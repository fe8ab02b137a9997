"""Neither ReportLab's fonts nor PDFium can serve two threads at once, so threads take turns to draw."""

from threading import RLock

DRAWING = RLock()
