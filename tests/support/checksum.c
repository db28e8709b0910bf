#include "support/checksum.h"

#include "format/stored.h"

void seal(struct span bytes, struct text *out)
{
    size_t start = out->length;

    while (bytes.length) {
        struct span line = span_cut(&bytes, "\n");
        text_add(out, "");
        if (span_starts(line, "checksum ")) {
            stored_end(start, out);
            start = out->length;
        } else {
            text_add_span(out, line);
            text_add_char(out, '\n');
        }
    }
    if (out->length > start)
        stored_end(start, out);
}
