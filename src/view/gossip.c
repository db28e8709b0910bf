#include "view/gossip.h"

#include "base/alloc.h"

/* In the order in which they are told. */
enum fact {
    FACT_PRIZE,
    FACT_KEY_CARRIED,
    FACT_SECRET_DOOR,
    FACT_KEY_LYING,
    FACT_BEST_LOOT,
    FACT_PURSE,
    FACT_CRAWLWAY,
    FACT_UNARMED,
    FACT_NOTE,
    FACT_HIDING_PLACE,
    FACT_COUNT,
    /* The same things, said by the one whom they are about. */
    FACT_OWN_KEY = FACT_COUNT,
    FACT_OWN_PURSE,
    FACT_OWN_UNARMED,
    WORDING_COUNT
};

/* Of each kind of fact, this many are told, each in other words. */
enum { TELLINGS = 2 };

/* clang-format off */
static const char *const wordings[WORDING_COUNT][TELLINGS][2] = {
    [FACT_PRIZE] = {{"All this fuss over $t.", "$p has it, as ever."},
                    {"Ever seen $t?", "Go and look. Try $p."}},
    [FACT_KEY_CARRIED] = {{"$c has $k.", "On a belt. Anyone could lift it."},
                          {"Who's got $k?", "$c. Heaven help us."}},
    [FACT_SECRET_DOOR] = {{"$p has a draught...", "One of those walls is a door."},
                          {"Master goes to $p", "and leaves by the wall. I've seen."}},
    [FACT_KEY_LYING] = {{"Somebody's left $t out.", "Try $p. Not my job."},
                        {"Don't let me forget $t.", "Where? Oh, $p."}},
    [FACT_BEST_LOOT] = {{"I'd take $t, myself.", "Have a look round $p."},
                        {"A year's pay, $t.", "Just look round $p."}},
    [FACT_PURSE] = {{"$c won at cards.", "That purse clinks when it walks."},
                    {"$c owes me a drink,", "and with a full purse, too."}},
    [FACT_CRAWLWAY] = {{"That hole by $p?", "I don't fit. A thin thief would."},
                       {"The cat slips from $p", "by a hole we can't follow it down."}},
    [FACT_UNARMED] = {{"$c has no gun, you know.", "Not since the vase."},
                      {"They never armed $c.", "It's all in the walk."}},
    [FACT_NOTE] = {{"$p has a note.", "I didn't read it. Twice."},
                   {"Notes, left round $p!", "Anyone might read them."}},
    [FACT_HIDING_PLACE] = {{"For a nap, try $p.", "There's a spot where nobody sees."},
                           {"To hide? Try $p.", "I did, all through the audit."}},
    [FACT_OWN_KEY] = {{"I've got $k.", "Right behind me, on my belt."},
                      {"Why do I carry $k?", "It drags my trousers down."}},
    [FACT_OWN_PURSE] = {{"Pay day, and a full purse.", "Safe as houses, in my back pocket."},
                        {"I do like a heavy purse.", "One hardly feels it there."}},
    [FACT_OWN_UNARMED] = {{"One day they'll give me a gun.", "Till then I point and shout."},
                          {"No gun. Just the holster.", "I keep my sandwiches in it."}},
};

static const char *const small_talk[] = {
    "Nothing ever happens here.", "Eleven years, and not one thief.",
    "Does anyone else smell paint?", "I could have been a dentist.",
    "Left foot. Right foot. Career.", "They count the spoons, and us.",
    "That portrait has had work done.", "Who needs nine chimneys?",
    "I'd rob this place myself. Stairs.", "Mother thinks I'm in banking.",
    "Two days to my pension.", "Cook's soup moved again.",
    "I've named all the floorboards.", "If I were a thief I'd be in bed.",
    "The day shift gets a chair.", "Quiet. I'll put that in the book.",
    "My novel has a guard in it.", "He gets the girl. And a chair.",
    "Was that midnight, or my knees?", "Nobody's fool enough to come here.",
    "I walk miles and get nowhere.", "Rich people's dust tastes the same.",
    "Impregnable, the brochure said.", "I'd know if I were being watched.",
};
/* clang-format on */

