/* A night palette. The dark is cool and nearly black, lamplight is warm, and the two watchers have
 * the two hues that no surface has: violet and red. Tests hold the contrast of every pair, and what
 * must stay apart to the colour-blind. */
#include "term/theme.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

struct tint {
    uint32_t rgb;
    uint8_t of_256, of_8;
    bool marked; /* with 8 colours or none: bold for an ink; with none: reverse for a paper */
};

/* clang-format off */
static const struct tint inks[INK_COUNT] = {
    [INK_TEXT]       = {0xd2d4dc, 252, WHITE,   false},
    [INK_FAINT]      = {0x8a90a4, 246, WHITE,   false},
    [INK_BRIGHT]     = {0xffffff, 231, WHITE,   true},
    [INK_ACCENT]     = {0xffd787, 222, YELLOW,  true},
    [INK_GOOD]       = {0x6fdcff, 81,  CYAN,    false},
    [INK_WARY]       = {0xffd23c, 220, YELLOW,  false},
    [INK_DANGER]     = {0xff6a3c, 202, RED,     true},
    [INK_SEEKER]     = {0xdca0ff, 183, MAGENTA, false},
    [INK_GUARD]      = {0xff9488, 210, RED,     false},
    [INK_GHOST]      = {0xb4fff0, 159, CYAN,    false},
    [INK_HUNTER]     = {0xffa01e, 214, RED,     false},
    [INK_LOOT]       = {0xffe84a, 227, YELLOW,  true},
    [INK_BEAM]       = {0xfff8d8, 230, WHITE,   true},
    [INK_NOISE]      = {0x9cc4ff, 153, CYAN,    false},
    [INK_WALL]       = {0x7482a8, 103, BLUE,    false},
    [INK_TIMBER]     = {0xf0c080, 222, YELLOW,  false},
    [INK_GLASS]      = {0x9ce0ff, 153, CYAN,    false},
    [INK_MEMORY]     = {0x787e94, 243, WHITE,   false},
    [INK_FLOOR]      = {0x9aa0b0, 247, WHITE,   false},
    [INK_STONE]      = {0xb4b8c4, 250, WHITE,   false},
    [INK_GRASS]      = {0x78c878, 114, GREEN,   false},
    [INK_WOOD]       = {0xe0a060, 179, YELLOW,  false},
    [INK_CARPET]     = {0x9ca4ff, 111, WHITE,   false},
    [INK_WATER]      = {0x50d0e0, 80,  CYAN,    false},
    [INK_PLAYER]     = {0xffffff, 231, WHITE,   false},
    [INK_PLAYER + 1] = {0x8cf08c, 120, GREEN,   false},
    [INK_PLAYER + 2] = {0xfff078, 228, YELLOW,  false},
    [INK_PLAYER + 3] = {0x82beff, 111, CYAN,    false},
    [INK_PLAYER + 4] = {0xffb450, 215, YELLOW,  false},
    [INK_PLAYER + 5] = {0xc8c8b4, 187, GREEN,   false},
    [INK_KEY]        = {0xe6d8a8, 187, YELLOW,  true},
    [INK_KEY + 1]    = {0x9cd0ff, 117, CYAN,    true},
    [INK_KEY + 2]    = {0x8cf08c, 120, GREEN,   true},
    [INK_KEY + 3]    = {0xffb4dc, 218, MAGENTA, true},
    [INK_KEY + 4]    = {0xf0f0f0, 255, WHITE,   true},
    [INK_KEY + 5]    = {0x60f0dc, 86,  RED,     true},
};

static const struct tint papers[PAPER_GROUND] = {
    [PAPER_NIGHT]     = {0x000000, 16,  BLACK, false},
    [PAPER_PANEL]     = {0x161822, 234, BLACK, false},
    [PAPER_CHOSEN]    = {0x24466e, 24,  BLUE,  true},
    [PAPER_BODY]      = {0x000000, 16,  BLACK, true},
    [PAPER_ALARM]     = {0xe61e14, 160, RED,   true},
    [PAPER_WALL]      = {0x3a4560, 239, BLUE,  false},
    [PAPER_DOOR]      = {0x784818, 94,  BLACK, false},
    [PAPER_FURNITURE] = {0x3a2c24, 236, BLACK, false},
    [PAPER_WINDOW]    = {0x1c4c70, 24,  BLUE,  false},
};

static const struct tint furniture = {0xa88058, 137, WHITE, false};

/* A background, and the colour of the ground's own markings on it. */
struct swatch {
    uint32_t back, front;
    uint8_t back_256, front_256;
};

