#include "app/help_house.h"

#include "app/hint_text.h"
#include "base/alloc.h"
#include "view/page.h"

enum { TERM_WIDTH = 9 };

struct entry {
    const char *term, *text;
};

static void write_entries(struct pen *pen, const struct bindings *bindings,
                          const struct entry *entries, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct pen beside = page_write_label(pen, INK_BRIGHT, entries[i].term, TERM_WIDTH);
        hint_text_write(&beside, INK_TEXT, bindings, entries[i].text);
        page_end_label(pen, &beside);
    }
}

void help_house_write(struct pen *pen, const void *bindings)
{
    static const struct entry alarms[] = {
        {"Calm", "Until two small finds (loot, lamp, door, prints) or one big (prize, lock)."},
        {"Uneasy", "For good. They walk faster, and look behind them."},
        {"Alert", "Two search wherever you could have got to. It passes, if they find nothing."},
    };
    static const struct entry moves[] = {
        {"Hide", "Step into a hiding place, unseen. Searchers may open it."},
        {"Crawl", "Step into a crawlway. None can follow, but a Seeker can reach in."},
        {"Peek", "Keep still beside a shut door."},
        {"Knock", "{knock} brings them to where you were. The third time, they know."},
        {"Pocket", "{use} beside a watcher who is not looking: key, purse or rounds."},
        {"Forge", "{use} where loot was paints a copy. It costs your own paint."},
        {"Search", "{light} shows up loot and secret doors in the dark."},
    };
    static const struct entry medals[] = {
        {"Medals", "Unseen: no Seeker or Guard was ever sure of you. Traceless: the house stayed "
                   "calm. Clean sweep: all the loot. Swift: within par."},
    };

    page_write_heading(pen, "The house notices");
    write_entries(pen, bindings, alarms, COUNT_OF(alarms));
    pen_newline(pen);
    page_write_heading(pen, "You have answers");
    write_entries(pen, bindings, moves, COUNT_OF(moves));
    pen_newline(pen);
    write_entries(pen, bindings, medals, COUNT_OF(medals));
}
