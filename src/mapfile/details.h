/* Reads the details that follow a thing or an enemy on its line: words such as `post`, `ammo=1` and
 * `name="Old Tom"`, parted by spaces or commas. */
#ifndef FOOTPAD_MAPFILE_DETAILS_H
#define FOOTPAD_MAPFILE_DETAILS_H

#include <stdbool.h>
#include <stdint.h>

#include "mapfile/line.h"

struct details {
    struct report *report;
    struct map_line line;
    struct span rest; /* of the line */
};

/* Takes a detail's name, and gives its index among `names`. It reports one that is not there, and
 * gives -1. */
int32_t details_take_name(struct details *details, const char *const *names);

/* Skips what joins a name to its value, and what parts one detail from the next. */
void details_skip_equals(struct details *details);
void details_skip_gap(struct details *details);

/* Takes a value that ends at a space or a comma. */
struct span details_take_word(struct details *details);

/* Reports a word that is not a number in this range, which `what` names, and leaves `number` alone.
 */
bool details_number(struct details *details, struct span word, const char *what, int32_t least,
                    int32_t most, int32_t *number);

/* Takes a word, or text in straight or curly quotes, as a new and harmless string. It reports text
 * that is empty, unclosed or too long, and gives NULL. */
char *details_take_text(struct details *details);

#endif