static const enum fixture_kind fixtures_of[FACT_COUNT] = {
    [FACT_PRIZE] = FIXTURE_PRIZE,
    [FACT_SECRET_DOOR] = FIXTURE_SECRET_DOOR,
    [FACT_KEY_LYING] = FIXTURE_KEY,
    [FACT_BEST_LOOT] = FIXTURE_LOOT,
    [FACT_CRAWLWAY] = FIXTURE_CRAWLWAY,
    [FACT_NOTE] = FIXTURE_NOTE,
    [FACT_HIDING_PLACE] = FIXTURE_HIDING_PLACE,
};

/* The most valuable but for `except`, and of equals the first; or -1. */
static int32_t best_fixture(const struct grid *grid, enum fixture_kind kind, int32_t except)
{
    int32_t best = -1;

    for (int32_t i = 0; i < grid->counts[kind]; i++) {
        int32_t id = grid->ids[kind][i];
        if (id != except && (best < 0 || grid->fixtures[id].value > grid->fixtures[best].value))
            best = id;
    }
    return best;
}

/* Only what is still as the map drew it is spoken of. */
static bool find_fixture(enum fact fact, int32_t telling, const struct frame *frame,
                         struct subject *subject)
{
    const struct grid *grid = &subject->level->grid;
    int32_t id = best_fixture(grid, fixtures_of[fact], -1);

    if (telling > 0)
        id = best_fixture(grid, fixtures_of[fact], id);
    if (id < 0 || frame_terrain(subject->level, frame).states[id] != FIXTURE_AS_DRAWN)
        return false;
    subject->at = grid->fixtures[id].at;
    return true;
}

static bool is_true_of(enum fact fact, const struct orders *orders, const struct frame_enemy *enemy)
{
    if (fact == FACT_UNARMED)
        return orders->kind == ENEMY_GUARD && !enemy->armed;
    return !enemy->robbed && orders->carries == (fact == FACT_PURSE ? CARRIES_PURSE : CARRIES_KEY);
}

static bool find_enemy(enum fact fact, int32_t telling, const struct frame *frame,
                       struct subject *subject)
{
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct orders *orders = &subject->level->enemies[id];
        if (is_true_of(fact, orders, &frame->enemies[id]) && telling-- == 0) {
            subject->enemy = id;
            subject->key = orders->carries == CARRIES_KEY ? orders->carried : 0;
            return true;
        }
    }
    return false;
}

/* How the one whom a fact is about would put it; the fact itself if it is about a thing. */
static enum fact in_first_person(enum fact fact)
{
    switch (fact) {
    case FACT_KEY_CARRIED:
        return FACT_OWN_KEY;
    case FACT_PURSE:
        return FACT_OWN_PURSE;
    case FACT_UNARMED:
        return FACT_OWN_UNARMED;
    default:
        return fact;
    }
}

struct remark gossip_next(struct gossip *gossip, const struct level *level,
                          const struct frame *frame, int32_t speaker, uint32_t salt)
{
    struct subject subject = {level, NOWHERE, speaker, 0};
    bool is_time_for_fact = gossip->remarks++ % 3 != 2;

    while (is_time_for_fact && gossip->next_fact < TELLINGS * FACT_COUNT) {
        enum fact fact = (enum fact)(gossip->next_fact % FACT_COUNT);
        int32_t telling = gossip->next_fact++ / FACT_COUNT;
        bool is_of_enemy = in_first_person(fact) != fact;
        if (!(is_of_enemy ? find_enemy : find_fixture)(fact, telling, frame, &subject))
            continue;

        const char *const *lines = wordings[subject.enemy == speaker ? in_first_person(fact) : fact]
                                           [(salt + (uint32_t)telling) % TELLINGS];
        return (struct remark){lines[0], lines[1], subject};
    }
    return (struct remark){
        small_talk[(salt / 2 * 2 + (uint32_t)gossip->small_talk++) % COUNT_OF(small_talk)], NULL,
        subject};
}
