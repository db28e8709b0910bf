/* Colours are judged by WCAG's contrast ratio, and by distance in CIE L*a*b*, where about 2 is just
 * noticeable. Colour blindness is simulated with the matrices of Machado, Oliveira and Fernandes
 * (2009), at full severity. */
#include "term/theme.h"

#include <math.h>

#include "support/suite.h"

enum eye { EYE_USUAL, EYE_PROTAN, EYE_DEUTAN, EYE_TRITAN, EYE_COUNT };

static const double eyes[EYE_COUNT][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

static const enum colors tinted_modes[] = {COLORS_FULL, COLORS_256};

struct triple {
    double at[3];
};

static struct triple times(const double matrix[3][3], struct triple in)
{
    struct triple out = {{0}};

    for (int32_t row = 0; row < 3; row++)
        for (int32_t column = 0; column < 3; column++)
            out.at[row] += matrix[row][column] * in.at[column];
    return out;
}

static uint32_t rgb_of_256(uint32_t index)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};

    ASSERT_QUIETLY(index >= 16, "colour %u is the user's to choose", index);
    if (index >= 232)
        return (8 + 10 * (index - 232)) * 0x010101;
    index -= 16;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

/* As CIE XYZ, scaled so that white is 1, 1, 1. */
static struct triple perceive(enum eye eye, enum colors colors, uint32_t color)
{
    static const double to_xyz[3][3] = {
        {0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};
    uint32_t rgb = colors == COLORS_256 ? rgb_of_256(color) : color;
    struct triple linear;

    for (int32_t i = 0; i < 3; i++) {
        double level = (rgb >> (16 - 8 * i) & 0xff) / 255.0;
        linear.at[i] = level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
    }
    linear = times(eyes[eye], linear);
    for (int32_t i = 0; i < 3; i++)
        linear.at[i] = fmin(fmax(linear.at[i], 0), 1);
    return times(to_xyz, linear);
}

static struct triple lab_of(struct triple xyz)
{
    double f[3];

    for (int32_t i = 0; i < 3; i++)
        f[i] = xyz.at[i] > 0.008856 ? cbrt(xyz.at[i]) : 7.787 * xyz.at[i] + 16.0 / 116;
    return (struct triple){{116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])}};
}

static struct shade shade_of(enum colors colors, enum ink ink, enum paper paper)
{
    return theme_shade(colors, (struct cell){'x', (uint8_t)ink, (uint16_t)paper});
}

static struct triple background(enum eye eye, enum colors colors, enum ink ink, enum paper paper)
{
    return lab_of(perceive(eye, colors, shade_of(colors, ink, paper).background));
}

static double distance(struct triple a, struct triple b)
{
    return hypot(hypot(a.at[0] - b.at[0], a.at[1] - b.at[1]), a.at[2] - b.at[2]);
}

static double papers_apart(enum eye eye, enum colors colors, enum paper a, enum paper b)
{
    return distance(background(eye, colors, INK_FLOOR, a), background(eye, colors, INK_FLOOR, b));
}

static double lightness(enum eye eye, enum colors colors, struct ground_style ground)
{
    return background(eye, colors, INK_FLOOR, paper_of_ground(ground)).at[0];
}

static void expect_contrast(enum ink ink, enum paper paper, double least)
{
    struct shade of_8 = shade_of(COLORS_8, ink, paper);

    ASSERT_QUIETLY(of_8.foreground != of_8.background && of_8.foreground < 8 && of_8.background < 8,
                   "ink %d on paper %d in 8 colours", ink, paper);
    for (size_t i = 0; i < COUNT_OF(tinted_modes); i++) {
        struct shade shade = shade_of(tinted_modes[i], ink, paper);
        double front = perceive(EYE_USUAL, tinted_modes[i], shade.foreground).at[1] + 0.05;
        double back = perceive(EYE_USUAL, tinted_modes[i], shade.background).at[1] + 0.05;
        ASSERT_QUIETLY(fmax(front / back, back / front) >= least, "%s: ink %d on paper %d is %.2f",
                       colors_names[tinted_modes[i]], ink, paper, fmax(front / back, back / front));
    }
}

START_TEST(text_and_bodies_are_readable)
{
    for (enum ink ink = INK_TEXT; ink < INK_COUNT; ink++) {
        double least = ink == INK_MEMORY ? 3 : 4.5;
        if (ink == INK_WALL)
            continue;
        expect_contrast(ink, PAPER_NIGHT, least);
        expect_contrast(ink, PAPER_PANEL, least);
        expect_contrast(ink, PAPER_BODY, least);
        expect_contrast(ink, PAPER_CHOSEN, 3);
        expect_contrast(ink, PAPER_ALARM, 3);
        expect_contrast(ink, PAPER_DOOR, 3);
        expect_contrast(ink, PAPER_FURNITURE, 3);
        expect_contrast(ink, PAPER_WINDOW, 3);
        expect_contrast(ink, PAPER_WALL, 3);
    }
}
END_TEST

