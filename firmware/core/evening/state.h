/* What an evening keeps, and what its files share. docs/GAME_DECISIONS.md states its rules. */
#ifndef FB_EVENING_STATE_H
#define FB_EVENING_STATE_H

#include "table/requests.h"

/* A set of guests, with a bit for each. */
typedef fb_members fb_guests;

typedef struct fb_rank {
    uint16_t halves;
    uint16_t quarters[2]; /* of the two tie-breaks */
    uint8_t place;        /* 0 until the guest is first paired */
} fb_rank;

static inline fb_guests fb_guest_bit(unsigned guest) {
    return (fb_guests)1 << guest;
}

static inline bool fb_among(fb_guests guests, unsigned guest) {
    return guest < FB_MAX_GUESTS && (guests >> guest & 1U);
}

static inline unsigned fb_guest_count(fb_guests guests) {
    return (unsigned)__builtin_popcountll(guests);
}

static inline unsigned fb_last_round(const fb_evening_state *state) {
    return state->rows.count > 0 ? state->rows.items[state->rows.count - 1].round : 0;
}

static inline bool fb_row_has(const fb_evening_row *row, unsigned guest) {
    return row->first == guest || row->second == guest;
}

/* The half points that a row gives one of its players. */
static inline unsigned fb_row_halves(const fb_evening_row *row, unsigned guest) {
    const unsigned win = guest == row->first ? FB_PAIRING_OUTCOME_FIRST : FB_PAIRING_OUTCOME_SECOND;
    return row->outcome == win ? 2 : row->outcome == FB_PAIRING_OUTCOME_DRAW;
}

/* In a knock-out. */
static inline bool fb_row_advances(const fb_evening_row *row, unsigned guest) {
    return fb_row_has(row, guest) && (row->second == FB_EVENING_BYE || fb_row_halves(row, guest) == 2);
}

/* matching.c. The most pairs that these guests can form, where each has a set of possible `partners`. */
unsigned fb_most_pairs(const fb_guests partners[], fb_guests among);

/* rounds.c. Whether the format has nothing left to play, or no room is left to record it. */
bool fb_rounds_are_over(const fb_evening_state *state);
/* Adds the rows of the next round, or returns false if too few play. Both need every game finished. */
bool fb_pair_round(fb_evening_state *state, unsigned min_seats, unsigned max_seats, fb_rng *lots);
/* Adds a knock-out game again, with sides swapped. */
void fb_replay_draw(fb_evening_state *state, const fb_evening_row *drawn);

/* standings.c */
void fb_rank_guests(const fb_evening_state *state, fb_rank ranks[FB_MAX_GUESTS]);

#endif
