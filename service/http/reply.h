/* Turns a finished call into an HTTP response. */
#ifndef SERVICE_HTTP_REPLY_H
#define SERVICE_HTTP_REPLY_H

#include "http/request.h"

/* Settles the status, the headers and the body. */
void dk_reply_compose(dk_request *request);

/* Queues what was composed. */
enum MHD_Result dk_reply_send(dk_request *request);

#endif
