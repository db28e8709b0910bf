#include "view/house_card.h"

#include <ctype.h>

#include "view/overview.h"

void house_card_draw(struct canvas *canvas, struct box box, const char *lead,
                     const struct level *level)
{
    struct pen pen = pen_in(canvas, box_inset(box_row(box, 0), 1, 0), PAPER_PANEL);

    box_fill(canvas, box_row(box, 0), PAPER_PANEL);
    pen_write(&pen, INK_FAINT, lead);
    pen_write(&pen, INK_BRIGHT, level->name);
    if (*level->author)
        pen_print(&pen, INK_FAINT, "  by %s", level->author);
    overview_draw_house(canvas, (struct box){box.x, box.y + 1, box.width, box.height - 1}, level);
}

void house_card_write_medals(struct pen *pen, int32_t offered, int32_t medals)
{
    for (enum medal medal = MEDAL_UNSEEN; medal < MEDAL_COUNT; medal++) {
        const char *name = medal_names[medal];
        bool is_won = (medals & medal_bit(medal)) != 0;
        if (offered & medal_bit(medal))
            pen_print(pen, is_won ? INK_LOOT : INK_FAINT, "%c %c%s  ", is_won ? '*' : '.',
                      toupper((unsigned char)name[0]), name + 1);
    }
}

struct medal_marks house_card_medal_marks(int32_t medals)
{
    struct medal_marks marks = {""};

    for (enum medal medal = MEDAL_UNSEEN; medal < MEDAL_COUNT; medal++)
        marks.text[medal] = (medals & medal_bit(medal)) != 0 ? '*' : '.';
    return marks;
}
