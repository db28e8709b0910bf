/* Writes a sheet back into a document's lines, in the author's own characters and separators. Only
 * the rows that differ are touched, and in them only the cells that do. */
#ifndef FOOTPAD_EDIT_ROWS_H
#define FOOTPAD_EDIT_ROWS_H

#include "edit/document.h"

/* `shift` is where the old grid's first tile lies on the new. Returns NULL, or else why the text
 * would not be read back as this sheet. */
const char *rows_write(struct document *document, const struct sheet *sheet, struct point shift);

#endif
