#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

#include "base/alloc.h"

enum conversion encoding_convert(const char *from, const char *to, struct span bytes,
                                 struct text *out)
{
    iconv_t converter = iconv_open(to, from);
    char *next = NULL;
    bool broken = false;

    if ((intptr_t)converter == -1)
        return CONVERSION_UNKNOWN;
    /* iconv does not change its input, whatever its prototype says. */
    memcpy(&next, &bytes.at, sizeof next);
    for (bool flushed = false; !flushed && !broken;) {
        char chunk[4096];
        char *end = chunk;
        size_t room = sizeof chunk;

        /* A call with no input gives up a letter that was held back in case an accent followed. */
        flushed = bytes.length == 0;
        broken = iconv(converter, flushed ? NULL : &next, &bytes.length, &end, &room) == SIZE_MAX &&
                 errno != E2BIG;
        text_add_span(out, (struct span){chunk, sizeof chunk - room});
    }
    iconv_close(converter);
    return broken ? CONVERSION_BROKEN : CONVERTED;
}

const char *encoding_take_mark(struct span *bytes)
{
    static const struct {
        const char *mark, *name;
    } marks[] = {{"\xef\xbb\xbf", "UTF-8"}, {"\xff\xfe", "UTF-16LE"}, {"\xfe\xff", "UTF-16BE"}};

    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (span_starts(*bytes, marks[i].mark)) {
            *bytes = span_after(*bytes, strlen(marks[i].mark));
            return marks[i].name;
        }
    }
    return NULL;
}
