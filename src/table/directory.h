/* The folder where tables are found. Each has NAME.socket, and NAME.lock, which its process holds
 * and fills with a card for lists: its process id, mode, people and map. */
#ifndef FOOTPAD_TABLE_DIRECTORY_H
#define FOOTPAD_TABLE_DIRECTORY_H

#include <stdbool.h>
#include <stdint.h>

#include "table/roster.h"

enum { TABLE_LONGEST_NAME = 24, MOST_TABLES = 64 };

/* Letters, digits, '-' and '_', and not beginning with '-'. Case does not tell tables apart. */
bool table_name_is_valid(const char *name);

/* The caller frees it. */
char *table_path(const char *folder, const char *name, const char *suffix);

struct table_card {
    char name[TABLE_LONGEST_NAME + 1];
    int32_t process;
    enum mode mode;
    int32_t people, seats;
    char map[LABEL_SIZE];
};

struct table_cards {
    struct table_card at[MOST_TABLES];
    int32_t count;
};

/* Rewrites the card in a lock that this process holds. */
void table_card_write(int lock, const struct roster *roster);

/* The tables that are running, by name. */
struct table_cards table_cards_read(const char *folder);

/* Adds "crew, The Fort, 1 of 4". */
void table_card_describe(const struct table_card *card, struct text *out);

#endif
