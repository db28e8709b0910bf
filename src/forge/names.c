#include "forge/names.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "forge/tier.h"

#define ONE_OF(random, list) ((list)[random_below((random), COUNT_OF(list))])

/* clang-format off */
static const char *const stems[] = {
    "Adder", "Ash", "Badger", "Bitter", "Black", "Bramble", "Candle", "Cinder", "Cold", "Crow",
    "Elder", "Fallow", "Fox", "Gallow", "Grey", "Hare", "Hazel", "Heron", "Marl", "Moth", "Nettle",
    "Otter", "Owl", "Pepper", "Raven", "Rook", "Rush", "Sedge", "Sloe", "Tallow", "Thistle",
    "Thorn", "Toad", "Willow", "Winter", "Yew",
};

static const char *const endings[] = {
    "bourne", "bridge", "bury", "combe", "cote", "croft", "den", "field", "ford", "gate", "hithe",
    "holt", "hurst", "marsh", "mead", "mere", "moor", "stead", "stow", "wick",
};

static const char *const ranks[TIER_COUNT][4] = {
    {"Cottage", "Lodge", "Farm", "End"},
    {"Villa", "House", "Rectory", "Mill"},
    {"Manor", "Grange", "Place", "Chase"},
    {"Hall", "Priory", "Abbey", "Towers"},
    {"Palace", "Court", "Castle", "Park"},
};

static const char *const owners[] = {
    "admiral", "alderman", "archdeacon", "banker", "baroness", "brewer", "colonel", "coroner",
    "countess", "dowager", "judge", "magistrate", "moneylender", "professor", "tax collector",
    "tea merchant", "undertaker",
};

static const char *const absences[] = {
    "is at the opera", "has gone to take the waters", "is dining out", "has taken a sleeping draught",
    "is away losing at cards", "has been called to town", "is at a funeral, and enjoying it",
    "is out giving a talk on home security", "has gone to bed with a cold",
    "is abroad until the scandal dies down",
};

static const char *const prizes[] = {
    "a jade elephant", "a string of black pearls", "a clockwork nightingale", "the second will",
    "a bundle of unwise letters", "a ruby like a plum", "the christening silver",
    "a saint's knuckle, set in gold", "a stamp printed upside down", "a tiara, never paid for",
    "the true accounts", "a very small old master", "an emerald snuffbox",
};

static const char *const surnames[] = {
    "Askew", "Bunce", "Crake", "Dimmock", "Eames", "Fitch", "Grice", "Hobday", "Ives", "Jessop",
    "Kettle", "Lamb", "Mudge", "Noakes", "Oddy", "Pettigrew", "Quill", "Rudge", "Snell", "Tibbs",
    "Upjohn", "Voss", "Wick", "Yeo", "Ames", "Bellamy", "Coote", "Drabble", "Finch", "Gedge",
    "Huckle", "Larkin", "Moss", "Nutt", "Pym", "Roe", "Sprake", "Tuck", "Venn", "Wren", NULL,
};
/* clang-format on */

static int32_t count_words(const char *const *words)
{
    int32_t count = 1;

    while (words[count])
        count++;
    return count;
}

const char *names_pick(struct random *random, const char *const *words)
{
    return words[random_below(random, count_words(words))];
}

const char *names_deal(const char *const *words, uint32_t first, int32_t nth)
{
    uint32_t count = (uint32_t)count_words(words);

    return words[(first % count + (uint32_t)nth) % count];
}

const char *names_surname(uint32_t first, int32_t nth)
{
    return names_deal(surnames, first, nth);
}

void names_fill(const char *text, const struct blank *blanks, struct text *out)
{
    for (struct span rest = span_of(text); rest.length > 0;) {
        text_add_span(out, span_cut(&rest, "{"));

        struct span name = span_cut(&rest, "}");
        for (const struct blank *blank = blanks; blank->name; blank++)
            if (span_is(name, blank->name))
                text_add(out, blank->value);
    }
}

char *names_place(struct random *random)
{
    const char *stem = ONE_OF(random, stems);
    const char *ending = ONE_OF(random, endings);

    return string_printf("%s%s", stem, ending);
}

char *names_house(struct random *random, int32_t tier)
{
    char *place = names_place(random);
    char *name = string_printf("%s %s", place, ONE_OF(random, ranks[tier - 1]));

    free(place);
    return name;
}

char *names_briefing(struct random *random, const char *vault, const char *key_room)
{
    const char *owner = ONE_OF(random, owners);
    const char *absence = ONE_OF(random, absences);
    const char *prize = ONE_OF(random, prizes);

    if (!vault)
        return string_printf("The %s %s, and has left behind %s.", owner, absence, prize);
    return string_printf("The %s %s. Locked in the %s is %s, and the key is in the %s.", owner,
                         absence, vault, prize, key_room);
}
