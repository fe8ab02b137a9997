"""The booklet and the reference sheet, from templates to bound PDFs."""
