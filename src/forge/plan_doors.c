/* Which spaces open into which. At first all neighbours do. Then the least natural links are
 * bricked up, one by one, as long as that leaves no space that the rest depend on. */
#include "forge/plan.h"

enum { MOST_VAULT_AREA = 64, LONGEST_WALL = 2 * (PLAN_MOST_WIDTH + PLAN_MOST_HEIGHT) };

/* A set of spaces has a bit for each. */
struct links {
    uint64_t of[MOST_SPACES];
    uint64_t spaces; /* those that can be entered without the key */
    int32_t count;
};

static uint64_t only(int32_t space)
{
    return UINT64_C(1) << space;
}

static void toggle_link(struct links *links, int32_t a, int32_t b)
{
    links->of[a] ^= only(b);
    links->of[b] ^= only(a);
}

static bool are_connected(const struct links *links, uint64_t spaces)
{
    uint64_t reached = spaces & (~spaces + 1);
    uint64_t before = 0;

    while (reached != before && reached != spaces) {
        before = reached;
        for (int32_t id = 0; id < links->count; id++)
            if (reached & only(id))
                reached |= links->of[id] & spaces;
    }
    return reached == spaces;
}

static bool has_no_chokepoint(const struct links *links)
{
    for (int32_t id = 0; id < links->count; id++)
        if (!are_connected(links, links->spaces & ~only(id)))
            return false;
    return true;
}

/* The space on the other side of a wall tile from the indoor space `id`, or -1. */
static int32_t space_beyond(const struct plan *plan, int32_t id, struct point wall)
{
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        if (plan_owner(plan, wall) < 0 && plan_owner(plan, point_step(wall, dir)) == id)
            return plan_owner(plan, point_step(wall, dir_turn(dir, 4)));
    return -1;
}

static struct links find_neighbours(const struct plan *plan)
{
    struct links links = {.count = plan->space_count};

    for (int32_t id = 0; id < plan->space_count; id++) {
        struct rect walls = rect_grown(plan->spaces[id].floor, 1);
        uint64_t touched = 0;
        links.spaces |= only(id);
        if (plan->spaces[id].kind == SPACE_GROUNDS)
            continue;
        FOR_EACH_TILE (p, walls) {
            int32_t other = space_beyond(plan, id, p);
            if (other <= id)
                continue;
            /* One tile of shared wall is too tight a corner for a door. */
            if ((touched & only(other)) && !(links.of[id] & only(other)))
                toggle_link(&links, id, other);
            touched |= only(other);
        }
    }
    return links;
}

/* Leaves the vault two links, both indoors and as far apart as can be. */
static bool seal_vault(const struct plan *plan, struct links *links)
{
    uint64_t neighbours = links->of[plan->vault];
    uint64_t kept = 0;
    int32_t widest = 0;

    for (int32_t a = 0; a < links->count; a++) {
        for (int32_t b = 0; b < a && plan->spaces[a].kind != SPACE_GROUNDS; b++) {
            uint64_t pair = only(a) | only(b);
            int32_t apart =
                point_steps(rect_centre(plan->spaces[a].floor), rect_centre(plan->spaces[b].floor));
            if ((neighbours & pair) == pair && apart > widest) {
                widest = apart;
                kept = pair;
            }
        }
    }
    for (int32_t id = 0; id < links->count; id++)
        if (neighbours & ~kept & only(id))
            toggle_link(links, plan->vault, id);
    return kept != 0;
}

/* A small room, far from the start, that the house can do without. */
static bool choose_vault(struct plan *plan, struct links *links)
{
    uint64_t all = links->spaces;
    int32_t most = -1;

    for (int32_t id = 0; id < plan->space_count; id++) {
        const struct space *space = &plan->spaces[id];
        int32_t far = point_steps(rect_centre(space->floor), plan->start);
        int32_t worth =
            far + random_below(plan->random, rect_length(drawing_rect(&plan->drawing)) / 2);
        links->spaces = all & ~only(id);
        if (space->kind == SPACE_ROOM && rect_area(space->floor) <= MOST_VAULT_AREA &&
            worth > most && has_no_chokepoint(links)) {
            most = worth;
            plan->vault = id;
        }
    }
    if (most < 0)
        return false;
    plan->spaces[plan->vault].kind = SPACE_VAULT;
    links->spaces = all & ~only(plan->vault);
    return seal_vault(plan, links);
}

