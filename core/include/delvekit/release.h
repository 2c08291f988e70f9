/* The release of the library and the program. Not the `version` of an algorithm. */
#ifndef DELVEKIT_RELEASE_H
#define DELVEKIT_RELEASE_H

#define DK_RELEASE "0.2.0"

#endif
