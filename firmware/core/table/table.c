#include "table/seats.h"
#include "wire/packed.h"

static void enter(fb_table *table, fb_phase phase, unsigned turn, unsigned winner) {
    table->phase = (uint8_t)phase;
    table->turn = (uint8_t)turn;
    table->winner = (uint8_t)winner;
    for (unsigned seat = 0; seat < FB_MAX_SEATS; seat++) {
        table->seats[seat].rematch = false;
        table->seats[seat].owed_since = FB_NEVER;
    }
    fb_table_changed(table);
}

void fb_table_begin(fb_table *table, fb_phase phase, unsigned turn) {
    table->game_id += !fb_table_running(table);
    enter(table, phase, turn, FB_NOBODY);
}

void fb_table_finish(fb_table *table, unsigned winner, fb_end_reason reason) {
    table->end_reason = (uint8_t)reason;
    enter(table, FB_PHASE_FINISHED, FB_NOBODY, winner);
}

void fb_table_reopen(fb_table *table) {
    if (table->phase != FB_PHASE_LOBBY) {
        table->game->reopen(table);
        enter(table, FB_PHASE_LOBBY, FB_NOBODY, FB_NOBODY);
    }
}

unsigned fb_table_commit(fb_table *table) {
    const unsigned changed = table->changed;
    table->changed = 0;
    if (changed == UINT8_MAX) {
        table->version++;
        return changed;
    }
    for (unsigned seat = 0; seat < FB_MAX_SEATS; seat++) {
        table->seats[seat].secret_version += changed >> seat & 1U;
    }
    return changed;
}

static void name_seat(const fb_table *table, unsigned seat, fb_name *name) {
    if (table->seats[seat].holder == FB_HOLDER_BOT) {
        FB_SET_TEXT(*name,
                    table->seats[seat].outside ? table->game->outside_bot_name : table->game->bot_name);
        /* Where several bots can sit, the seat's number tells them apart. */
        if (table->seat_count > 2) {
            name->bytes[name->length++] = ' ';
            name->bytes[name->length++] = (char)('1' + seat);
        }
    } else {
        *name = table->members[table->seats[seat].member]->name;
    }
}

static void pack_head(const fb_table *table, unsigned viewer, fb_writer *out) {
    fb_snapshot_head head = {
        .game = table->game_name,
        .table = table->id,
        .game_id = table->game_id,
        .role = (uint8_t)viewer,
        .spectators = (uint8_t)fb_spectator_count(table),
#ifndef FB_BOARD
        .ai_info = table->ai_info,
        .has_ai_info = table->ai_info.model.length > 0,
#endif
        .phase = table->phase,
        .winner = table->winner,
        .has_winner = table->winner != FB_NOBODY,
        .end_reason = table->end_reason,
        .has_end_reason = fb_table_ended(table),
        .turn = table->turn,
        .has_turn = table->turn != FB_NOBODY,
    };
    for (unsigned seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].holder != FB_HOLDER_NONE) {
            fb_player *player = &head.players.items[head.players.count++];
            player->role = (uint8_t)seat;
            player->connected = fb_seat_connected(table, seat);
            player->bot = table->seats[seat].holder == FB_HOLDER_BOT;
            player->rematch = table->seats[seat].rematch;
            name_seat(table, seat, &player->name);
        }
    }
    fb_pack(out, &fb_snapshot_head_type, &head);
}

void fb_table_view(const fb_table *table, unsigned viewer, fb_any_view *view) {
    memset(view, 0, table->game->schema->view->size);
    table->game->view(table, viewer, view);
}

void fb_table_pack_snapshot(const fb_table *table, unsigned viewer, fb_any_view *scratch, fb_writer *out) {
    const fb_stamp stamp = {table->version +
                            (viewer < FB_MAX_SEATS ? table->seats[viewer].secret_version : 0)};
    fb_pack(out, &fb_stamp_type, &stamp);
    pack_head(table, viewer, out);
    fb_table_view(table, viewer, scratch);
    fb_pack(out, table->game->schema->view, scratch);
}

void fb_table_pack_listing(const fb_table *table, fb_writer *out) {
    fb_listing listing = {.table = table->id, .game = table->game_name, .phase = table->phase};
    for (unsigned seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].holder != FB_HOLDER_NONE) {
            name_seat(table, seat, &listing.players.items[listing.players.count++]);
        } else if (table->phase == FB_PHASE_LOBBY) {
            listing.free_seats++;
        }
    }
    fb_pack(out, &fb_listing_type, &listing);
}
