#include "format/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "format/field.h"

enum { MOST_ROUNDS = 1000000000 };

#define RECORD struct tally
static const struct field tally_fields[] = {
    FIELD_UP_TO(1, "mission", key, FIELD_TEXT, LABEL_SIZE),
    FIELD_IN(1, "rounds", rounds, 0, MOST_ROUNDS),
    FIELD_IN(1, "wins", wins, 0, MOST_ROUNDS),
    FIELD_IN(2, "medals", medals, 0, INT32_MAX),
    {0},
};
#undef RECORD

static struct tally *add_tally(struct progress *progress)
{
    progress->tallies =
        alloc_grow(progress->tallies, (size_t)progress->count, sizeof *progress->tallies);
    progress->tallies[progress->count] = (struct tally){0};
    return &progress->tallies[progress->count++];
}

struct tally *progress_tally(struct progress *progress, const char *key)
{
    for (int32_t i = 0; i < progress->count; i++)
        if (strcmp(progress->tallies[i].key, key) == 0)
            return &progress->tallies[i];

    struct tally *tally = add_tally(progress);
    stored_set_text(tally->key, sizeof tally->key, span_of(key));
    return tally;
}

void progress_count(struct progress *progress, const char *key, bool won, int32_t medals)
{
    struct tally *tally = progress_tally(progress, key);

    tally->rounds = int_min(tally->rounds + 1, MOST_ROUNDS);
    tally->wins = int_min(tally->wins + won, MOST_ROUNDS);
    tally->medals |= medals;
}

void progress_write(const struct progress *progress, struct text *out)
{
    size_t start = stored_begin(STORED_PROGRESS, STORED_NEWEST, out);

    for (int32_t i = 0; i < progress->count; i++) {
        text_add(out, "tally");
        fields_write(tally_fields, STORED_NEWEST, &progress->tallies[i], NULL, " ", "", out);
        text_add_char(out, '\n');
    }
    stored_end(start, out);
}

enum stored_state progress_parse(struct span bytes, struct progress *progress,
                                 struct report *report)
{
    struct stored_body body = {0};

    *progress = (struct progress){0};
    if (!report_read(report, bytes))
        return STORED_DAMAGED;

    enum stored_state state =
        stored_take_all(text_span(&report->source), STORED_PROGRESS, &body, report);
    while (state == STORED_SOUND && body.lines.length) {
        struct span line = span_cut(&body.lines, "\n");
        if (span_is(span_word(&line), "tally") &&
            !fields_read((struct field_reader){NULL, report, body.format}, tally_fields, line,
                         add_tally(progress))) {
            progress_free(progress);
            state = STORED_DAMAGED;
        }
    }
    return state;
}

void progress_free(struct progress *progress)
{
    free(progress->tallies);
    *progress = (struct progress){0};
}
