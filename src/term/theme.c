/* A night palette. What matters most differs along blue and yellow, and in brightness, which every
 * common kind of colour blindness keeps: safe is blue, wary is yellow, danger is vermilion. */
#include "term/theme.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

struct tint {
    uint8_t of_256, of_8;
    bool marked; /* with no colour: bold for an ink, reverse for a paper */
};

/* clang-format off */
static const struct tint inks[INK_COUNT] = {
    [INK_TEXT]   = {252, WHITE,   false},
    [INK_FAINT]  = {245, WHITE,   false},
    [INK_BRIGHT] = {231, WHITE,   true},
    [INK_ACCENT] = {222, YELLOW,  true},
    [INK_GOOD]   = {81,  CYAN,    false},
    [INK_WARY]   = {220, YELLOW,  true},
    [INK_DANGER] = {202, RED,     true},
    [INK_PLAYER] = {231, WHITE,   true},
    [INK_SEEKER] = {213, MAGENTA, true},
    [INK_GUARD]  = {208, RED,     true},
    [INK_GHOST]  = {159, CYAN,    true},
    [INK_LOOT]   = {226, YELLOW,  true},
    [INK_BEAM]   = {229, YELLOW,  false},
    [INK_NOISE]  = {111, CYAN,    false},
    [INK_WALL]   = {103, WHITE,   false},
    [INK_TIMBER] = {179, YELLOW,  false},
    [INK_GLASS]  = {117, CYAN,    false},
    [INK_MEMORY] = {60,  BLUE,    false},
    [INK_STONE]  = {244, WHITE,   false},
    [INK_GRASS]  = {72,  GREEN,   false},
    [INK_WOOD]   = {137, YELLOW,  false},
    [INK_CARPET] = {97,  MAGENTA, false},
    [INK_WATER]  = {32,  BLUE,    false},
};

static const struct tint papers[PAPER_COUNT] = {
    [PAPER_NIGHT]  = {16,  BLACK, false},
    [PAPER_PANEL]  = {234, BLACK, false},
    [PAPER_CHOSEN] = {24,  BLUE,  true},
    [PAPER_WALL]   = {237, BLACK, false},
    [PAPER_LIT]    = {235, BLACK, false},
    [PAPER_BEAM]   = {58,  BLACK, false},
    [PAPER_GAZE]   = {17,  BLACK, false},
    [PAPER_ALARM]  = {52,  RED,   false},
};
/* clang-format on */

struct look theme_look(enum colors colors, enum ink ink, enum paper paper)
{
    struct tint front = inks[ink];
    struct tint back = papers[paper];

    if (colors == COLORS_256)
        return (struct look){.foreground = front.of_256, .background = back.of_256};
    if (colors == COLORS_NONE)
        return (struct look){.bold = front.marked, .reverse = back.marked};
    /* Of eight colours, only the light ones can be read on another. */
    if (back.of_8 != BLACK && front.of_8 != YELLOW && front.of_8 != CYAN)
        front.of_8 = WHITE;
    return (struct look){.foreground = front.of_8, .background = back.of_8};
}
