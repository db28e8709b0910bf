#include "store/config.h"

#include <string.h>

#include "store/store_io.h"
#include "store/store_write.h"

struct config {
    struct home *home; /* to tell of mistakes, or NULL */
    struct settings settings;
    struct text bytes;
};

static enum stored_state parse_config(struct span bytes, void *result, struct report *report)
{
    struct config *config = result;
    enum stored_state state = settings_parse(bytes, &config->settings, report);

    if (state != STORED_SOUND)
        return state;
    text_add_span(&config->bytes, bytes);
    for (int32_t i = 0; config->home && i < report->kept; i++) {
        const struct fault *fault = &report->faults[i];
        home_say(config->home, "%s:%d:%d: %s: %s%s%s", report->file, fault->place.line,
                 fault->place.column, fault->is_error ? "error" : "warning", fault->message,
                 fault->suggestion ? "; " : "", fault->suggestion ? fault->suggestion : "");
    }
    return state;
}

struct settings home_load_settings(struct home *home)
{
    struct config config = {.home = home, .settings = settings_standard()};

    store_read(home, home->config, parse_config, &config);
    text_free(&config.bytes);
    memcpy(home->player, config.settings.name, sizeof home->player);
    return config.settings;
}

bool home_write_settings(struct home *home, const struct settings *settings)
{
    struct config old = {0};
    struct text file = {0};
    bool kept = store_read(home, home->config, parse_config, &old) != FINDING_UNTOUCHABLE;

    memcpy(home->player, settings->name, sizeof home->player);
    settings_write(settings, text_span(&old.bytes), &file);
    kept = kept && store_write(home, "the settings", home->config, text_span(&file));
    text_free(&old.bytes);
    text_free(&file);
    return kept;
}
