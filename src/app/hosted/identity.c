#include "app/hosted/identity.h"

#include <stdlib.h>
#include <string.h>

#include "host/key_link.h"
#include "store/config.h"
#include "store/names.h"

#define QUESTION "What should the scoreboard call you? Your key is all the sign-up there is."
#define OTHER_KEY                                                                               \
    "\n\nIf you play here already with another key, press Ctrl-C, and use its Settings to add " \
    "this one."

/* The settings keep a copy, which is what a round is signed with. */
static void adopt(struct ui *ui, const char *name)
{
    struct settings stored = home_load_settings(ui->home);

    ui_take_messages(ui, NULL);
    settings_set_name(&stored, span_of(name));
    settings_set_name(&ui->settings, span_of(name));
    home_write_settings(ui->home, &stored);
}

static void take_name_like(struct ui *ui, const char *wanted)
{
    char given[LABEL_SIZE];

    if (names_claim_like(ui->home->host, ui->home->id, wanted, given) == NAMING_DONE &&
        strcmp(given, ui->settings.name) != 0)
        adopt(ui, given);
}

void identity_ask_name(struct ui *ui)
{
    char *question = string_printf(QUESTION "%s", ui->settings.name[0] ? "" : OTHER_KEY);
    struct text name = {0};
    char given[LABEL_SIZE];
    enum naming naming = NAMING_TAKEN;

    while (naming == NAMING_TAKEN &&
           ui_prompt(ui, "Your name", question, &name, PLAYER_NAME_LENGTH)) {
        naming = names_claim(ui->home->host, ui->home->id, text_string(&name), given);
        free(question);
        question =
            string_printf("Somebody here is already called %s. What else could you be?", given);
    }
    if (naming == NAMING_DONE)
        adopt(ui, given);
    else if (naming == NAMING_FAILED)
        home_say(ui->home, "Sorry, this server could not store your name.");
    else if (!ui->settings.name[0] && !ui_interrupted(ui))
        take_name_like(ui, "a footpad");
    ui_show_messages(ui);
    text_free(&name);
    free(question);
}

void identity_settle(struct ui *ui)
{
    struct names names = names_read(ui->home->host);
    const char *listed = names_of(&names, ui->home->id);
    char before[LABEL_SIZE];

    memcpy(before, ui->settings.name, sizeof before);
    if (!listed && !*before)
        identity_ask_name(ui);
    else
        take_name_like(ui, listed ? listed : before);
    if (*before && strcmp(before, ui->settings.name) != 0)
        home_say(ui->home,
                 "You are now called %s here, and your scores have come with you. Settings can "
                 "change it.",
                 ui->settings.name);
    names_free(&names);
}

void identity_add_key(struct ui *ui)
{
    struct key_code code = key_link_offer(ui->home->host, ui->home->id);
    char *words = string_printf(
        "On the machine with the other key, connect as you did here, with two more words:\n\n"
        "ssh ... link %s\n\n"
        "The code works once, for %d minutes. Whoever uses it can play as you.",
        code.text, KEY_CODE_MINUTES);

    ui_tell(ui, NO_BACKDROP, "Add a key",
            *code.text ? words : "Sorry, this server could not store a code.");
    free(words);
}
