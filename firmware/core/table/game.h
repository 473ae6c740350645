/* What a game supplies. Its folder defines `const fb_game fb_<name>`, which the schema registers. */
#ifndef FB_GAME_H
#define FB_GAME_H

#include "table/table.h"
#include "wire/refusal.h"

/* A command that has passed the checks of form, id, role, phase and turn. */
typedef struct fb_call {
    fb_table *table;
    unsigned role;
    fb_member *member; /* NULL for a bot */
    const fb_any_command *command;
    fb_any_reply reply; /* starts as zeros */
    fb_refusal refusal;
} fb_call;

/* Either refuses and changes nothing, or returns true and marks what it changed. */
typedef bool (*fb_handler)(fb_call *call);

typedef struct fb_move {
    uint8_t index; /* among the game's commands */
    fb_any_command command;
} fb_move;

typedef struct fb_game {
    const fb_game_schema *schema;
    const fb_handler *handlers; /* one per command */
    /* At most FB_STATE_MAX_BYTES. It starts as zeros, and begins with the schema's state. */
    size_t state_bytes;
    const char *bot_name, *outside_bot_name;
    uint16_t bot_min_delay_ms, bot_max_delay_ms;

    /* Optional. Refuses options that fit the schema but make no game. */
    bool (*check_options)(const fb_any_options *options, unsigned sea_side, fb_refusal *refusal);
    /* Optional. Whether `open` will seat an outside bot, which the host has to agree to first. */
    bool (*wants_outside_bot)(const fb_any_options *options);
    /* Sets `seat_count`, and may seat bots. The creator joins afterwards. */
    void (*open)(fb_table *table, const fb_any_options *options);
    /* Sets `seat_count` and rebuilds the rest from a loaded state. Returns false if that is damaged. */
    bool (*restore)(fb_table *table);

    /* Optional. */
    void (*seat_filled)(fb_table *table);
    /* The seat is already empty. It was `released` by someone else, or else its holder has left. */
    void (*seat_freed)(fb_table *table, unsigned seat, bool released);
    /* The table is about to return to the lobby. */
    void (*reopen)(fb_table *table);
    /* Optional. The host is about to end the running game. */
    void (*interrupt)(fb_table *table);
    /* Everyone has asked for a rematch. */
    void (*rematch)(fb_table *table);

    /* Whether the game waits for this seat, before it has ended. Bots act on it, and absence counts from it.
     */
    bool (*owes)(const fb_table *table, unsigned seat);
    /* Optional, as a pair: when the game wants time of its own, and one slice of that work. */
    fb_time (*wake_at)(const fb_table *table);
    void (*wake)(fb_table *table);

    /* Fills a zeroed view, field by field, with what the viewer may know. */
    void (*view)(const fb_table *table, unsigned viewer, fb_any_view *view);
    /* One slice of a bot's thought, from the view alone. Returns true once `move` is chosen. */
    bool (*think)(fb_table *table, unsigned seat, const fb_any_view *view, fb_move *move);
} fb_game;

#endif
