#include "table/directory.h"

#include <string.h>
#include <unistd.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"

enum { CARD_BYTES = 128 };

bool table_name_is_valid(const char *name)
{
    for (const char *c = name; *c; c++)
        if (!char_is_letter(*c) && !char_is_digit(*c) && *c != '-' && *c != '_')
            return false;
    return *name && *name != '-' && strlen(name) <= TABLE_LONGEST_NAME;
}

char *table_path(const char *folder, const char *name, const char *suffix)
{
    struct text path = {0};

    text_printf(&path, "%s/", folder);
    for (; *name; name++)
        text_add_char(&path, char_lower(*name));
    text_add(&path, suffix);
    return text_release(&path);
}

/* It is one line, so what is left of a longer card beneath it does no harm. */
void table_card_write(int lock, const struct roster *roster)
{
    struct text card = {0};

    text_printf(&card, "%d %s %d %d %s\n", (int)getpid(), mode_names[roster->mode],
                roster_count_people(roster), roster->count, roster->map);

    /* Without its card a table is left out of lists, and can still be joined by name. */
    ssize_t ignored = pwrite(lock, card.data, card.length, 0);
    (void)ignored;
    text_free(&card);
}

static bool parse_card(struct span lines, struct table_card *card)
{
    struct span line = span_cut(&lines, "\n");

    if (!span_int32(span_word(&line), 1, INT32_MAX, &card->process))
        return false;

    int32_t mode = span_lookup(span_word(&line), mode_names);
    if (mode <= MODE_ALONE || !span_int32(span_word(&line), 0, MOST_THIEVES, &card->people) ||
        !span_int32(span_word(&line), 1, MOST_THIEVES, &card->seats))
        return false;
    card->mode = (enum mode)mode;
    stored_set_text(card->map, sizeof card->map, span_trim(line));
    return true;
}

static bool read_card(const char *path, struct table_card *card)
{
    struct span name = span_of(path_name(path));
    struct text lines = {0};
    bool is_read = lock_is_held(path) && file_read_start(path, CARD_BYTES, &lines) &&
                   parse_card(text_span(&lines), card);

    stored_set_text(card->name, sizeof card->name, span_cut(&name, "."));
    text_free(&lines);
    return is_read && table_name_is_valid(card->name);
}

struct table_cards table_cards_read(const char *folder)
{
    struct paths paths = folder_list(folder, ".lock");
    struct table_cards cards = {.count = 0};

    for (int32_t i = 0; i < paths.count && cards.count < MOST_TABLES; i++)
        cards.count += read_card(paths.at[i], &cards.at[cards.count]);
    paths_free(&paths);
    return cards;
}

void table_card_describe(const struct table_card *card, struct text *out)
{
    text_printf(out, "%s, %s, %d of %d", card->mode == MODE_HIDE ? "hide and seek" : "crew",
                card->map, card->people, card->seats);
}
