#include "forge/decor.h"

static bool is_floor(const struct sketch *sketch, struct box box)
{
    return sketch_count(sketch, box, DRY_FLOOR "\"~") == box_area(box);
}

/* Colours the floor, or stands something solid on it if there is a way all round. */
static void stroke(const struct brush *brush, struct box box)
{
    bool solid = span_has((struct span){&brush->glyph, 1}, SOLIDS);

    if (solid && !is_floor(brush->sketch, box_grown(box, 1)))
        return;
    FOR_EACH_TILE (p, box)
        if (is_floor(brush->sketch, box_around(p, 0)))
            sketch_put(brush->sketch, p, brush->glyph);
}

static void dot(const struct brush *brush, struct point p)
{
    stroke(brush, box_around(p, 0));
}

/* Whether a piece can stand against the wall, before no door or window and with two tiles clear on
 * its open sides. */
static bool fits_against_wall(const struct brush *brush, struct box piece)
{
    struct box room = brush->box;
    struct box near = box_grown(piece, 2);
    const int32_t gaps[] = {piece.first.x - room.first.x, room.last.x - piece.last.x,
                            piece.first.y - room.first.y, room.last.y - piece.last.y};

    for (int32_t i = 0; i < 4; i++)
        if (gaps[i] < 0 || gaps[i] == 1 || gaps[i] + gaps[i ^ 1] == 0)
            return false;
    FOR_EACH_TILE (p, near) {
        if (box_contains(room, p)
                ? sketch_is(brush->sketch, p, SOLIDS)
                : box_contains(box_grown(piece, 1), p) && sketch_at(brush->sketch, p) != '#')
            return false;
    }
    return true;
}