/* Tries to brick up this share of the links between two kinds of space. */
static void prune(const struct plan *plan, struct links *links, enum space_kind one,
                  enum space_kind other, int32_t percent)
{
    int32_t first = random_below(plan->random, links->count);

    for (int32_t i = 0; i < links->count; i++) {
        int32_t a = (first + i) % links->count;
        for (int32_t b = 0; b < links->count && plan->spaces[a].kind == one; b++) {
            if (plan->spaces[b].kind != other || !(links->of[a] & only(b)) ||
                (one == other && b < a) || !random_chance(plan->random, percent))
                continue;
            toggle_link(links, a, b);
            if (!has_no_chokepoint(links))
                toggle_link(links, a, b);
        }
    }
}

/* The tiles between two spaces that are clear of other doors, in reading order. */
static int32_t shared_wall(const struct plan *plan, int32_t a, int32_t b, struct point *tiles)
{
    struct rect walls = rect_grown(plan->spaces[a].floor, 1);
    int32_t count = 0;

    FOR_EACH_TILE (p, walls)
        if (space_beyond(plan, a, p) == b &&
            drawing_count(&plan->drawing, rect_around(p, 1), OPENINGS) == 0)
            tiles[count++] = p;
    return count;
}

static bool is_thoroughfare(const struct space *space)
{
    return space->kind == SPACE_HALL || space->kind == SPACE_CORRIDOR;
}

static char choose_opening(const struct plan *plan, const struct space *a, const struct space *b)
{
    if (a->kind == SPACE_VAULT || b->kind == SPACE_VAULT)
        return '%';
    if (b->kind == SPACE_GROUNDS)
        return '+';
    if (is_thoroughfare(a) && is_thoroughfare(b))
        return '\'';
    return random_chance(plan->random, plan->architecture->arch_percent) ? '\'' : '+';
}

static bool cut_door(struct plan *plan, int32_t a, int32_t b)
{
    struct point tiles[LONGEST_WALL];
    const struct space *one = &plan->spaces[a];
    const struct space *other = &plan->spaces[b];
    int32_t count = shared_wall(plan, a, b, tiles);

    if (count == 0)
        return false;

    char glyph = choose_opening(plan, one, other);
    bool grand = one->kind == SPACE_HALL || other->kind == SPACE_HALL;
    bool passage = is_thoroughfare(one) && is_thoroughfare(other);
    int32_t nth = (count - 1) / 2;
    if (passage && count <= 3) {
        for (int32_t i = 0; i < count; i++)
            drawing_put(&plan->drawing, tiles[i], '.');
        return true;
    }
    if (count > 4 && !grand && random_chance(plan->random, 50))
        nth = random_between(plan->random, 1, count - 2);
    drawing_put(&plan->drawing, tiles[nth], glyph);
    if (glyph == '\'' && (grand || passage) && count >= 4 &&
        point_within(tiles[nth], tiles[nth + 1], 1))
        drawing_put(&plan->drawing, tiles[nth + 1], glyph);
    return true;
}

bool plan_cut_doors(struct plan *plan)
{
    const struct pruning *pruning = &plan->architecture->pruning;
    struct links links = find_neighbours(plan);

    if (!choose_vault(plan, &links))
        return false;
    prune(plan, &links, SPACE_ROOM, SPACE_GROUNDS, pruning->room_to_grounds);
    prune(plan, &links, SPACE_ROOM, SPACE_ROOM, pruning->room_to_room);
    prune(plan, &links, SPACE_ROOM, SPACE_HALL, pruning->room_to_hall);
    prune(plan, &links, SPACE_CORRIDOR, SPACE_GROUNDS, pruning->corridor_to_grounds);
    for (int32_t a = 0; a < links.count; a++)
        for (int32_t b = a + 1; b < links.count; b++)
            if ((links.of[a] & only(b)) && !cut_door(plan, a, b))
                return false;
    return true;
}
