#include "career/pell.h"

#include "base/alloc.h"

const char pell_welcome[] =
    "Seven nights, dear, and a great house on the Sunday. I pay less if you were seen, and I "
    "know two magistrates, so do not be caught a third time. What is in your purse when the week "
    "is out is what I shall think of you.";

static const struct {
    const char *patter, *sold, *needless;
} ware_lines[WARE_COUNT] = {
    [WARE_PEBBLES] = {"You could pick them off the road, dear. But would they be round?",
                      "From a bishop's drive. Throw them with respect.",
                      "Any more and you will rattle."},
    [WARE_BANDAGE] = {"One previous owner. He has no further use for it.",
                      "Hold still. I did this for Mr Pell, nearly every time.",
                      "There is nothing wrong with you that I can bandage."},
    [WARE_BATTERY] = {"It came out of a lighthouse. They have not noticed yet, being in the dark.",
                      "Do not lick it. People do.", "You have one. Where would a second go?"},
    [WARE_SHOES] = {"A butler's. He was in the room for eleven years before anybody knew.",
                    "There. Are you still here? I cannot tell.", "How many feet have you got?"},
    [WARE_NOTE] = {"My niece is in service. Which house? Whichever you like, dear. I have a "
                   "great many nieces.",
                   "Learn it and eat it. It is lavender.", "It says the same the second time."},
    [WARE_LOCKPICK] = {"It is a hatpin until you know better. Good for one house, and then it "
                       "is not even a hatpin.",
                       "Gently, as if you were taking a bone out of a kipper.",
                       "I had the one, dear. The other is holding my hat on."},
};

const char *pell_on_ware(enum ware ware)
{
    return ware_lines[ware].patter;
}

const char *pell_on_sale(enum ware ware, enum sale sale)
{
    if (sale == SALE_TOO_DEAR)
        return "I gave credit once. He is buried at Highgate, still owing.";
    return sale == SALE_MADE ? ware_lines[ware].sold : ware_lines[ware].needless;
}

static const char *const after_capture[WEEK_CAPTURES] = {
    "I told the magistrate that you walk in your sleep. He kept your things. That is one.",
    ("The other magistrate thinks that you are my nephew, and simple. That is two, and I am out "
     "of magistrates."),
    "I have never seen you before in my life. I have brought you a cake. There is nothing in it.",
};

static const char *const after_unseen[WEEK_NIGHTS - 1] = {
    "Not a word in the papers. I do like a dull paper.",
    "They have sacked the cat, I hear. Full price.",
    "Still warm from the mantelpiece, and nobody the wiser. Have a biscuit. One.",
    "The constable says that it was an inside job. He is interviewing the furniture.",
    "Mr Pell could never do it quietly. He hummed.",
    "The owner thinks that he has mislaid it, and is being very hard on himself.",
};

static const char *const after_spotted[WEEK_NIGHTS - 1] = {
    "There is a drawing of you in the Gazette. They have been kind about the chin.",
    "It is so hot that I shall need tongs, and tongs come out of your share.",
    "I heard the whistles from here. I took it for a regatta.",
    "It will have to go to Antwerp now, and it does not travel third class.",
    "Seen again? Most people in your line try the other thing.",
    "They say that you were the colour of the carpet, and running. Choose one, dear.",
};

const char *pell_on_night(const struct week *week)
{
    const struct night *night = &week->nights[week->night - 1];
    size_t turn =
        (week->seed % COUNT_OF(after_unseen) + (uint32_t)week->night) % COUNT_OF(after_unseen);

    if (!night->is_won)
        return after_capture[week_captures(week) - 1];
    return night->was_spotted ? after_spotted[turn] : after_unseen[turn];
}

static const struct rank {
    int32_t least_purse;
    const char *title, *verdict;
} ranks[] = {
    {6000, "a rumour",
     "They are saying that there was no thief at all, and that the things left of their own "
     "accord. I have got out the good cups."},
    {4000, "a cracksman",
     "You may come to the front door in future. Not by day, and do use the handle."},
    {2000, "a housebreaker",
     "A steady, honest week's work, apart from the obvious. The bolder houses pay better."},
    {0, "a footpad",
     "All those windows, and about what a curate makes. Still, you have been my best customer."},
};

static const struct rank *rank_of(const struct week *week)
{
    const struct rank *rank = ranks;

    while (week->purse < rank->least_purse)
        rank++;
    return rank;
}

const char *pell_on_week(const struct week *week)
{
    if (week_is_finished(week))
        return rank_of(week)->verdict;
    if (week_captures(week) >= WEEK_CAPTURES)
        return after_capture[WEEK_CAPTURES - 1];
    return "Six nights' work, and then that. I had cleared a shelf. "
           "There is always Monday.";
}

const char *pell_rank(const struct week *week)
{
    if (week_is_finished(week))
        return rank_of(week)->title;
    return week_captures(week) >= WEEK_CAPTURES ? "a guest of the Crown" : "a near thing";
}
