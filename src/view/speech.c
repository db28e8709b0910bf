#include "view/speech.h"

#include <stddef.h>

enum { CHOICES = 4 };

/* clang-format off */
static const char *const lines[ENEMY_KIND_COUNT][CUE_COUNT][CHOICES] = {
    [ENEMY_SEEKER] = {
        [CUE_HUNCH] = {"Warmer...", "Something is off over there.",
                       "I smell wet paint.", "If I were hiding, I'd pick there."},
        [CUE_STARE] = {"Did that floor just move?", "Hm.",
                       "Do that again.", "Was that always there?"},
        [CUE_SPOTTED] = {"Found you!", "There you are!",
                         "You missed a spot!", "Ready or not!"},
        [CUE_LOST] = {"You can't keep still for ever.", "I'll count to ten again.",
                      "Gone. How rude.", "I never forget a wall."},
        [CUE_SHRUG] = {"Colder.", "Only floor. Very fine floor.",
                       "I could have sworn...", "Next time, then."},
        [CUE_DARK_LAMP] = {"Who has been at my lamp?", "Darkness is cheating.",
                           "That was lit. I counted.", "Let's have a better look."},
    },
    [ENEMY_GUARD] = {
        [CUE_NOISE] = {"Who's there?", "That had better be the cat.",
                       "Rats don't wear boots.", "I heard that. I wish I hadn't."},
        [CUE_BEAM] = {"Who left that light on?", "The moon doesn't wobble.",
                      "Put that light out!", "That's no firefly."},
        [CUE_GLIMPSE] = {"Is somebody there?", "That shadow has elbows.",
                         "Sergeant? Is that you?", "We don't own a statue."},
        [CUE_SPOTTED] = {"Thief! Stand still!", "Halt, or I'll fill in a form!",
                         "Got you now!", "Hands where I can see them!"},
        [CUE_LOST] = {"Come back here!", "Round the corner! After them!",
                      "I'm not paid to run!", "Oh no you don't!"},
        [CUE_SHRUG] = {"Must have been the wind.", "Nothing. I'll put down nothing.",
                       "Six more hours of this.", "If anyone asks, I looked."},
        [CUE_DARK_LAMP] = {"Cheap wicks.", "Out again? I just lit that.",
                           "Guard, porter, lamplighter...", "Where are my matches?"},
        [CUE_NO_AMMO] = {"I'm out! Wait right there!", "Click? What do you mean, click?",
                         "Two rounds! Who issues two?", "Nobody move, I need a refill!"},
        [CUE_NO_WEAPON] = {"Help! Somebody with a gun!", "Stay there, I'll fetch a weapon!",
                           "It's my first night!", "They only gave me the hat!"},
        [CUE_SUPPLIED] = {"Thanks. This way, quick!", "I'll pay you back. Come on!",
                          "Loaded! Follow me!", "Sign for it later! Run!"},
        [CUE_FISTS] = {"The old way, then!", "Fists never run out!",
                       "Right. Sleeves up.", "This will hurt us both."},
    },
    [ENEMY_GHOST] = {
        [CUE_SENSED] = {"A visitor...", "I hear a heart.",
                        "So warm...", "Nobody calls any more."},
        [CUE_RAGE] = {"ONLY THE DEAD LIE STILL.", "THAT IS MY SPOT.",
                      "RESTING? I CANNOT.", "STAY, THEN. STAY FOR EVER."},
        [CUE_CALMED] = {"Yes. Keep walking.", "Better...",
                        "Run along, then.", "I do like a stroll."},
        [CUE_BURNED] = {"It burns!", "Not the light!",
                        "Too bright, too bright!", "I am not dressed for this!"},
        [CUE_RETURNS] = {"Batteries die too.", "I can wait.",
                         "Where were we?", "The dark always comes back."},
        [CUE_REACH] = {"Take my hand.", "Hold still...",
                       "Just a little warmth.", "Come closer."},
    },
};
/* clang-format on */

const char *speech_line(enum enemy_kind kind, enum cue cue, uint32_t pick)
{
    return lines[kind][cue][pick % CHOICES];
}

int32_t speech_priority(enum cue cue)
{
    static const int8_t priorities[CUE_COUNT] = {
        [CUE_SPOTTED] = 4,   [CUE_REACH] = 4,    [CUE_RAGE] = 3,  [CUE_NO_AMMO] = 4,
        [CUE_NO_WEAPON] = 4, [CUE_SUPPLIED] = 3, [CUE_FISTS] = 3, [CUE_BURNED] = 3,
        [CUE_HUNCH] = 2,     [CUE_NOISE] = 2,    [CUE_BEAM] = 2,  [CUE_GLIMPSE] = 2,
        [CUE_SENSED] = 2,    [CUE_LOST] = 2,     [CUE_STARE] = 1,
    };

    return priorities[cue];
}
