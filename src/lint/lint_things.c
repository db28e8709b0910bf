#include <stdlib.h>

#include "lint/lint_parts.h"
#include "mapfile/glyph.h"

static const struct fixture *nth_fixture(const struct grid *grid, enum fixture_kind kind,
                                         int32_t nth)
{
    return &grid->fixtures[grid->ids[kind][nth]];
}

static int32_t keys_of(const struct grid *grid, enum fixture_kind kind)
{
    int32_t keys = 0;

    for (int32_t i = 0; i < grid->counts[kind]; i++)
        keys |= key_bit(nth_fixture(grid, kind, i)->key);
    return keys;
}

static int32_t keys_on_map(const struct level *level)
{
    int32_t keys = keys_of(&level->grid, FIXTURE_KEY);

    for (int32_t id = 0; id < level->enemy_count; id++)
        if (level->enemies[id].carries == CARRIES_KEY)
            keys |= key_bit(level->enemies[id].carried);
    return keys;
}

/* "brass lock", or "loot", as a new string. */
static char *noun_for(const struct level *level, enum fixture_kind kind, int32_t key)
{
    return string_printf("%s%s%s", key ? level->key_names[key] : "", key ? " " : "",
                         glyph_info(glyph_for(GLYPH_FIXTURE, (int32_t)kind))->name);
}

/* Something that is out of reach. */
struct stranded {
    char *subject; /* "the key at 3:1" */
    struct point at;
    int32_t key; /* which it is, or -1 if it is no key */
    bool fatal;
};

static void blame_lock(struct lint *lint, const struct stranded *thing, const struct fixture *lock,
                       struct text *cause, struct text *mend)
{
    char *name = noun_for(lint->level, FIXTURE_LOCK, lock->key);

    if (lock->key == thing->key)
        text_add(cause, ", behind its own lock");
    else if (lock->key == 0)
        text_add(cause, ", behind a lock");
    else
        text_printf(cause, ", behind the %s at %d:%d", name, lock->at.x, lock->at.y);
    if (lock->key == thing->key)
        text_add(mend, "move the key to the start's side of the '%'");
    else if (thing->key >= 0 && lint->keys & key_bit(lock->key))
        text_add(mend, "the keys are in the wrong order: that lock's key is out of reach too");
    else if (lock->key == 0)
        text_add(mend, "put a key, 'k', where the player can get it");
    else
        text_printf(mend, "put the %s key where the player can get it",
                    lint->level->key_names[lock->key]);
    free(name);
}

/* Frees the subject. */
static void tell_out_of_reach(struct lint *lint, struct stranded thing)
{
    struct point obstacle = reach_obstacle(&lint->reach, thing.at);
    struct text cause = {0};
    struct text mend = {0};

    if (!point_exists(obstacle)) {
        text_add(&mend, "open a way to it; no step squeezes between two corners");
    } else if (grid_has(lint->grid, obstacle, FIXTURE_LOCK)) {
        blame_lock(lint, &thing, &lint->grid->fixtures[grid_fixture(lint->grid, obstacle)], &cause,
                   &mend);
    } else {
        const char *name = grid_tile(lint->grid, obstacle) == TILE_CRATE ? "crate" : "window";
        text_printf(&cause, ", behind the %s at %d:%d", name, obstacle.x, obstacle.y);
        text_printf(&mend, "nobody gets past a %s; move it, or open another way", name);
    }
    (thing.fatal ? report_error : report_warning)(lint->report, lint_place(lint, thing.at),
                                                  "%s is out of reach%s", thing.subject,
                                                  text_string(&cause));
    report_suggest(lint->report, "%s", text_string(&mend));
    text_free(&mend);
    text_free(&cause);
    free(thing.subject);
}

static bool lacks_exit(const struct lint *lint)
{
    for (int32_t i = 0; i < lint->grid->counts[FIXTURE_EXIT]; i++)
        if (reach_has(&lint->reach, nth_fixture(lint->grid, FIXTURE_EXIT, i)->at))
            return false;
    return lint->level->goal != GOAL_SURVIVE;
}

static void lint_fixtures(struct lint *lint)
{
    const struct level *level = lint->level;
    bool needs_exit = lacks_exit(lint);

    for (int32_t id = 0; id < lint->grid->fixture_count; id++) {
        const struct fixture *thing = &lint->grid->fixtures[id];
        enum fixture_kind kind = thing->kind;
        if (kind < FIXTURE_LOOT || fixture_is_passage(kind) || reach_has(&lint->reach, thing->at))
            continue;
        char *noun = noun_for(level, kind, thing->key);
        tell_out_of_reach(
            lint, (struct stranded){
                      .subject = string_printf("the %s at %d:%d", noun, thing->at.x, thing->at.y),
                      .at = thing->at,
                      .key = kind == FIXTURE_KEY ? thing->key : -1,
                      .fatal = level_needs(level, kind) || (kind == FIXTURE_EXIT && needs_exit),
                  });
        free(noun);
    }
}

