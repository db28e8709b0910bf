/* Turns the bytes that editors save into UTF-8, through iconv. */
#ifndef FOOTPAD_BASE_ENCODING_H
#define FOOTPAD_BASE_ENCODING_H

#include "base/text.h"

enum conversion {
    CONVERTED,
    CONVERSION_UNKNOWN, /* iconv has no such encoding */
    CONVERSION_BROKEN,  /* the output ends where the fault begins */
};

/* Adds the bytes to `out` in another encoding. The names are iconv's. */
enum conversion encoding_convert(const char *from, const char *to, struct span bytes,
                                 struct text *out);

/* Takes a byte-order mark off the bytes, and returns the name of the encoding that it stands for;
 * or NULL if there is none. */
const char *encoding_take_mark(struct span *bytes);

#endif
