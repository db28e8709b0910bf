#include "view/speech_lines.h"

#include <stddef.h>

#define LINES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* clang-format off */
static const char *const *const seeker[TOPIC_COUNT] = {
    [CUE_HUNCH] = LINES(
        "Warmer...", "Something is off over there.",
        "I smell wet paint.", "If I were hiding, I'd pick there.",
        "My thumbs are pricking.", "Coming, coming...",
        "I spy, with my little eye...", "That corner looks smug.",
        "Somebody is holding their breath.", "Just a peep. Humour me."),
    [CUE_STARE] = LINES(
        "Did that floor just move?", "Hm.",
        "Do that again.", "Was that always there?",
        "Floors don't fidget.", "I can stare all night.",
        "Go on. Blink.", "What a lumpy shadow.",
        "Oh?", "That rug has knees."),
    [CUE_SPOTTED] = LINES(
        "Found you!", "There you are!",
        "You missed a spot!", "Ready or not!",
        "Boiling! Scalding!", "You're it!"),
    [CUE_LOST] = LINES(
        "You can't keep still for ever.", "I'll count to ten again.",
        "Gone. How rude.", "I never forget a wall.",
        "Best of three, then.", "Oh, you're good. I hate that."),
    [CUE_SHRUG] = LINES(
        "Colder.", "Only floor. Very fine floor.",
        "I could have sworn...", "Next time, then.",
        "I apologise to the furniture.", "Freezing. Bother.",
        "That was a practice look.", "I knew it was nothing."),
    [CUE_DARK_LAMP] = LINES(
        "Who has been at my lamp?", "Darkness is cheating.",
        "That was lit. I counted.", "Let's have a better look."),
    [CUE_KNOCK] = LINES(
        "Knock knock. Who's there?", "Come in! No? I'll come to you.",
        "Is that a clue? For me?", "Woodworm, with knuckles."),
    [CUE_DART] = LINES(
        "Other way!", "Boo!",
        "Round and round we go.", "I know that one."),
    [CUE_OUTCRY] = LINES(
        "They've started without me!", "That came from over there.",
        "Save some for me!", "Such a noise. Somebody's playing."),
    [CUE_GO_THROUGH_ROOM] = LINES(
        "Every corner of $p.", "I'll comb $p.",
        "Who else haunts $p?", "Now, $p. Slowly."),
    [CUE_FOLLOW_PRINTS] = LINES(
        "Left, right, left, right...", "And where do you lead?",
        "A dotted line. I'll sign it."),
    [CUE_SEARCH] = LINES(
        "Ninety-nine, a hundred. Coming!", "I'll search. I was born to.",
        "How far could you have got?", "Room by room, my dear."),
    [CUE_OPENING] = LINES(
        "Is anybody in here?", "I do love a cupboard.",
        "One, two, and open...", "I'd fit in there. Would you?",
        "Let's lift the lid."),
    [TOPIC_EVIDENCE + EVIDENCE_LOOT] = LINES(
        "I counted $t. Gone!", "A clean patch. Where's $t?",
        "Who has had $t?", "Now $t can hide too?",
        "I spy... not $t."),
    [TOPIC_EVIDENCE + EVIDENCE_PRIZE] = LINES(
        "Who has had $t?", "$t! Gone! Gone!",
        "Not $t! That's cheating!"),
    [TOPIC_EVIDENCE + EVIDENCE_LAMP] = LINES(
        "Who has been at my lamp?", "That lamp was lit. I counted.",
        "A dark lamp, and a warm wick.", "Lamps out? Darkness is cheating."),
    [TOPIC_EVIDENCE + EVIDENCE_DOOR] = LINES(
        "I left that door shut.", "An open door. How inviting.",
        "Doors don't open for nobody.", "Tut. A door ajar."),
    [TOPIC_EVIDENCE + EVIDENCE_LOCK] = LINES(
        "That lock has been undone!", "Unlocked! And not by me!",
        "Somebody has a key to this lock!"),
    [TOPIC_EVIDENCE + EVIDENCE_FOOTPRINTS] = LINES(
        "Wet footprints! How thoughtful.", "Footprints. Size nine, and sorry.",
        "Somebody drips. Footprints!"),
    [TOPIC_EVIDENCE + EVIDENCE_KNOCK] = LINES(
        "Three knocks. I'm being played.", "That knocking is no joke.",
        "Knocking again? That's a person."),
    [TOPIC_UNEASY] = LINES(
        "We have a guest. Eyes open, all.", "Someone's playing. Look behind you.",
        "This house has one too many in it."),
    [TOPIC_ALERT] = LINES(
        "Everybody up! The game is on!", "Thief in the house! Search it!",
        "All out! Leave no cupboard shut!"),
    [TOPIC_ALERT_OVER] = LINES(
        "Call off the search. For now.", "You win that round. Places, all.",
        "I give up. I don't, but I say so."),
};

