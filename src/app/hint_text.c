#include "app/hint_text.h"

#include <string.h>

/* Some plain words, and the key that follows them. */
struct piece {
    struct span words;
    enum action action; /* ACTION_NONE at the end of the text */
    struct key_name cap;
};

static struct piece take_piece(const struct bindings *bindings, const char **text)
{
    const char *start = *text;

    for (const char *brace = strchr(start, '{'); brace; brace = strchr(brace + 1, '{')) {
        struct span name = {brace + 1, strcspn(brace + 1, "{}")};
        int32_t action = name.at[name.length] == '}' ? span_lookup(name, action_names) : -1;
        if (action >= 0 && bindings->keys[action][0] != KEYCODE_NONE) {
            *text = name.at + name.length + 1;
            return (struct piece){{start, (size_t)(brace - start)},
                                  (enum action)action,
                                  key_cap(bindings->keys[action][0])};
        }
    }
    *text += strlen(start);
    return (struct piece){.words = span_of(start), .action = ACTION_NONE};
}

char *hint_text_expand(const struct bindings *bindings, const char *text)
{
    struct text out = {0};

    while (*text) {
        struct piece piece = take_piece(bindings, &text);
        text_add_span(&out, piece.words);
        if (piece.action != ACTION_NONE)
            text_printf(&out, "[%s]", piece.cap.text);
    }
    return text_release(&out);
}

void hint_text_write(struct pen *pen, enum ink ink, const struct bindings *bindings,
                     const char *text)
{
    while (*text) {
        struct piece piece = take_piece(bindings, &text);
        pen_prose(pen, ink, "%.*s", (int)piece.words.length, piece.words.at);
        if (piece.action == ACTION_NONE)
            break;

        /* A key stays on one line with the punctuation that follows it. */
        int32_t columns = text_columns(piece.cap.text) + 2 + (int32_t)strspn(text, ",.;:!?)");
        if (pen->x + columns > pen->box.width)
            pen_newline(pen);
        pen_print(pen, INK_ACCENT, "[%s]", piece.cap.text);
    }
}

bool hint_text_names(const struct bindings *bindings, const char *text, enum action action)
{
    while (*text && action != ACTION_NONE)
        if (take_piece(bindings, &text).action == action)
            return true;
    return false;
}