/* The ground's own markings are meant to be quieter than the things on it. */
START_TEST(everything_is_readable_on_every_ground)
{
    for (enum paper paper = PAPER_GROUND; paper < PAPER_COUNT; paper++)
        for (enum ink ink = INK_TEXT; ink < INK_COUNT; ink++)
            expect_contrast(ink, paper, ink == INK_FLOOR ? 2 : 3);
}
END_TEST

START_TEST(a_paper_holds_its_ground)
{
    for (enum paper paper = PAPER_GROUND; paper < PAPER_COUNT; paper++)
        ASSERT_QUIETLY(paper_of_ground(ground_of_paper(paper)) == paper, "paper %d", paper);
    ck_assert(!paper_is_watched(PAPER_ALARM));
}
END_TEST

static void for_each_eye_and_ground(void (*check)(enum eye, enum colors, struct ground_style))
{
    for (enum eye eye = EYE_USUAL; eye < EYE_COUNT; eye++)
        for (size_t i = 0; i < COUNT_OF(tinted_modes); i++)
            for (enum paper paper = PAPER_GROUND; paper < PAPER_COUNT; paper++)
                check(eye, tinted_modes[i], ground_of_paper(paper));
}

#define HOLDS(condition)                                                                 \
    ASSERT_QUIETLY(condition, "%s: eye %d, %s, surface %d, light %d, gaze %d, depth %d", \
                   #condition, eye, colors_names[colors], ground.surface, ground.light,  \
                   ground.gaze, ground.depth)

/* Lightness is what every eye keeps, so the edge of the light is made of it. */
static void check_light(enum eye eye, enum colors colors, struct ground_style ground)
{
    struct ground_style dark = ground;
    struct ground_style brighter = ground;
    struct ground_style unseen = ground;

    if (ground.light == LIGHT_DARK || ground.light >= LIGHT_BEAM_FAR)
        return;
    dark.light = LIGHT_DARK;
    brighter.light = ground.light == LIGHT_LAMP_NEAR ? ground.light : ground.light + 1;
    unseen.in_sight = false;

    double own = lightness(eye, colors, ground);
    double edge = own - lightness(eye, colors, dark);
    HOLDS(edge > (ground.gaze == GAZE_NONE ? 18 : 10));
    HOLDS(edge > fabs(own - lightness(eye, colors, brighter)));
    HOLDS(edge > fabs(own - lightness(eye, colors, unseen)));
}

START_TEST(the_edge_of_the_light_is_the_strongest_to_every_eye)
{
    for_each_eye_and_ground(check_light);
}
END_TEST

static void check_gaze(enum eye eye, enum colors colors, struct ground_style ground)
{
    enum paper paper = paper_of_ground(ground);
    struct ground_style other = ground;

    if (ground.gaze == GAZE_NONE)
        return;
    other.gaze = ground.gaze == GAZE_SEEKER ? GAZE_GUARD : GAZE_SEEKER;
    HOLDS(papers_apart(eye, colors, paper, paper_of_ground(other)) > (eye == EYE_USUAL ? 20 : 8));
    other.gaze = GAZE_NONE;
    for (other.surface = SURFACE_STONE; other.surface < SURFACE_COUNT && eye == EYE_USUAL;
         other.surface++)
        HOLDS(papers_apart(eye, colors, paper, paper_of_ground(other)) > 20);
}

/* That a tile is watched never rests on colour: tests/view/scene_test.c holds its hatching. */
START_TEST(cones_differ_from_every_floor_and_to_every_eye_from_each_other)
{
    for_each_eye_and_ground(check_gaze);
}
END_TEST

static void check_wall_and_bodies(enum eye eye, enum colors colors, struct ground_style ground)
{
    static const enum ink bodies[] = {INK_PLAYER, INK_SEEKER, INK_GUARD, INK_GHOST, INK_HUNTER};

    if (ground.gaze == GAZE_NONE)
        HOLDS(papers_apart(eye, colors, paper_of_ground(ground), PAPER_WALL) > 8);
    for (size_t i = 0; i < COUNT_OF(bodies) && ground.light < LIGHT_BEAM_FAR; i++)
        HOLDS(background(eye, colors, bodies[i], PAPER_BODY).at[0] >
              lightness(eye, colors, ground) + 5);
}

START_TEST(walls_stand_out_and_bodies_outshine_the_floor_to_every_eye)
{
    for_each_eye_and_ground(check_wall_and_bodies);
}
END_TEST

SUITE(text_and_bodies_are_readable, everything_is_readable_on_every_ground,
      a_paper_holds_its_ground, the_edge_of_the_light_is_the_strongest_to_every_eye,
      cones_differ_from_every_floor_and_to_every_eye_from_each_other,
      walls_stand_out_and_bodies_outshine_the_floor_to_every_eye)
