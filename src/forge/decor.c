#include "forge/decor.h"

/* Colours the floor, or stands something solid on it if there is a way all round. */
static void stroke(const struct brush *brush, struct rect rect)
{
    bool solid = span_has((struct span){&brush->glyph, 1}, SOLIDS);

    if (solid && !drawing_is_open(brush->drawing, rect_grown(rect, 1)))
        return;
    FOR_EACH_TILE (p, rect)
        if (drawing_is_open(brush->drawing, rect_around(p, 0)))
            drawing_put(brush->drawing, p, brush->glyph);
}

static void dot(const struct brush *brush, struct point p)
{
    stroke(brush, rect_around(p, 0));
}

/* Whether a piece can stand against the wall, before no door or window and with two tiles clear on
 * its open sides. */
static bool fits_against_wall(const struct brush *brush, struct rect piece)
{
    struct rect room = brush->rect;
    struct rect near = rect_grown(piece, 2);
    const int32_t gaps[] = {piece.first.x - room.first.x, room.last.x - piece.last.x,
                            piece.first.y - room.first.y, room.last.y - piece.last.y};

    for (int32_t i = 0; i < 4; i++)
        if (gaps[i] < 0 || gaps[i] == 1 || gaps[i] + gaps[i ^ 1] == 0)
            return false;
    FOR_EACH_TILE (p, near) {
        if (rect_contains(room, p)
                ? drawing_is(brush->drawing, p, SOLIDS)
                : rect_contains(rect_grown(piece, 1), p) && drawing_at(brush->drawing, p) != '#')
            return false;
    }
    return true;
}

static void line_walls(const struct brush *brush, int32_t count, int32_t width, int32_t depth)
{
    struct rect room = brush->rect;

    for (int32_t tries = 8 * count; tries > 0 && count > 0; tries--) {
        bool at_end = random_chance(brush->random, 35);
        bool far = random_chance(brush->random, 50);
        int32_t slack = (at_end ? rect_breadth(room) : rect_length(room)) - width;
        int32_t offset = random_between(brush->random, 0, int_max(slack, 0));
        struct rect piece =
            at_end ? rect_part(room, far ? rect_length(room) - depth : 0, depth, offset, width)
                   : rect_part(room, offset, width, far ? rect_breadth(room) - depth : 0, depth);
        if (fits_against_wall(brush, piece)) {
            drawing_fill(brush->drawing, piece, brush->glyph);
            count--;
        }
    }
}

void motif_bed(const struct brush *brush)
{
    line_walls(brush, 1, 2, 2);
}

void motif_cupboards(const struct brush *brush)
{
    line_walls(brush, 1 + rect_area(brush->rect) / 45, 3, 1);
    line_walls(brush, 1, 2, 1);
}

void motif_busts(const struct brush *brush)
{
    line_walls(brush, 1 + rect_length(brush->rect) / 7, 1, 1);
}

void motif_rug(const struct brush *brush)
{
    stroke(brush, rect_grown(brush->rect, -1));
}

void motif_oval(const struct brush *brush)
{
    struct rect rect = brush->rect;
    int32_t width = rect_width(rect);
    int32_t height = rect_height(rect);

    FOR_EACH_TILE (p, rect) {
        int64_t dx = (2 * p.x - rect.first.x - rect.last.x) * height;
        int64_t dy = (2 * p.y - rect.first.y - rect.last.y) * width;
        if (10 * (dx * dx + dy * dy) <= 8 * (int64_t)rect_area(rect) * rect_area(rect))
            dot(brush, p);
    }
}

/* A stroke in the middle of the rect. It grows by a tile where that keeps it centred. */
static void stroke_middle(const struct brush *brush, int32_t length, int32_t breadth)
{
    int32_t along = (rect_length(brush->rect) - length) / 2;
    int32_t across = (rect_breadth(brush->rect) - breadth) / 2;

    stroke(brush, rect_part(brush->rect, along, rect_length(brush->rect) - 2 * along, across,
                            rect_breadth(brush->rect) - 2 * across));
}

void motif_centre(const struct brush *brush)
{
    if (rect_breadth(brush->rect) > 4)
        stroke_middle(brush, 1, 1);
}

void motif_table(const struct brush *brush)
{
    if (rect_breadth(brush->rect) > 4)
        stroke_middle(brush, int_max(rect_length(brush->rect) - 4, 1), 1);
}

/* Where the first of a row of things goes, so that the row is centred and clear of both ends. */
static int32_t first_of_row(int32_t side, int32_t spacing)
{
    return 1 + int_max(side - 3, 0) % spacing / 2;
}

static void draw_rows(const struct brush *brush, int32_t across, int32_t breadth)
{
    int32_t length = rect_length(brush->rect);
    int32_t spacing = length % 2 == 0 || length > 9 ? 3 : 2;

    for (int32_t along = first_of_row(length, spacing); along < length - 1; along += spacing)
        stroke(brush, rect_part(brush->rect, along, 1, across, breadth));
}

void motif_shelves(const struct brush *brush)
{
    int32_t aisle = rect_breadth(brush->rect) > 6 ? 2 : 1;

    draw_rows(brush, aisle, rect_breadth(brush->rect) - 2 * aisle);
}

