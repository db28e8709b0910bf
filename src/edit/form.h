/* The forms: what can be said about the map, or about what is on one of its tiles. */
#ifndef FOOTPAD_EDIT_FORM_H
#define FOOTPAD_EDIT_FORM_H

#include <stdint.h>

#include "edit/map_field.h"
#include "edit/survey.h"

enum { FORM_MOST_ROWS = 16 };

enum answering {
    ANSWER_BY_TYPING,
    ANSWER_BY_CHOOSING, /* its choices are all that there are */
    ANSWER_BY_POINTING,
};

struct form_question {
    const char *glyphs; /* those that it is asked of; NULL for the map, or any tile in a room */
    const char *key, *label;
    const char *if_empty; /* what no answer means */
    const char *help;
    enum map_field_place place;
    enum answering answering;
    const char *choices; /* parted by '|'; or NULL */
};

struct form_row {
    const struct form_question *question;
    struct map_field field;
};

struct form {
    struct form_row rows[FORM_MOST_ROWS];
    int32_t count;
};

struct form form_of_map(void);

/* It has no rows if there is nothing to say about the tile. */
struct form form_of_tile(const struct document *document, const struct map_survey *survey,
                         struct point tile);

/* The field that names the room of this tile. */
struct map_field form_room_name(const struct document *document, const struct map_survey *survey,
                                struct point tile);

/* Sets the field, and clears any other that cannot stand with it. */
void form_answer(struct document *document, struct map_field field, const char *value);

/* The choice after this value, or before it, as a new string. No answer is one of the choices. */
char *form_next_choice(const struct form_question *question, const char *value, bool backwards);

#endif
