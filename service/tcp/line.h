/* What a line on the adventure port asks for. WHO is `NAME`, or `NAME#TOKEN` for a claimed name.
 *
 *   WHO: COMMAND       plays
 *   /claim NAME        claims the name, and gives its token
 *   /transcript WHO    the player's recent transcript
 *   /heard TURN WHO    the game's turn, and what the player has seen others do since that one
 *
 * No name holds a slash or a `#`, so a line that plays by the STAG rules is never read otherwise.
 */
#ifndef SERVICE_TCP_LINE_H
#define SERVICE_TCP_LINE_H

#include "call/call.h"

/* A handler. The line must last as long as the call. */
dk_status dk_tcp_handle_line(dk_call *call, const char *line, size_t size);

#endif