enum { DARK_UNSEEN, DARK_SEEN, LIT_UNSEEN, LIT_FAR, LIT_MIDDLE, LIT_NEAR, STEP_COUNT };

static const struct swatch floors[SURFACE_COUNT][STEP_COUNT] = {
    [SURFACE_STONE] = {
        {0x0b0d13, 0x505668, 232, 240}, {0x1a1e28, 0x8890a4, 234, 246},
        {0x544828, 0xa49870, 58,  144}, {0x6e5c30, 0xccbc88, 101, 230},
        {0x866e36, 0xe4d098, 137, 230}, {0xa0823c, 0xfcecb4, 137, 230}},
    [SURFACE_GRASS] = {
        {0x05120a, 0x2c6440, 232, 28},  {0x0a2416, 0x50a868, 234, 71},
        {0x3c4e20, 0x7ca448, 58,  107}, {0x4e6424, 0x9ccc58, 58,  149},
        {0x667628, 0xbce070, 64,  192}, {0x848a30, 0xe0f490, 100, 193}},
    [SURFACE_WOOD] = {
        {0x140c06, 0x745030, 232, 94},  {0x26180c, 0xb07c48, 234, 137},
        {0x62421c, 0xb08448, 94,  179}, {0x7c5420, 0xdca860, 94,  222},
        {0x926224, 0xf0c078, 94,  222}, {0xaa762a, 0xffe0a4, 136, 230}},
    [SURFACE_CARPET] = {
        {0x0a0a1e, 0x4c5094, 232, 61},  {0x161838, 0x8088e0, 234, 105},
        {0x544630, 0x9090b8, 58,  146}, {0x6e583a, 0xb4b4e4, 101, 189},
        {0x866a40, 0xccccf8, 137, 189}, {0xa07e46, 0xe8e8ff, 137, 231}},
    [SURFACE_WATER] = {
        {0x03141e, 0x206880, 17,  31},  {0x052634, 0x38a8c8, 17,  38},
        {0x1c5450, 0x54a8a0, 29,  80},  {0x226864, 0x78d4c4, 29,  123},
        {0x307c74, 0x9ce8d0, 29,  123}, {0x4c9484, 0xc8fce0, 65,  159}},
};

static const struct swatch beams[LIGHT_COUNT - LIGHT_BEAM_FAR] = {
    {0xb49c5c, 0x604c1c, 180, 94}, {0xd4b86c, 0x78581c, 222, 94}, {0xf4dc90, 0x906c28, 229, 94},
};

/* By light: the dark, a lamp's three bands, and then the beam. */
static const struct swatch gazes[GAZE_COUNT][DEPTH_COUNT][LIGHT_BEAM_FAR + 1] = {
    [GAZE_SEEKER] = {
        {{0x301450, 0x7450a8, 53, 133},  {0x60388c, 0x9c78cc, 97,  147}, {0x704498, 0xb088d8, 97,  147},
         {0x8854a4, 0xc89ce4, 97, 183}, {0xc89cd8, 0x784890, 183, 97}},
        {{0x40106c, 0x8c50c8, 53, 134}, {0x782cb8, 0xbc80f0, 92,  177}, {0x8434c0, 0xc890f8, 92,  177},
         {0x9840c8, 0xdca4fc, 92, 183}, {0xd090ec, 0x783ca0, 177, 54}},
        {{0x500880, 0xc070f0, 53, 171}, {0x9420dc, 0xe4b0ff, 129, 225}, {0x9c24e0, 0xecc0ff, 129, 225},
         {0xa82ce4, 0xf4d4ff, 129, 225}, {0xdc80fc, 0x600c98, 177, 54}}},
    [GAZE_GUARD] = {
        {{0x48101c, 0x9c4850, 52, 131}, {0x8c3438, 0xd07870, 131, 217}, {0x9c403c, 0xe08878, 131, 217},
         {0xb05040, 0xf4a088, 131, 217}, {0xec9c7c, 0x9c4030, 210, 88}},
        {{0x580c18, 0xbc4850, 52, 167}, {0xac2830, 0xf88078, 160, 217}, {0xb83030, 0xff9080, 160, 217},
         {0xc43c30, 0xffa890, 160, 217}, {0xf88c6c, 0x982820, 209, 88}},
        {{0x680410, 0xf06860, 52, 203}, {0xcc1020, 0xffbcb0, 160, 224}, {0xd01820, 0xffc8b8, 160, 224},
         {0xd82020, 0xffd8c8, 160, 224}, {0xff7c60, 0x780808, 203, 52}}},
};
/* clang-format on */

