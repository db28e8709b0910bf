#include "edit/map_field.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "edit/detail_text.h"
#include "edit/roster.h"
#include "edit/setting.h"

static const enum part parts[] = {
    [MAP_FIELD_SETTING] = PART_SETTING, [MAP_FIELD_KIT] = PART_SETTING,
    [MAP_FIELD_THING] = PART_THING,     [MAP_FIELD_ENEMY] = PART_ENEMY,
    [MAP_FIELD_ROOM_NAME] = PART_ROOM,  [MAP_FIELD_ROOM_HINT] = PART_HINT,
    [MAP_FIELD_TILE_HINT] = PART_HINT,
};

static bool is_detail(struct map_field field)
{
    return field.place == MAP_FIELD_KIT || field.place == MAP_FIELD_THING ||
           field.place == MAP_FIELD_ENEMY;
}

static bool is_about(const struct roster *roster, const char *line, struct map_field field)
{
    struct detail_subject subject = detail_subject(line);
    struct point tile = NOWHERE;

    if (field.place == MAP_FIELD_KIT)
        return span_is(subject.word, "kit");
    if (field.place == MAP_FIELD_ENEMY) {
        const struct roster_member *enemy = roster_enemy(roster, subject.word);
        return enemy && point_equal(enemy->at, field.tile);
    }
    return detail_tile(subject.word, &tile) && point_equal(tile, field.tile) &&
           subject.has_at == (field.place == MAP_FIELD_TILE_HINT);
}

/* The line that has the field, or failing that the last about the same subject, or -1. */
static int32_t find_line(const struct document *document, struct map_field field)
{
    struct roster roster =
        field.place == MAP_FIELD_ENEMY ? roster_of(&document->sheet) : (struct roster){0};
    struct detail_text detail;
    int32_t found = -1;

    for (int32_t i = 0; i < document->lines.count; i++) {
        const char *line = document_text(document, i);
        if (document_part(document, i) != parts[field.place] || !is_about(&roster, line, field))
            continue;
        found = i;
        if (!is_detail(field) || detail_find(line, field.key, &detail))
            break;
    }
    roster_free(&roster);
    return found;
}

int32_t map_field_line(const struct document *document, struct map_field field)
{
    return field.place == MAP_FIELD_SETTING ? setting_line(document, field.key)
                                            : find_line(document, field);
}

char *map_field_get(const struct document *document, struct map_field field)
{
    if (field.place == MAP_FIELD_SETTING)
        return setting_get(document, field.key);

    int32_t index = find_line(document, field);
    const char *line = index < 0 ? "" : document_text(document, index);
    struct detail_text detail;
    if (!is_detail(field)) {
        struct span words = detail_subject(line).rest;
        return string_printf("%.*s", (int)words.length, words.at);
    }
    if (!detail_find(line, field.key, &detail))
        return alloc_string("");
    return span_is(detail.name, "post") ? alloc_string(MAP_FIELD_YES)
                                        : detail_unquote(detail.value);
}

/* How a new line about the field's subject opens; NULL if there is no such enemy. */
static char *new_subject(const struct document *document, struct map_field field)
{
    if (field.place == MAP_FIELD_KIT)
        return alloc_string("kit:");
    if (field.place != MAP_FIELD_ENEMY)
        return string_printf("%s%d:%d", field.place == MAP_FIELD_TILE_HINT ? "at " : "",
                             field.tile.x, field.tile.y);

    struct roster roster = roster_of(&document->sheet);
    const struct roster_member *enemy = roster_at(&roster, field.tile);
    char *subject = enemy ? string_printf("%c%d:", enemy->letter, enemy->number) : NULL;
    roster_free(&roster);
    return subject;
}

/* Words go in quotes. So does any other value that would not stay one detail without them. */
static char *with_detail(const char *line, const char *key, const char *value)
{
    static const char *const wordy[] = {"name", "text", NULL};
    struct text quoted = {0};
    struct detail_text detail;

    if (!*value || strcmp(key, "post") == 0)
        return detail_set(line, key, *value ? "" : NULL);

    char *changed = detail_set(line, key, value);
    if (span_lookup(span_of(key), wordy) < 0 && !strchr(value, '"') &&
        detail_find(changed, key, &detail) && span_is(detail.value, value))
        return changed;
    free(changed);
    detail_add_quoted(&quoted, value);
    changed = detail_set(line, key, text_string(&quoted));
    text_free(&quoted);
    return changed;
}

static char *with_words(const char *line, const char *words)
{
    struct span old = detail_subject(line).rest;

    if (old.length > 0)
        return detail_splice(line, old, words);
    return string_printf("%s %s", line, words);
}

static void set_in_line(struct document *document, struct map_field field, const char *value)
{
    int32_t index = find_line(document, field);
    char *old =
        index < 0 ? new_subject(document, field) : alloc_string(document_text(document, index));

    if (!old)
        return;

    char *line = is_detail(field) ? with_detail(old, field.key, value) : with_words(old, value);
    if (index < 0)
        document_add(document, parts[field.place], line);
    else if (detail_subject(line).rest.length == 0)
        document_remove(document, index);
    else
        document_replace(document, index, line);
    free(line);
    free(old);
}

void map_field_set(struct document *document, struct map_field field, const char *value)
{
    struct span trimmed = span_trim(span_of(value));
    char *wanted = string_printf("%.*s", (int)trimmed.length, trimmed.at);
    char *old = map_field_get(document, field);

    if (strcmp(old, wanted) != 0 && field.place == MAP_FIELD_SETTING)
        setting_set(document, field.key, wanted);
    else if (strcmp(old, wanted) != 0)
        set_in_line(document, field, wanted);
    free(old);
    free(wanted);
}
