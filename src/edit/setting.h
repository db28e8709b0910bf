/* The "key: value" lines of a document. Of a setting that is given twice the later counts, but the
 * lines of a brief or an ending add up. */
#ifndef FOOTPAD_EDIT_SETTING_H
#define FOOTPAD_EDIT_SETTING_H

#include "edit/document.h"

/* The index of its last line, or -1. */
int32_t setting_line(const struct document *document, const char *key);

/* A new string, which is empty if it is not set. */
char *setting_get(const struct document *document, const char *key);

/* An empty value removes it. */
void setting_set(struct document *document, const char *key, const char *value);

#endif
