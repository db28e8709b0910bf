/* Files that are known by their looks to hold no grid that can be read, and what to do about each.
 */
#ifndef FOOTPAD_IMPORT_ADVICE_H
#define FOOTPAD_IMPORT_ADVICE_H

#include "base/report.h"

/* If the report's source is a Tiled map or a Moving AI scenario, one error that says so replaces
 * all its faults, and the result is true. */
bool advice_refuse_gridless(struct report *report);

/* Reports an error and returns true if the bytes draw lines in some encoding that is not UTF-8. */
bool advice_refuse_encoding(struct span bytes, struct report *report);

#endif
