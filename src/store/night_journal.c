#include "store/night_journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/store_io.h"
#include "store/store_write.h"

static enum stored_state parse_journal(struct span bytes, void *result, struct report *report)
{
    return journal_parse(bytes, result, report);
}

static void give_up(struct night_journal *journal)
{
    home_say(journal->home, "Could not keep all of tonight's round (%s).", strerror(errno));
    night_journal_close(journal);
}

/* Written anew, so that nothing is added after a torn end. */
static void begin(struct night_journal *journal, const char *path, const struct journal *so_far)
{
    struct text file = {0};

    journal_write(so_far, &file);
    journal->bytes = file.length;
    if (store_write(journal->home, "tonight's round", path, text_span(&file))) {
        journal->file = fopen(path, "a");
        if (!journal->file)
            give_up(journal);
    }
    text_free(&file);
}

bool night_journal_open(struct night_journal *journal, struct home *home, const struct level *level,
                        struct command_log *played)
{
    char *path = store_path(home, "night");
    struct journal found = {0};
    enum finding finding = store_read(home, path, parse_journal, &found);

    if (finding == FINDING_SOUND && found.map_hash != level_hash(level)) {
        home_say(home, "Tonight's round was of another house, so the night begins again.");
        command_log_free(&found.commands);
        found = (struct journal){0};
    }
    found.map_hash = level_hash(level);
    *journal = (struct night_journal){.home = home};
    *played = found.commands;
    if (finding != FINDING_UNTOUCHABLE)
        begin(journal, path, &found);
    free(path);
    return finding != FINDING_UNTOUCHABLE;
}

void night_journal_close(struct night_journal *journal)
{
    if (journal->file)
        fclose(journal->file);
    journal->file = NULL;
}

static void add(struct night_journal *journal, const char *text)
{
    if (!journal->file)
        return;
    journal->bytes += strlen(text);
    errno = EFBIG;
    if (journal->bytes > JOURNAL_MOST_BYTES || fputs(text, journal->file) == EOF ||
        fflush(journal->file) == EOF)
        give_up(journal);
}

void night_journal_add_tick(struct night_journal *journal)
{
    add(journal, JOURNAL_TICK);
}

void night_journal_add_command(struct night_journal *journal, struct command command)
{
    struct text line = {0};

    journal_write_command(command, &line);
    add(journal, line.data);
    text_free(&line);
}

void night_journal_remove(struct home *home)
{
    char *path = store_path(home, "night");

    if (path)
        unlink(path);
    free(path);
}
