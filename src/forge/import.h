/* Makes a map out of a grid in somebody else's format. */
#ifndef FOOTPAD_FORGE_IMPORT_H
#define FOOTPAD_FORGE_IMPORT_H

#include <stdbool.h>
#include <stdint.h>

#include "forge/furnish.h"
#include "import/read.h"

struct import_job {
    struct span bytes;
    const char *encoding; /* as iconv names it; NULL reads it as any map is read */
    struct read_choices choices;
    int32_t nth; /* which of the file's grids, from 1; 0 leaves the choice to rows_find */
    bool bare;   /* the terrain alone, as it was drawn */
    uint32_t seed;
    int32_t tier;
    const char *name; /* one line; NULL makes one up */
    struct forge_progress progress;
};

/* The text of a map, which the caller frees; or NULL if the report has gained an error. Each thing
 * that was assumed or changed adds a line to `notes`. */
char *import_map(const struct import_job *job, struct report *report, struct text *notes);

#endif
