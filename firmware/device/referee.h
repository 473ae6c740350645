/*
 * The core as the board runs it: a host and one hall on one task, in fixed pools. Every kind of
 * connection draws its links from here, and sends what fb_referee_peek offers each time it is served.
 */
#ifndef FB_REFEREE_H
#define FB_REFEREE_H

#include "device/capacity.h"
#include "device/message.h"
#include "device/pool.h"
#include "host/host.h"
#include "table/hall.h"

typedef struct fb_board_link {
    fb_link core;
    uint16_t json_written; /* of its share */
    uint8_t reason;        /* an fb_close_reason */
    bool taken;
    bool dropped; /* by the core, for `reason`. Its holder ends the connection and closes the link. */
} fb_board_link;

/* Whether a dropped link made way for others, and its client may try again later. */
static inline bool fb_link_crowded_out(const fb_board_link *link) {
    return link->reason == FB_CLOSE_DISPLACED || link->reason == FB_CLOSE_NO_MEMORY;
}

typedef struct fb_referee_config {
    const char *version;
    uint8_t seed[FB_SEED_BYTES];
    uint32_t (*now_ms)(void);
} fb_referee_config;

typedef struct fb_referee {
    fb_host host;
    fb_hall hall;
    uint32_t (*now_ms)(void);
    uint32_t json_written; /* on this turn */
    bool has_news;         /* a link got output, had to hold some back, or was dropped */
    fb_table *hall_tables[FB_BOARD_TABLES];
    fb_board_link links[FB_BOARD_LINKS];
    fb_message_buffers buffers;

    fb_pool pools[FB_BLOCK_SAVE + 1];
    FB_POOL_BLOCKS(index, 1, FB_HOST_INDEX_BYTES(FB_BOARD_TABLES, FB_BOARD_CLIENTS, FB_BOARD_LINKS));
    FB_POOL_BLOCKS(entries, FB_BOARD_TABLES, sizeof(fb_entry));
    FB_POOL_BLOCKS(tables, FB_BOARD_TABLES, FB_TABLE_MAX_BYTES);
    FB_POOL_BLOCKS(sessions, FB_BOARD_MEMBERS, sizeof(fb_session));
    FB_POOL_BLOCKS(members, FB_BOARD_MEMBERS, sizeof(fb_member));
    FB_POOL_BLOCKS(views, FB_BOARD_VIEWS, FB_SNAPSHOT_MAX_BYTES);
} fb_referee;

#define FB_REFEREE_SCRATCH_BYTES sizeof(((fb_hall *)NULL)->scratch)

/* Memory to write output in. fb_host_receive and fb_referee_serve overwrite it, as does any call to a table.
 */
static inline uint8_t *fb_referee_scratch(fb_referee *referee) {
    return (uint8_t *)&referee->hall.scratch;
}

/* Returns false if the main table does not fit its pools. */
bool fb_referee_start(fb_referee *referee, const fb_referee_config *config);

/* Call it after serving the connections. Returns the milliseconds until all want serving again. */
uint32_t fb_referee_serve(fb_referee *referee);

/* Ends every session. The main table opens afresh. */
void fb_referee_clear_tables(fb_referee *referee);

/* Returns NULL when no link of that kind is free. */
fb_board_link *fb_referee_open(fb_referee *referee, fb_link_kind kind, uint32_t address);

/*
 * As fb_link_peek, but JSON is paced, and links take turns at it. Each piece of
 * a JSON message means writing all of it, so ten long ones at once would hold up every table.
 */
bool fb_referee_peek(fb_referee *referee, fb_board_link *link, uint8_t *out, size_t capacity,
                     fb_chunk *chunk);

/* Frees a link, dropped or not, and sets the pointer to NULL. It may be NULL already. */
void fb_referee_close(fb_referee *referee, fb_board_link **link);

#endif
