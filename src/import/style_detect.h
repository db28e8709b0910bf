/* Tells a grid's style from the characters that it is drawn with. */
#ifndef FOOTPAD_IMPORT_STYLE_DETECT_H
#define FOOTPAD_IMPORT_STYLE_DETECT_H

#include "import/cells.h"

/* Fewer telltale characters than this could be slips of the finger. */
enum { ENOUGH_TO_TELL = 8 };

/* Never STYLE_AUTO: what is nothing else is a plan. */
enum style style_detect(const struct rows *rows, const struct cells *cells);

#endif