static void lint_pockets(struct lint *lint)
{
    for (int32_t id = 0; id < lint->level->enemy_count; id++) {
        const struct orders *orders = &lint->level->enemies[id];
        if (orders->carries == CARRIES_NOTHING || reach_has(&lint->reach, orders->start))
            continue;
        bool is_key = orders->carries == CARRIES_KEY;
        char *noun = is_key ? noun_for(lint->level, FIXTURE_KEY, orders->carried) : NULL;
        tell_out_of_reach(lint, (struct stranded){
                                    .subject = string_printf("the %s that %s carries",
                                                             is_key ? noun : "purse", orders->name),
                                    .at = orders->start,
                                    .key = is_key ? orders->carried : -1,
                                });
        free(noun);
    }
}

static void tell_keyless(const struct lint *lint, const struct fixture *lock)
{
    char *noun = noun_for(lint->level, FIXTURE_LOCK, lock->key);

    report_warning(lint->report, lint_place(lint, lock->at),
                   "the map has no key for the %s at %d:%d", noun, lock->at.x, lock->at.y);
    if (lock->key)
        report_suggest(lint->report, "give a 'k' the line 'X:Y key=%s' under [things]",
                       lint->level->key_names[lock->key]);
    else if (lint->keys)
        report_suggest(
            lint->report,
            "a named key opens only the locks of its name; name this one under [things]");
    else
        report_suggest(lint->report, "add a 'k', or draw a plain door with '+'");
    free(noun);
}

static void lint_keyless_locks(const struct lint *lint)
{
    int32_t settled = lint->keys;

    for (int32_t i = 0; i < lint->grid->counts[FIXTURE_LOCK]; i++) {
        const struct fixture *lock = nth_fixture(lint->grid, FIXTURE_LOCK, i);
        if (!(settled & key_bit(lock->key)))
            tell_keyless(lint, lock);
        settled |= key_bit(lock->key);
    }
}

static void lint_lockless_key(const struct lint *lint, int32_t key, struct point at,
                              int32_t *settled)
{
    if (!(*settled & key_bit(key))) {
        report_warning(lint->report, lint_place(lint, at), "the %s key at %d:%d opens no lock",
                       lint->level->key_names[key], at.x, at.y);
        report_suggest(lint->report, "give a '%%' the line 'X:Y lock=%s' under [things]",
                       lint->level->key_names[key]);
    }
    *settled |= key_bit(key);
}

static void lint_lockless_keys(const struct lint *lint)
{
    int32_t settled = keys_of(lint->grid, FIXTURE_LOCK) | key_bit(0);

    for (int32_t i = 0; i < lint->grid->counts[FIXTURE_KEY]; i++) {
        const struct fixture *key = nth_fixture(lint->grid, FIXTURE_KEY, i);
        lint_lockless_key(lint, key->key, key->at, &settled);
    }
    for (int32_t id = 0; id < lint->level->enemy_count; id++) {
        const struct orders *orders = &lint->level->enemies[id];
        if (orders->carries == CARRIES_KEY)
            lint_lockless_key(lint, orders->carried, orders->start, &settled);
    }
}

static void lint_notes(const struct lint *lint)
{
    for (int32_t i = 0; i < lint->grid->counts[FIXTURE_NOTE]; i++) {
        const struct fixture *note = nth_fixture(lint->grid, FIXTURE_NOTE, i);
        if (note->text)
            continue;
        report_warning(lint->report, lint_place(lint, note->at), "the note at %d:%d is blank",
                       note->at.x, note->at.y);
        report_suggest(lint->report, "write '%d:%d text=\"...\"' under [things]", note->at.x,
                       note->at.y);
    }
}

/* No watcher sees into these or opens them, so only a Ghost makes them unsafe. */
static void lint_refuges(const struct lint *lint, enum fixture_kind kind, const char *noun)
{
    const struct level *level = lint->level;

    if (level->goal != GOAL_SURVIVE || level_count_enemies(level, ENEMY_GHOST) > 0 ||
        lint->grid->counts[kind] == 0)
        return;

    struct point at = nth_fixture(lint->grid, kind, 0)->at;
    report_warning(lint->report, lint_place(lint, at),
                   "the round can be won by sitting in the %s at %d:%d", noun, at.x, at.y);
    report_suggest(lint->report, "draw a doorway in its place, or add a Ghost with 'W'");
}

void lint_things(struct lint *lint)
{
    lint->keys = keys_on_map(lint->level);
    lint_fixtures(lint);
    lint_pockets(lint);
    lint_keyless_locks(lint);
    lint_lockless_keys(lint);
    lint_notes(lint);
    lint_refuges(lint, FIXTURE_CRAWLWAY, "crawlway");
    lint_refuges(lint, FIXTURE_SECRET_DOOR, "secret door");
}
