/* Tonight's round of a week's work. Each command and tick is handed to the kernel before the screen
 * shows it, so no end of the process can take back what the player has seen. */
#ifndef FOOTPAD_STORE_NIGHT_JOURNAL_H
#define FOOTPAD_STORE_NIGHT_JOURNAL_H

#include <stdbool.h>
#include <stdio.h>

#include "format/journal.h"
#include "store/home.h"

struct night_journal {
    struct home *home;
    FILE *file; /* NULL once it can no longer be written; the home then has a message */
    size_t bytes;
};

/* Opens it for adding to. `played` gets what it has of a round on that level, which may be nothing;
 * the caller frees that. False, with a message, if its file is not ours to touch. */
bool night_journal_open(struct night_journal *journal, struct home *home, const struct level *level,
                        struct command_log *played);
void night_journal_close(struct night_journal *journal);

void night_journal_add_tick(struct night_journal *journal);
void night_journal_add_command(struct night_journal *journal, struct command command);

void night_journal_remove(struct home *home);

#endif
