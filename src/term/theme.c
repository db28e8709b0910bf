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
    [INK_WARY]   = {220, YELLOW,  false},
    [INK_DANGER] = {202, RED,     false},
    [INK_PLAYER] = {231, WHITE,   false},
    [INK_SEEKER] = {213, MAGENTA, false},
    [INK_GUARD]  = {215, YELLOW,  false},
    [INK_GHOST]  = {159, CYAN,    false},
    [INK_LOOT]   = {226, YELLOW,  true},
    [INK_BEAM]   = {230, WHITE,   false},
    [INK_NOISE]  = {111, CYAN,    false},
    [INK_WALL]   = {60,  BLUE,    false},
    [INK_TIMBER] = {179, YELLOW,  false},
    [INK_GLASS]  = {117, CYAN,    false},
    [INK_MEMORY] = {239, BLUE,    false},
    [INK_STONE]  = {247, WHITE,   false},
    [INK_GRASS]  = {72,  GREEN,   false},
    [INK_WOOD]   = {137, YELLOW,  false},
    [INK_CARPET] = {139, MAGENTA, false},
    [INK_WATER]  = {39,  CYAN,    false},
};

static const struct tint papers[PAPER_COUNT] = {
    [PAPER_NIGHT]  = {16,  BLACK, false},
    [PAPER_PANEL]  = {234, BLACK, false},
    [PAPER_CHOSEN] = {24,  BLUE,  true},
    [PAPER_BODY]   = {16,  BLACK, true},
    [PAPER_WALL]   = {237, BLUE,  false},
    [PAPER_LIT]    = {235, BLACK, false},
    [PAPER_BEAM]   = {101, BLACK, false},
    [PAPER_GAZE]   = {58,  BLACK, false},
    [PAPER_ALARM]  = {89,  BLACK, false},
};
/* clang-format on */

/* For the cube and the greys of xterm's palette. */
static uint32_t rgb_of(uint32_t index)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    uint32_t cube = index - 16;

    if (index >= 232)
        return (8 + 10 * (index - 232)) * 0x010101;
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}

struct shade theme_shade(enum colors colors, struct cell cell)
{
    enum ink ink = (enum ink)cell.ink;
    enum paper paper = (enum paper)cell.paper;
    struct tint front = inks[ink];
    struct tint back = papers[paper];

    if (colors == COLORS_NONE)
        return (struct shade){.bold = front.marked, .reverse = back.marked};
    if (paper == PAPER_BODY) {
        back = front;
        front = papers[paper];
    } else if (paper == PAPER_WALL) {
        front.of_8 = BLACK;
    } else if (paper == PAPER_ALARM && ink == INK_BRIGHT) {
        front.of_8 = RED;
    } else if (paper == PAPER_CHOSEN) {
        front.of_8 = WHITE;
    }
    if (colors == COLORS_FULL)
        return (struct shade){.foreground = rgb_of(front.of_256),
                              .background = rgb_of(back.of_256)};
    if (colors == COLORS_256)
        return (struct shade){.foreground = front.of_256, .background = back.of_256};
    return (struct shade){.foreground = front.of_8, .background = back.of_8};
}