static struct swatch swatch_of(struct ground_style ground)
{
    if (ground.gaze != GAZE_NONE)
        return gazes[ground.gaze][ground.depth][int_min(ground.light, LIGHT_BEAM_FAR)];
    if (ground.light >= LIGHT_BEAM_FAR)
        return beams[ground.light - LIGHT_BEAM_FAR];
    if (ground.light == LIGHT_DARK)
        return floors[ground.surface][DARK_UNSEEN + ground.in_sight];
    return floors[ground.surface][LIT_UNSEEN + ground.light - LIGHT_LAMP_FAR + ground.in_sight];
}

/* With 8 colours the ground is black, and its markings take the colour of what matters most. */
static uint8_t marking_of_8(struct ground_style ground)
{
    static const uint8_t in_the_dark[SURFACE_COUNT] = {CYAN, GREEN, CYAN, CYAN, BLUE};

    if (ground.gaze != GAZE_NONE)
        return ground.gaze == GAZE_SEEKER ? MAGENTA : RED;
    if (ground.light >= LIGHT_BEAM_FAR)
        return WHITE;
    return ground.light == LIGHT_DARK ? in_the_dark[ground.surface] : YELLOW;
}

struct pair {
    struct tint front, back;
};

static uint32_t rgb_of_256(uint32_t index)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};

    if (index >= 232)
        return (8 + 10 * (index - 232)) * 0x010101;
    index -= 16;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

/* Relative luminance plus the 5% of flare that a contrast ratio allows for, where white is 1050.
 * The cubic is within a few percent of sRGB's curve. */
static uint32_t luminance_of(uint32_t rgb)
{
    static const uint32_t weights[] = {72, 715, 213};
    uint32_t sum = 50;

    for (int32_t i = 0; i < 3; i++, rgb >>= 8) {
        uint32_t level = rgb & 0xff;
        sum += level * level * (765 + level) / 1020 * weights[i] / (255 * 255);
    }
    return sum;
}

/* `own` if it has a contrast of 3.2 on the background, and otherwise white or black. */
static uint32_t readable(uint32_t own, uint32_t back)
{
    uint32_t behind = luminance_of(back);

    if (10 * luminance_of(own) >= 32 * behind)
        return own;
    return 10 * luminance_of(0xffffff) >= 32 * behind ? 0xffffff : 0;
}

static struct tint ink_against(enum ink ink, struct tint back)
{
    struct tint front = inks[ink];
    uint32_t of_256 = readable(rgb_of_256(front.of_256), rgb_of_256(back.of_256));

    front.rgb = readable(front.rgb, back.rgb);
    if (of_256 != rgb_of_256(front.of_256))
        front.of_256 = of_256 ? inks[INK_BRIGHT].of_256 : papers[PAPER_NIGHT].of_256;
    if (back.of_8 != BLACK)
        front.of_8 = WHITE;
    return front;
}

static struct pair pair_on_ground(enum ink ink, struct ground_style ground)
{
    struct swatch swatch = swatch_of(ground);
    struct tint back = {swatch.back, swatch.back_256, BLACK, false};
    struct tint marking = {swatch.front, swatch.front_256, marking_of_8(ground),
                           ground.light != LIGHT_DARK};

    return (struct pair){ink == INK_FLOOR ? marking : ink_against(ink, back), back};
}

static struct pair pair_of(enum ink ink, enum paper paper)
{
    if (paper >= PAPER_GROUND)
        return pair_on_ground(ink, ground_of_paper(paper));
    if (paper == PAPER_BODY)
        return (struct pair){papers[PAPER_NIGHT],
                             {inks[ink].rgb, inks[ink].of_256, inks[ink].of_8, true}};
    if (paper == PAPER_WALL && ink == INK_WALL)
        return (struct pair){papers[paper], papers[paper]};
    if (paper == PAPER_FURNITURE && ink == INK_TIMBER)
        return (struct pair){furniture, papers[paper]};
    return (struct pair){ink_against(ink, papers[paper]), papers[paper]};
}

struct shade theme_shade(enum colors colors, struct cell cell)
{
    struct pair pair = pair_of((enum ink)cell.ink, (enum paper)cell.paper);

    switch (colors) {
    case COLORS_FULL:
        return (struct shade){.foreground = pair.front.rgb, .background = pair.back.rgb};
    case COLORS_256:
        return (struct shade){.foreground = pair.front.of_256, .background = pair.back.of_256};
    case COLORS_8:
        return (struct shade){
            .foreground = pair.front.of_8, .background = pair.back.of_8, .bold = pair.front.marked};
    default: /* bold floor would cost a tenth of a slow line, and lit floor is doubled anyway */
        return (struct shade){.bold = pair.front.marked && cell.ink != INK_FLOOR,
                              .reverse = pair.back.marked};
    }
}
