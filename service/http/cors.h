/* Lets pages on other origins call the server. */
#ifndef SERVICE_HTTP_CORS_H
#define SERVICE_HTTP_CORS_H

#include "http/request.h"

/* DK_ERR_BAD_OPTION unless `origins` is "*" or a list of origins with commas between. */
dk_status dk_cors_check_origins(const char *origins, dk_error *err);

/* `has_own_headers`: whether the reply has any that a script could not otherwise read. */
void dk_cors_add_headers(const dk_request *request, struct MHD_Response *response,
                         bool has_own_headers);

#endif
