#include "table/options.h"

static const fb_field *field_named(const fb_type *type, const char *name) {
    for (size_t at = 0; at < type->count; at++) {
        if (strcmp(type->fields[at].name, name) == 0) {
            return &type->fields[at];
        }
    }
    return NULL;
}

/* An option that was not given is zeros. */
fb_time_control fb_options_clock(const fb_game_schema *schema, const fb_any_options *options) {
    const fb_field *field = field_named(schema->options, "clock");
    fb_time_control clock = {0};
    if (field != NULL) {
        memcpy(&clock, (const uint8_t *)options + field->offset, sizeof clock);
    }
    return clock;
}

bool fb_options_by_invitation(const fb_game_schema *schema, const fb_any_options *options) {
    const fb_field *field = field_named(schema->options, "open");
    return schema->by_invitation && (field == NULL || ((const uint8_t *)options)[field->offset] == 0);
}

void fb_options_open(const fb_game_schema *schema, fb_any_options *options) {
    const fb_type *type = schema->options;
    const fb_field *field = field_named(type, "open");
    uint8_t *bytes = (uint8_t *)options;
    if (field != NULL) {
        /* Every option may be left out, so each has a flag. */
        fb_store_flags(type, bytes, fb_load_flags(type, bytes) | 1U << (field - type->fields));
        bytes[field->offset] = true;
    }
}