void motif_pews(const struct brush *brush)
{
    int32_t breadth = (rect_breadth(brush->rect) - 3) / 2;

    draw_rows(brush, 1, breadth);
    draw_rows(brush, rect_breadth(brush->rect) - 1 - breadth, breadth);
}

void motif_furrows(const struct brush *brush)
{
    int32_t breadth = rect_breadth(brush->rect);

    for (int32_t across = breadth > 2; across < breadth; across += 2)
        stroke(brush, rect_part(brush->rect, 1, rect_length(brush->rect) - 2, across, 1));
}

void motif_pillars(const struct brush *brush)
{
    int32_t aisle = rect_breadth(brush->rect) > 7 ? 2 : 1;

    draw_rows(brush, aisle, 1);
    draw_rows(brush, rect_breadth(brush->rect) - 1 - aisle, 1);
}

void motif_lattice(const struct brush *brush)
{
    int32_t breadth = rect_breadth(brush->rect);

    for (int32_t across = first_of_row(breadth, 3); across < breadth - 1; across += 3)
        draw_rows(brush, across, 1);
}

void motif_corners(const struct brush *brush)
{
    struct rect rect = brush->rect;

    dot(brush, rect.first);
    dot(brush, rect.last);
    dot(brush, (struct point){rect.first.x, rect.last.y});
    dot(brush, (struct point){rect.last.x, rect.first.y});
}

static bool is_on_axis(struct rect rect, struct point p)
{
    return int_abs(2 * p.x - rect.first.x - rect.last.x) <= 1 ||
           int_abs(2 * p.y - rect.first.y - rect.last.y) <= 1;
}

void motif_border(const struct brush *brush)
{
    FOR_EACH_TILE (p, brush->rect)
        if (!rect_contains(rect_grown(brush->rect, -1), p) && !is_on_axis(brush->rect, p))
            dot(brush, p);
}

void motif_cross(const struct brush *brush)
{
    FOR_EACH_TILE (p, brush->rect)
        if (is_on_axis(brush->rect, p))
            dot(brush, p);
}

/* Each post of a lattice sends a hedge one way or the other. */
void motif_maze(const struct brush *brush)
{
    struct rect rect = brush->rect;

    for (struct point p = rect.first; p.y < rect.last.y; p.y += 2) {
        for (p.x = rect.first.x; p.x < rect.last.x; p.x += 2) {
            bool wide = random_chance(brush->random, 50);
            stroke(brush, rect_at(p, wide ? 2 : 1, wide ? 1 : 2));
        }
    }
    motif_border(brush);
}

static struct point random_tile(const struct brush *brush)
{
    int32_t x = random_between(brush->random, brush->rect.first.x, brush->rect.last.x);
    int32_t y = random_between(brush->random, brush->rect.first.y, brush->rect.last.y);

    return (struct point){x, y};
}

void motif_clumps(const struct brush *brush)
{
    for (int32_t count = 1 + rect_area(brush->rect) / 24; count > 0; count--) {
        struct point heart = random_tile(brush);
        FOR_EACH_TILE (p, rect_around(heart, 1))
            if (rect_contains(brush->rect, p) &&
                (point_within(p, heart, 1) || random_chance(brush->random, 40)))
                dot(brush, p);
    }
}

void motif_stacks(const struct brush *brush)
{
    for (int32_t tries = 2 + rect_area(brush->rect) / 6; tries > 0; tries--) {
        int32_t width = random_between(brush->random, 1, 2);
        int32_t height = random_between(brush->random, 1, 2);
        struct rect stack = rect_at(random_tile(brush), width, height);
        if (rect_contains(brush->rect, stack.last))
            stroke(brush, stack);
    }
}

static size_t choose_purpose(const struct catalogue *catalogue, struct rect rect,
                             struct random *random)
{
    size_t best = 0;
    int32_t least = INT32_MAX;

    for (size_t i = 0; i < catalogue->purposes.count; i++) {
        const struct purpose *purpose = &catalogue->purposes.list[i];
        /* Those that need much room are seldom possible, so they are preferred. */
        int32_t staleness =
            100 * catalogue->uses[i] + random_below(random, 90) - 10 * purpose->least_breadth;
        if (rect_breadth(rect) >= purpose->least_breadth && rect_area(rect) <= purpose->most_area &&
            staleness < least) {
            least = staleness;
            best = i;
        }
    }
    return best;
}

const struct purpose *decor_apply(struct catalogue *catalogue, struct drawing *drawing,
                                  struct rect rect, struct random *random)
{
    size_t chosen = choose_purpose(catalogue, rect, random);
    const struct purpose *purpose = &catalogue->purposes.list[chosen];
    struct brush brush = {drawing, random, rect, purpose->floor};

    catalogue->uses[chosen]++;
    stroke(&brush, rect);
    for (int32_t i = 0; i < MOST_MOTIFS && purpose->motifs[i].draw; i++) {
        brush.glyph = purpose->motifs[i].glyph;
        purpose->motifs[i].draw(&brush);
    }
    return purpose;
}
