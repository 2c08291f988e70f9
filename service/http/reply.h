/* Turns a finished call into an HTTP response. */
#ifndef SERVICE_HTTP_REPLY_H
#define SERVICE_HTTP_REPLY_H

#include "http/request.h"

enum MHD_Result dk_reply_send(dk_request *request);

#endif
