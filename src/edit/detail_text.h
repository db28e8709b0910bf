/* The text of a line under one of a map's later headings: what it is about, and then its details,
 * as in `G1: route=1,2 post` or `3:1 name="the pearls"`. These change a detail and leave the rest
 * of the line as it was typed. They judge nothing: that is the map reader's business. */
#ifndef FOOTPAD_EDIT_DETAIL_TEXT_H
#define FOOTPAD_EDIT_DETAIL_TEXT_H

#include <stdbool.h>

#include "base/geometry.h"
#include "base/text.h"

struct detail_subject {
    struct span word; /* "3:1", "G1" or "G@3:1" */
    struct span rest; /* what follows it and its colon */
    bool has_at;      /* the line opens with "at", as a hint for one tile does */
};

struct detail_text {
    struct span whole, name;
    struct span value; /* with any quotes */
};

struct detail_subject detail_subject(const char *line);

/* Reads "X:Y". */
bool detail_tile(struct span word, struct point *tile);

/* Takes the next detail from a subject's `rest`. False if there is none. */
bool detail_next(struct span *rest, struct detail_text *detail);

bool detail_find(const char *line, const char *name, struct detail_text *detail);

/* A value without its quotes, as a new string. */
char *detail_unquote(struct span value);

/* Adds words as a value that is read back as just those words. */
void detail_add_quoted(struct text *out, const char *words);

/* A new line in which that detail has this value. An empty value leaves the name alone, as `post`
 * is written, and NULL removes the detail. */
char *detail_set(const char *line, const char *name, const char *value);

/* A new line with `part` of it replaced. */
char *detail_splice(const char *line, struct span part, const char *with);

#endif
