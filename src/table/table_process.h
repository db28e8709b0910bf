/* The process that runs a table. The first to sit down starts it, and it ends after the last has
 * gone. It belongs to no terminal, so it outlasts the game that started it. */
#ifndef FOOTPAD_TABLE_TABLE_PROCESS_H
#define FOOTPAD_TABLE_TABLE_PROCESS_H

#include "table/shared_round.h"

/* A connection to the table of that name, which must be a valid one. If there is none and `plan` is
 * not NULL, one is started. -1 if that fails, and `why` then gains a sentence. */
int table_process_connect(const char *folder, const char *name, const struct table_plan *plan,
                          struct text *why);

#endif