static void line_walls(const struct brush *brush, int32_t count, int32_t width, int32_t depth)
{
    struct box room = brush->box;

    for (int32_t tries = 8 * count; tries > 0 && count > 0; tries--) {
        bool at_end = random_chance(brush->random, 35);
        bool far = random_chance(brush->random, 50);
        int32_t slack = (at_end ? box_breadth(room) : box_length(room)) - width;
        int32_t offset = random_between(brush->random, 0, int_max(slack, 0));
        struct box piece =
            at_end ? box_part(room, far ? box_length(room) - depth : 0, depth, offset, width)
                   : box_part(room, offset, width, far ? box_breadth(room) - depth : 0, depth);
        if (fits_against_wall(brush, piece)) {
            sketch_fill(brush->sketch, piece, brush->glyph);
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
    line_walls(brush, 1 + box_area(brush->box) / 45, 3, 1);
    line_walls(brush, 1, 2, 1);
}

void motif_busts(const struct brush *brush)
{
    line_walls(brush, 1 + box_length(brush->box) / 7, 1, 1);
}

void motif_rug(const struct brush *brush)
{
    stroke(brush, box_grown(brush->box, -1));
}

void motif_oval(const struct brush *brush)
{
    struct box box = brush->box;
    int32_t width = box_width(box);
    int32_t height = box_height(box);

    FOR_EACH_TILE (p, box) {
        int64_t dx = (2 * p.x - box.first.x - box.last.x) * height;
        int64_t dy = (2 * p.y - box.first.y - box.last.y) * width;
        if (10 * (dx * dx + dy * dy) <= 8 * (int64_t)box_area(box) * box_area(box))
            dot(brush, p);
    }
}

/* A stroke in the middle of the box. It grows by a tile where that keeps it centred. */
static void stroke_middle(const struct brush *brush, int32_t length, int32_t breadth)
{
    int32_t along = (box_length(brush->box) - length) / 2;
    int32_t across = (box_breadth(brush->box) - breadth) / 2;

    stroke(brush, box_part(brush->box, along, box_length(brush->box) - 2 * along, across,
                           box_breadth(brush->box) - 2 * across));
}

void motif_centre(const struct brush *brush)
{
    if (box_breadth(brush->box) > 4)
        stroke_middle(brush, 1, 1);
}

void motif_table(const struct brush *brush)
{
    if (box_breadth(brush->box) > 4)
        stroke_middle(brush, int_max(box_length(brush->box) - 4, 1), 1);
}

/* Where the first of a row of things goes, so that the row is centred and clear of both ends. */
static int32_t first_of_row(int32_t side, int32_t spacing)
{
    return 1 + int_max(side - 3, 0) % spacing / 2;
}

static void draw_rows(const struct brush *brush, int32_t across, int32_t breadth)
{
    int32_t length = box_length(brush->box);
    int32_t spacing = length % 2 == 0 || length > 9 ? 3 : 2;

    for (int32_t along = first_of_row(length, spacing); along < length - 1; along += spacing)
        stroke(brush, box_part(brush->box, along, 1, across, breadth));
}

void motif_shelves(const struct brush *brush)
{
    int32_t aisle = box_breadth(brush->box) > 6 ? 2 : 1;

    draw_rows(brush, aisle, box_breadth(brush->box) - 2 * aisle);
}

void motif_pews(const struct brush *brush)
{
    int32_t breadth = (box_breadth(brush->box) - 3) / 2;

    draw_rows(brush, 1, breadth);
    draw_rows(brush, box_breadth(brush->box) - 1 - breadth, breadth);
}

void motif_furrows(const struct brush *brush)
{
    int32_t breadth = box_breadth(brush->box);

    for (int32_t across = breadth > 2; across < breadth; across += 2)
        stroke(brush, box_part(brush->box, 1, box_length(brush->box) - 2, across, 1));
}

void motif_pillars(const struct brush *brush)
{
    int32_t aisle = box_breadth(brush->box) > 7 ? 2 : 1;

    draw_rows(brush, aisle, 1);
    draw_rows(brush, box_breadth(brush->box) - 1 - aisle, 1);
}

void motif_lattice(const struct brush *brush)
{
    int32_t breadth = box_breadth(brush->box);

    for (int32_t across = first_of_row(breadth, 3); across < breadth - 1; across += 3)
        draw_rows(brush, across, 1);
}

void motif_corners(const struct brush *brush)
{
    struct box box = brush->box;

    dot(brush, box.first);
    dot(brush, box.last);
    dot(brush, (struct point){box.first.x, box.last.y});
    dot(brush, (struct point){box.last.x, box.first.y});
}

static bool is_on_axis(struct box box, struct point p)
{
    return int_abs(2 * p.x - box.first.x - box.last.x) <= 1 ||
           int_abs(2 * p.y - box.first.y - box.last.y) <= 1;
}

void motif_border(const struct brush *brush)
{
    FOR_EACH_TILE (p, brush->box)
        if (!box_contains(box_grown(brush->box, -1), p) && !is_on_axis(brush->box, p))
            dot(brush, p);
}

void motif_cross(const struct brush *brush)
{
    FOR_EACH_TILE (p, brush->box)
        if (is_on_axis(brush->box, p))
            dot(brush, p);
}

/* Each post of a lattice sends a hedge one way or the other. */
void motif_maze(const struct brush *brush)
{
    struct box box = brush->box;

    for (struct point p = box.first; p.y < box.last.y; p.y += 2) {
        for (p.x = box.first.x; p.x < box.last.x; p.x += 2) {
            bool wide = random_chance(brush->random, 50);
            stroke(brush, box_at(p, wide ? 2 : 1, wide ? 1 : 2));
        }
    }
    motif_border(brush);
}

static struct point random_tile(const struct brush *brush)
{
    int32_t x = random_between(brush->random, brush->box.first.x, brush->box.last.x);
    int32_t y = random_between(brush->random, brush->box.first.y, brush->box.last.y);

    return (struct point){x, y};
}

void motif_clumps(const struct brush *brush)
{
    for (int32_t count = 1 + box_area(brush->box) / 24; count > 0; count--) {
        struct point heart = random_tile(brush);
        FOR_EACH_TILE (p, box_around(heart, 1))
            if (box_contains(brush->box, p) &&
                (point_within(p, heart, 1) || random_chance(brush->random, 40)))
                dot(brush, p);
    }
}

void motif_stacks(const struct brush *brush)
{
    for (int32_t tries = 2 + box_area(brush->box) / 6; tries > 0; tries--) {
        int32_t width = random_between(brush->random, 1, 2);
        int32_t height = random_between(brush->random, 1, 2);
        struct box stack = box_at(random_tile(brush), width, height);
        if (box_contains(brush->box, stack.last))
            stroke(brush, stack);
    }
}

static size_t choose_purpose(const struct catalogue *catalogue, struct box box,
                             struct random *random)
{
    size_t best = 0;
    int32_t least = INT32_MAX;

    for (size_t i = 0; i < catalogue->count; i++) {
        const struct purpose *purpose = &catalogue->purposes[i];
        /* Those that need much room are seldom possible, so they get the first refusal. */
        int32_t staleness =
            100 * catalogue->uses[i] + random_below(random, 90) - 10 * purpose->least_breadth;
        if (box_breadth(box) >= purpose->least_breadth && box_area(box) <= purpose->most_area &&
            staleness < least) {
            least = staleness;
            best = i;
        }
    }
    return best;
}

const struct purpose *decor_apply(struct catalogue *catalogue, struct sketch *sketch,
                                  struct box box, struct random *random)
{
    size_t chosen = choose_purpose(catalogue, box, random);
    const struct purpose *purpose = &catalogue->purposes[chosen];
    struct brush brush = {sketch, random, box, purpose->floor};

    catalogue->uses[chosen]++;
    stroke(&brush, box);
    for (int32_t i = 0; i < MOST_MOTIFS && purpose->motifs[i].draw; i++) {
        brush.glyph = purpose->motifs[i].glyph;
        purpose->motifs[i].draw(&brush);
    }
    return purpose;
}
