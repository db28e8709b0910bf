/* What has just happened, in a sentence. Each adds nothing if there is nothing to tell. */
#ifndef FOOTPAD_VIEW_NEWS_H
#define FOOTPAD_VIEW_NEWS_H

#include "base/text.h"
#include "view/round_memory.h"

/* What the player has done, or what has happened to them. */
void news_of_player(const struct round_memory *memory, struct text *out);

/* What the house has found, and any change in its alarm. */
void news_of_find(const struct round_memory *memory, struct text *out);
void news_of_alarm(const struct round_memory *memory, struct text *out);

/* What a watcher is called at the start of a sentence: "Old Tom", or "A Guard". */
void news_add_name(const struct level *level, int32_t id, struct text *out);

#endif
