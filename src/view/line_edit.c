#include "view/line_edit.h"

#include <stdlib.h>

#include "base/unicode.h"

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static size_t previous(const struct line_edit *edit, size_t at)
{
    while (at > 0 && continues_character(edit->text->data[--at])) {
    }
    return at;
}

static size_t next(const struct line_edit *edit, size_t at)
{
    while (at < edit->text->length && continues_character(edit->text->data[++at])) {
    }
    return at;
}

/* Puts a character, or nothing for KEYCODE_NONE, in place of some bytes, and the caret after it. */
static void replace(struct line_edit *edit, size_t from, size_t to, keycode character)
{
    char *tail = string_printf("%s", text_string(edit->text) + to);

    text_truncate(edit->text, from);
    if (character != KEYCODE_NONE)
        unicode_add(edit->text, (uint32_t)character);
    edit->caret = edit->text->length;
    text_add(edit->text, tail);
    free(tail);
}

void line_edit_press(struct line_edit *edit, keycode key)
{
    size_t caret = edit->caret;

    if (key == KEYCODE_LEFT)
        edit->caret = previous(edit, caret);
    else if (key == KEYCODE_RIGHT)
        edit->caret = next(edit, caret);
    else if (key == KEYCODE_HOME)
        edit->caret = 0;
    else if (key == KEYCODE_END)
        edit->caret = edit->text->length;
    else if (key == KEYCODE_BACKSPACE)
        replace(edit, previous(edit, caret), caret, KEYCODE_NONE);
    else if (key == KEYCODE_DELETE)
        replace(edit, caret, next(edit, caret), KEYCODE_NONE);
    else if (key_is_character(key) && unicode_length(text_span(edit->text)) < edit->most_characters)
        replace(edit, caret, caret, key);
}

static char *slice(const struct line_edit *edit, size_t from, size_t to)
{
    return string_printf("%.*s", (int)(to - from), text_string(edit->text) + from);
}

void line_edit_write(struct pen *pen, const struct line_edit *edit)
{
    enum { WIDEST_CARET = 2 };
    size_t after = next(edit, edit->caret);
    char *head = slice(edit, 0, edit->caret);
    char *caret = slice(edit, edit->caret, after);
    enum paper paper = pen->paper;

    pen->paper = PAPER_NIGHT;
    pen_repeat(pen, INK_MEMORY, '_', pen->box.width);
    pen->x = int_min(pen->box.width - WIDEST_CARET - text_columns(head), 0);
    pen_write(pen, INK_BRIGHT, head);
    if (pen->canvas)
        canvas_set_cursor(pen->canvas, pen->box.x + pen->x, pen->box.y + pen->y);
    pen->paper = PAPER_CHOSEN;
    pen_write(pen, INK_BRIGHT, *caret ? caret : "_");
    pen->paper = PAPER_NIGHT;
    pen_write(pen, INK_BRIGHT, text_string(edit->text) + after);
    pen->paper = paper;
    pen_newline(pen);
    free(caret);
    free(head);
}