static const char *const *const guard[TOPIC_COUNT] = {
    [CUE_NOISE] = LINES(
        "Who's there?", "That had better be the cat.",
        "Rats don't wear boots.", "I heard that. I wish I hadn't.",
        "Old houses settle. Not like that.", "Hello? I'm armed. Ish.",
        "Please be the plumbing.", "Why is it always my corridor?",
        "If that's you, Perkins, grow up.", "We haven't got a cat.",
        "There it goes again.", "I'd only just got comfortable."),
    [CUE_BEAM] = LINES(
        "Who left that light on?", "The moon doesn't wobble.",
        "Put that light out!", "That's no firefly.",
        "Is it dawn? Indoors?", "Nobody signed for a torch."),
    [CUE_GLIMPSE] = LINES(
        "Is somebody there?", "That shadow has elbows.",
        "Sergeant? Is that you?", "We don't own a statue.",
        "That coat stand is breathing.", "Either I need glasses, or help.",
        "Since when has the wall a nose?", "You there. If you're there."),
    [CUE_SPOTTED] = LINES(
        "Thief! Stand still!", "Halt, or I'll fill in a form!",
        "Got you now!", "Hands where I can see them!",
        "A real one! On my shift!", "Stop, in the name of the owner!",
        "You're not on the list!", "Drop it! Gently, it's dear!"),
    [CUE_LOST] = LINES(
        "Come back here!", "Round the corner! After them!",
        "I'm not paid to run!", "Oh no you don't!",
        "Not in these boots!", "Slow down, I've just eaten!",
        "I know a short cut! Probably!", "Stop running, it's unfair!"),
    [CUE_SHRUG] = LINES(
        "Must have been the wind.", "Nothing. I'll put down nothing.",
        "Six more hours of this.", "If anyone asks, I looked.",
        "Mice. Big, tactful mice.", "It's the cheese. I dream standing.",
        "All clear. Clear enough.", "And my tea's gone cold.",
        "Let the day shift find it.", "Another triumph.",
        "Nobody. My favourite.", "I'm too good at this."),
    [CUE_DARK_LAMP] = LINES(
        "Cheap wicks.", "Out again? I just lit that.",
        "Guard, porter, lamplighter...", "Where are my matches?"),
    [CUE_NO_AMMO] = LINES(
        "I'm out! Wait right there!", "Click? What do you mean, click?",
        "Two rounds! Who issues two?", "Nobody move, I need a refill!"),
    [CUE_NO_WEAPON] = LINES(
        "Help! Somebody with a gun!", "Stay there, I'll fetch a weapon!",
        "It's my first night!", "They only gave me the hat!"),
    [CUE_SUPPLIED] = LINES(
        "Thanks. This way, quick!", "I'll pay you back. Come on!",
        "Loaded! Follow me!", "Sign for it later! Run!"),
    [CUE_FISTS] = LINES(
        "The old way, then!", "Fists never run out!",
        "Right. Sleeves up.", "This will hurt us both."),
    [CUE_KNOCK] = LINES(
        "Who's that knocking?", "Tradesmen round the back!",
        "Coming, coming. At this hour.", "Walls don't knock. Do they?"),
    [CUE_DART] = LINES(
        "Other way, sunshine!", "I've got children. I know this one.",
        "Gotcha! No?", "Once more and I'll be sick."),
    [CUE_GO_THROUGH_ROOM] = LINES(
        "I'd best go over $p.", "Right. All of $p.",
        "Checking $p. Sigh.", "$p. Anyone? Say no."),
    [CUE_FOLLOW_PRINTS] = LINES(
        "Even I can follow these.", "They go this way. Sadly.",
        "Follow first. Mop later."),
    [CUE_SEARCH] = LINES(
        "I'll search this end!", "Spread out! I'll spread this way.",
        "Can't have gone far. Searching!", "I'll look. Under protest."),
    [CUE_WATCH_EXIT] = LINES(
        "I'll watch the way out!", "Nobody leaves! I'm on the exit.",
        "I'll take the exit. It has a step."),
    [CUE_LEAVE_EXIT] = LINES(
        "Nobody's coming. I'm off the exit.", "That's enough exit for one night.",
        "The exit can watch itself."),
    [CUE_OPENING] = LINES(
        "I'm opening this. Fair warning.", "Anyone in here? Knock once for no.",
        "Please be coats. Please be coats.", "Let's have this open, then.",
        "Out you come, if you're in."),
    [TOPIC_EVIDENCE + EVIDENCE_LOOT] = LINES(
        "Where's $t got to?", "Didn't we have $t here?",
        "Who has had $t?", "They'll dock me for $t.",
        "$t, gone. Oh dear."),
    [TOPIC_EVIDENCE + EVIDENCE_PRIZE] = LINES(
        "Who has had $t?", "$t! I had ONE job!",
        "$t, gone! I'm for it!"),
    [TOPIC_EVIDENCE + EVIDENCE_LAMP] = LINES(
        "Who put that lamp out?", "That lamp didn't snuff itself.",
        "A lamp out, and no draught.", "Lamp's out. I only just filled it."),
    [TOPIC_EVIDENCE + EVIDENCE_DOOR] = LINES(
        "Who left that door open?", "That door was shut. I leant on it.",
        "Open door. Born in a barn?", "A door ajar. That's a form, that is."),
    [TOPIC_EVIDENCE + EVIDENCE_LOCK] = LINES(
        "This lock's undone!", "I locked that! I tested it twice!",
        "Somebody's been at the lock!"),
    [TOPIC_EVIDENCE + EVIDENCE_FOOTPRINTS] = LINES(
        "Wet footprints! On my floor!", "Those footprints aren't mine.",
        "Footprints. Ghosts don't drip."),
    [TOPIC_EVIDENCE + EVIDENCE_KNOCK] = LINES(
        "Three knocks is no accident.", "That knocking's a person, that is.",
        "Knock all you like. I'm telling."),
    [TOPIC_EVIDENCE + EVIDENCE_SHOT] = LINES(
        "That shot'll wake the house!", "Shot fired! By me!",
        "They'll have heard that shot."),
    [TOPIC_UNEASY] = LINES(
        "Something's up. Look lively, all!", "I don't like it. Pass the word.",
        "Eyes open, lads. Both of them."),
    [TOPIC_ALERT] = LINES(
        "Intruder! Search the house!", "Turn out! Turn everything out!",
        "Alarm! This is not the drill!"),
    [TOPIC_ALERT_OVER] = LINES(
        "Long gone. Back to your rounds.", "Search over. We'll say we won.",
        "Stand down. Stay nervous."),
};

