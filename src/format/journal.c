#include "format/journal.h"

#include <inttypes.h>
#include <string.h>

#include "format/command_text.h"

void journal_write_command(struct command command, struct text *out)
{
    command_text_write(command, out);
    text_add_char(out, '\n');
}

void journal_write(const struct journal *journal, struct text *out)
{
    const struct command_log *log = &journal->commands;

    stored_begin(STORED_JOURNAL, STORED_NEWEST, out);
    text_printf(out, "map=%016" PRIx64 "\n", journal->map_hash);
    for (int32_t tick = 0, next = 0; tick <= log->ticks; tick++) {
        for (; next < log->count && log->entries[next].tick <= tick; next++)
            journal_write_command(log->entries[next].command, out);
        text_add(out, tick < log->ticks ? JOURNAL_TICK : "");
    }
}

/* The length of the lines at the start, each with its end. */
static size_t measure_lines(struct span bytes, int32_t lines)
{
    size_t length = 0;

    while (length < bytes.length && lines > 0)
        lines -= bytes.at[length++] == '\n';
    return length;
}

static void read_body(struct span rest, struct command_log *log)
{
    for (struct command command; rest.length > 0;) {
        if (span_starts(rest, JOURNAL_TICK)) {
            log->ticks++;
            rest = span_after(rest, 1);
        } else if (memchr(rest.at, '\n', rest.length) &&
                   command_text_read(span_cut(&rest, "\n"), &command)) {
            command_log_add(log, log->ticks, command);
        } else {
            return;
        }
    }
}

enum stored_state journal_parse(struct span bytes, struct journal *journal, struct report *report)
{
    struct span head = {bytes.at, measure_lines(bytes, 2)};

    *journal = (struct journal){0};
    if (!report_read(report, head))
        return STORED_DAMAGED;

    struct span rest = text_span(&report->source);
    enum stored_state state = stored_take_title(&rest, STORED_JOURNAL, report);
    if (state != STORED_SOUND)
        return state;
    if (bytes.length > JOURNAL_MOST_BYTES || !span_is(span_cut(&rest, "="), "map") ||
        !span_hex(span_cut(&rest, "\n"), &journal->map_hash)) {
        report_error(report, WHOLE_FILE, "it names no map, or is too long");
        return STORED_DAMAGED;
    }
    read_body(span_after(bytes, head.length), &journal->commands);
    return STORED_SOUND;
}
