/* The options of tableOptions.ts, which any game may list among its own. */
#ifndef FB_OPTIONS_H
#define FB_OPTIONS_H

#include "generated/schema.h"

/* Zeros without one. */
fb_time_control fb_options_clock(const fb_game_schema *schema, const fb_any_options *options);

/* Whether only those whom its maker invites may come. */
bool fb_options_by_invitation(const fb_game_schema *schema, const fb_any_options *options);
/* Lets anyone come, if the game allows that. */
void fb_options_open(const fb_game_schema *schema, fb_any_options *options);

#endif
