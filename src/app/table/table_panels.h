/* The panels of a table's screen. They draw and never wait, since a table does not pause. */
#ifndef FOOTPAD_APP_TABLE_TABLE_PANELS_H
#define FOOTPAD_APP_TABLE_TABLE_PANELS_H

#include "app/ui.h"
#include "table/roster.h"
#include "view/round_memory.h"

/* Who is there and the points so far. `last` is the final frame of the round before, or NULL. */
void table_panel_scores(struct ui *ui, const char *table, const struct roster *roster,
                        const struct frame *last);

/* Returns how far it can scroll. */
int32_t table_panel_help(struct ui *ui, enum mode mode, int32_t scroll);

void table_panel_overview(struct ui *ui, const struct round_memory *memory);
void table_panel_leave(struct ui *ui);

/* Adds the keys of the four calls. */
void table_hint_calls(struct key_hints *keys);

#endif