static const char *const *const ghost[TOPIC_COUNT] = {
    [CUE_SENSED] = LINES(
        "A visitor...", "I hear a heart.",
        "So warm...", "Nobody calls any more.",
        "You have my mother's pulse.", "Wipe your feet.",
        "I was a burglar once.", "Oh, do stay."),
    [CUE_RAGE] = LINES(
        "ONLY THE DEAD LIE STILL.", "THAT IS MY SPOT.",
        "RESTING? I CANNOT.", "STAY, THEN. STAY FOR EVER.",
        "NO LOITERING.", "I STOOD THERE ONCE. ONCE."),
    [CUE_CALMED] = LINES(
        "Yes. Keep walking.", "Better...",
        "Run along, then.", "I do like a stroll.",
        "Forgive me. I get cold.", "Use them while you have them."),
    [CUE_BURNED] = LINES(
        "It burns!", "Not the light!",
        "Too bright, too bright!", "I am not dressed for this!",
        "You can see right through me!", "In my day we had candles!"),
    [CUE_RETURNS] = LINES(
        "Batteries die too.", "I can wait.",
        "Where were we?", "The dark always comes back.",
        "That was uncalled for.", "I have all night. All of them."),
    [CUE_REACH] = LINES(
        "Take my hand.", "Hold still...",
        "Just a little warmth.", "Come closer.",
        "May I have this dance?", "This won't hurt for long."),
};
/* clang-format on */

int32_t speech_topic(const struct event *event)
{
    if (event->who == BY_PLAYER)
        return CUE_NONE;
    if (event->type == EVENT_EVIDENCE)
        return TOPIC_EVIDENCE + event->detail;
    if (event->type == EVENT_ALARM && event->detail == ALARM_ALERT)
        return TOPIC_ALERT;
    if (event->type == EVENT_ALARM)
        return event->amount == ALARM_ALERT ? TOPIC_ALERT_OVER : TOPIC_UNEASY;
    return event->type == EVENT_SPEECH ? event->detail : CUE_NONE;
}

const char *const *speech_lines(enum enemy_kind kind, int32_t topic)
{
    static const char *const *const *const tables[ENEMY_KIND_COUNT] = {
        [ENEMY_SEEKER] = seeker, [ENEMY_GUARD] = guard, [ENEMY_GHOST] = ghost};

    return tables[kind][topic];
}
