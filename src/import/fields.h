/* Rows whose cells have something between them, as a spreadsheet or a program's list has. */
#ifndef FOOTPAD_IMPORT_FIELDS_H
#define FOOTPAD_IMPORT_FIELDS_H

#include "base/span.h"

enum { LONGEST_FIELD = 24 };

/* A comma, a semicolon, a tab or a space, if it parts every row into cells; otherwise 0. */
char fields_separator(struct span rows);

/* Takes the next cell, without its quotes and padding. The number "1.0" is given as "1". */
struct span fields_take(struct span *row, char separator);

#endif
